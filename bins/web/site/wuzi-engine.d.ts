// What `bins/web-engine` exports. The build writes `wuzi-engine.js`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function runJob(job: string, post: (reply: string, isLast: boolean) => void): void;
export function bench(): string;
