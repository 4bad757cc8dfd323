// The module that reads and writes files, which is fetched when the first file comes or goes.

import { download, fetchBytes } from "./download.js";

/** @type {typeof import("./wuzi-files.js")} */
let formats;
/** @type {Promise<void> | undefined} */
let loading;

async function load() {
  const bytes = await fetchBytes("wuzi-files.wasm.gz");
  formats = await import("./wuzi-files.js");
  await formats.default({ module_or_path: bytes });
}

/** A download that fails is tried again for the next file. */
export function prepareFormats() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @type {typeof formats.readFile} */
export const readFile = (...request) => formats.readFile(...request);

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => formats.textOf(bytes);

/**
 * Gives what the format leaves out, or fails with a text.
 * @param {Parameters<typeof formats.writeFile>} request
 */
export async function downloadRecord(...request) {
  try {
    const written = formats.writeFile(...request);
    const { bytes, omitted } = written;
    written.free();
    download(request[1], bytes);
    return omitted;
  } catch (error) {
    return Promise.reject(error instanceof Error ? error.message : String(error));
  }
}
