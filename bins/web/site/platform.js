// What the Rust host asks of the browser. `src/platform.rs` declares these functions.

import { showFailure } from "./cover.js";
import { mostBytes, onChosen, onFile, onPaste, onUnreadableFile, onWoken } from "./wuzi.js";

export { connect, disconnect, send } from "./socket.js";
export { stopThinking, think, useModule } from "./engine.js";

/** Other sites may share the origin. */
const PREFIX = "wuzi/";

/** @returns {string[]} */
export function storedKeys() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/** @param {string} key */
export function stored(key) {
  return localStorage.getItem(PREFIX + key);
}

/** @param {string} key @param {string | undefined} value */
export function store(key, value) {
  if (value === undefined) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, value);
}

/** @param {string} ticket @param {number} millis */
export function wakeAfter(ticket, millis) {
  setTimeout(onWoken, millis, ticket);
}

/** @param {string} fragment */
export function showFragment(fragment) {
  const url = new URL(location.href);
  url.hash = fragment;
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/** @param {FileList | null | undefined} files @param {boolean} forLibrary */
export async function openFiles(files, forLibrary) {
  const names = [];
  for (const file of Array.from(files ?? [])) {
    try {
      onFile(file.name, new Uint8Array(await file.slice(0, mostBytes()).arrayBuffer()));
      names.push(file.name);
    } catch (error) {
      onUnreadableFile(file.name, String(error));
    }
  }
  if (names.length) onChosen(names, forLibrary);
}

/** @param {boolean} forLibrary */
export function chooseFiles(forLibrary) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: forLibrary });
  input.onchange = () => openFiles(input.files, forLibrary);
  input.click();
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  // This is called in the middle of a frame, which must end before the focus moves.
  await Promise.resolve();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page from a friend's computer is not secure, and has only the old way.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
    document.querySelector("canvas")?.focus();
  }
}

export async function paste() {
  onPaste(await navigator.clipboard?.readText().catch(() => undefined));
}

/** @param {string} question */
export function ask(question) {
  return prompt(question);
}

/** @type {AudioContext | undefined} */
let speaker;

/** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate @param {number} volume */
export function play(samples, sampleRate, volume) {
  // Before the first touch sounds are held back, and would then all come at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  if (!speaker) {
    speaker = new AudioContext();
    // Safari starts sound only from within a gesture.
    addEventListener("touchend", () => speaker?.resume(), { capture: true });
  }
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(new GainNode(speaker, { gain: volume })).connect(speaker.destination);
  source.start();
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

/** @param {string} json */
export function showWidgets(json) {
  Object.assign(globalThis, { widgets: JSON.parse(json) });
}

/** @param {string} cause */
export function fail(cause) {
  showFailure("crash", cause);
}
