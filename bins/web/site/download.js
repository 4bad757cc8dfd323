// Fetching the page's own files, and handing one to the player.

/** @param {string} name */
async function request(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
export function fetchText(name) {
  return fetchBytes(name)
    .then((bytes) => new TextDecoder().decode(bytes))
    .catch((error) => Promise.reject(String(error.message)));
}

/**
 * A large file is stored compressed, so that it is small from any host.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
export async function fetchBytes(name, onProgress) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ ((await request(name)).body).getReader();
  const parts = [];
  let loaded = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onProgress?.((loaded += part.value.length));
  }
  const stream = new Blob(parts).stream();
  // Some hosts have the browser unpack it on the way.
  const isPacked = parts[0][0] === 0x1f;
  return new Response(isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).arrayBuffer();
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
