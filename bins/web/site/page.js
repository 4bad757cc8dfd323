// Loads the game and starts it.

import { MODULE_BYTES } from "./build.js";
import { showFailure, showProgress, uncover } from "./cover.js";
import { openFiles, showFragment, useModule } from "./platform.js";
import init, { onLink, start } from "./wuzi.js";

/** It is stored compressed, so that it is small from any host. */
async function download() {
  const response = await fetch("wuzi.wasm.gz");
  if (!response.ok || !response.body) throw new Error(`wuzi.wasm.gz: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  let loaded = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    showProgress((loaded += part.value.length) / MODULE_BYTES);
  }
  const stream = new Blob(parts).stream();
  // Some hosts have the browser unpack it on the way.
  const isPacked = parts[0][0] === 0x1f;
  return new Response(isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).arrayBuffer();
}

/** Without the file's name or a query, which chat programs add. */
const address = new URL(".", location.href).href;

function followLink() {
  const link = address + location.hash;
  if (!location.hash) return;
  showFragment("");
  onLink(link);
}

function acceptDroppedFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    openFiles(event.dataTransfer?.files, false);
  };
  addEventListener("drop", drop, { capture: true });
}

async function run() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return showFailure("old");
  if (!document.createElement("canvas").getContext("webgl")) return showFailure("webgl");
  const bytes = await download().catch((error) => showFailure("download", error));
  const module = bytes && (await WebAssembly.compile(bytes).catch((error) => showFailure("old", error)));
  if (!module) return;
  await init({ module_or_path: module });
  useModule(module);

  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const isTouch = matchMedia("(pointer: coarse)").matches;
  await start(canvas, address, navigator.language, isTouch, new URLSearchParams(location.search).has("inspect"));
  canvas.addEventListener("webglcontextlost", () => showFailure("crash", "WebGL"));
  uncover();
  canvas.focus();
  acceptDroppedFiles();
  followLink();
  addEventListener("hashchange", followLink);
  // Only a secure page may have one, and the game does not need it to run.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

run().catch((error) => showFailure("crash", error));
