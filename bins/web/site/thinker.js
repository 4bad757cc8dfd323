// The page's side of the engine's worker. A busy worker hears nothing, so it is replaced instead.

import { showFailure } from "./cover.js";
import { onThought } from "./wuzi.js";

/** @type {WebAssembly.Module} */
let module;
/** @type {Worker | undefined} */
let worker;
/** @type {Worker | undefined} Started ahead, so that a replacement costs no waiting. */
let spare;
/** @type {string | undefined} The ticket of the job that is running. */
let running;

function hire() {
  const hired = new Worker("worker.js", { type: "module" });
  hired.postMessage({ module });
  hired.onerror = (event) => showFailure(event.message ? "crash" : "download", event.message ?? "worker.js");
  /** @param {MessageEvent<{ ticket: string, thought?: string, isLast: boolean }>} event */
  hired.onmessage = ({ data: { ticket, thought, isLast } }) => {
    if (isLast && ticket === running) running = undefined;
    if (thought) onThought(ticket, thought);
  };
  return hired;
}

/** @param {WebAssembly.Module} compiled */
export function useModule(compiled) {
  module = compiled;
  worker = hire();
}

export function stopThinking() {
  if (running === undefined) return;
  worker?.terminate();
  [worker, spare, running] = [spare ?? hire(), hire(), undefined];
}

/** @param {string} ticket @param {string} job */
export function think(ticket, job) {
  stopThinking();
  running = ticket;
  worker?.postMessage({ ticket, job });
}
