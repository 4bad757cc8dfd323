// What `bins/web-files` exports. The build writes the module itself.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function readFile(bytes: Uint8Array, name: string, encoding: string | undefined, language: string, words: string): string;
export function writeFile(
  sgf: string,
  name: string,
  options: string,
  language: string,
  words: string,
): { bytes: Uint8Array<ArrayBuffer>; omitted: string; free(): void };
export function textOf(bytes: Uint8Array): string;
