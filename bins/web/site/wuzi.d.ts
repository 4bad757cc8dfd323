// What the Rust crate exports. The build writes `wuzi.js`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(
  canvas: HTMLCanvasElement,
  address: string,
  locale: string,
  isTouch: boolean,
  isInspected: boolean,
): Promise<void>;

export function runJob(job: string, post: (reply: string, isLast: boolean) => void): void;
export function bench(): string;

export function onEngineReply(ticket: string, reply: string): void;
export function onEngineFailed(ticket: string, cause: string): void;
export function onWoken(ticket: string): void;
export function onMessage(message: string): void;
export function onClosed(address: string, isInsecure: boolean): void;
export function onPaste(text: string | undefined): void;
export function onLink(link: string): void;
export function mostBytes(): number;
export function onFile(name: string, bytes: Uint8Array): void;
export function onUnreadableFile(name: string, cause: string): void;
export function onChosen(names: string[], forLibrary: boolean): void;
