// What the Rust crate exports. The build writes `wuzi.js`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(visit: string): void;
export function bookmarks(): string | undefined;
export function onHistory(depth: number | undefined, address: string): void;
export function onSettingsStored(): void;
export function onInstallable(canInstall: boolean): void;

export function onPointPressed(point: string): void;
export function onPointDragged(point: string): void;
export function onPointHovered(point: string | undefined): void;
export function onKey(key: string, command: boolean, shift: boolean, point: string | undefined): boolean;
export function onDismiss(): void;

export function onTransaction(): void;
export function onTransactionEnd(failure: string | undefined): void;
export function onEngineReply(ticket: string, reply: string): void;
export function onEngineFailed(ticket: string, cause: string): void;
export function onWoken(ticket: string): void;
export function onAlarm(): void;
export function onWaking(): void;
export function onOpened(): void;
export function onMessage(message: string): void;
export function onClosed(address: string, isInsecure: boolean): void;

export function onPaste(text: string): void;
export function onCopied(text: string, isDone: boolean): void;
export function mostBytes(): number;
export function onFile(name: string, bytes: Uint8Array): void;
export function onUnreadableFile(name: string, cause: string): void;
export function onChosen(names: string[], forLibrary: boolean): void;
