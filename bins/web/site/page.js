// Loads the game and starts it.

import { MODULE_BYTES } from "./build.js";
import { showFailure, showProgress, uncover } from "./cover.js";
import { fetchBytes } from "./download.js";
import { prepareEngine } from "./engine.js";
import { acceptFilesAndPastes } from "./exchange.js";
import { followHistory, presentEntry } from "./history.js";
import { listenForInput } from "./input.js";
import { offerInstalling } from "./platform.js";
import { listenForWaking } from "./socket.js";
import init, { onSettingsStored, start } from "./wuzi.js";

/** The cover waits for the library's first answer, but not for a library that gives none. */
const MOST_COVER_MILLIS = 2_000;

async function run() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream || !globalThis.HTMLDialogElement) return showFailure("old");
  const onProgress = (/** @type {number} */ loaded) => showProgress(loaded / MODULE_BYTES);
  const bytes = await fetchBytes("wuzi.wasm.gz", onProgress).catch((error) => showFailure("download", error));
  const module = bytes && (await WebAssembly.compile(bytes).catch((error) => showFailure("old", error)));
  if (!module) return;
  await init({ module_or_path: module });

  const isTouch = matchMedia("(pointer: coarse)").matches;
  const canShare = isTouch && "share" in navigator;
  // Without the file's name or a query, which chat programs add.
  const page = new URL(".", location.href).href;
  start(JSON.stringify({ page, ...presentEntry(), locales: navigator.languages.join(), isTouch, canShare }));
  setTimeout(uncover, MOST_COVER_MILLIS);
  followHistory();
  listenForInput();
  listenForWaking();
  acceptFilesAndPastes();
  offerInstalling();
  onstorage = ({ key }) => key?.includes("settings") && onSettingsStored();

  await prepareEngine().catch(console.warn);
  // Only a secure page may have one, and the game does not need it to run.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

run().catch((error) => showFailure("crash", error));
