// What the Rust crate asks of the browser. `src/platform.rs` declares these functions.

import { showFailure } from "./cover.js";
import { onInstallable, onWoken } from "./wuzi.js";

export { uncover } from "./cover.js";
export { beginTransaction, pairKeys, readPair, takeChangedKeys, writePair } from "./database.js";
export { afterDrawing, focusLater } from "./document.js";
export { download, fetchText } from "./download.js";
export { stopThinking, think } from "./engine.js";
export { chooseFiles, copy, paste, share } from "./exchange.js";
export { textOf, downloadRecord, prepareFormats, readFile } from "./formats.js";
export { goBack, showAddress } from "./history.js";
export { localKeys, readLocal, writeLocal } from "./local.js";
export { connect, disconnect, isHidden, send, setAlarm } from "./socket.js";
export { keepSound, playSound } from "./sound.js";

/** @param {string} ticket @param {number} millis */
export function wakeAfter(ticket, millis) {
  setTimeout(onWoken, millis, ticket);
}

/** @type {Event & { prompt?: () => Promise<unknown> } | undefined} */
let invitation;

export function offerInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    invitation = event;
    onInstallable(true);
  });
}

/** The browser's invitation can be used once. */
export function install() {
  invitation?.prompt?.().finally(() => onInstallable(false));
}

/** @param {number | undefined} millis Since 1970; by default, now. */
export function localDate(millis = Date.now()) {
  const shifted = new Date(millis - new Date(millis).getTimezoneOffset() * 60_000);
  return Number.isNaN(shifted.getTime()) ? "" : shifted.toISOString().slice(0, 19).replace("T", " ");
}

export function steadyMillis() {
  return performance.now();
}

/** 128 random bits, as text. */
export function secret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} cause */
export function fail(cause) {
  showFailure("crash", cause);
}
