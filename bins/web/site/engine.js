// The page's side of the engine's worker. A busy worker hears nothing, so it is replaced instead.

import { showFailure } from "./cover.js";
import { onEngineFailed, onEngineReply } from "./wuzi.js";

/** @type {WebAssembly.Module} */
let module;
/** @type {Worker | undefined} */
let worker;
/** @type {Worker | undefined} Started ahead, so that a replacement costs no waiting. */
let spare;
/** @type {string | undefined} The ticket of the job that is running. */
let running;

function startWorker() {
  const started = new Worker("worker.js", { type: "module" });
  started.postMessage({ module });
  started.onerror = (event) => showFailure(event.message ? "crash" : "download", event.message ?? "worker.js");
  /** @param {MessageEvent<{ ticket: string, reply?: string, failure?: string, isLast: boolean }>} event */
  started.onmessage = ({ data: { ticket, reply, failure, isLast } }) => {
    // A panic leaves the worker's memory in no state to go on with.
    if (failure && started === worker) replaceWorker();
    if (isLast && ticket === running) running = undefined;
    if (failure) onEngineFailed(ticket, failure);
    if (reply) onEngineReply(ticket, reply);
  };
  return started;
}

/** @param {WebAssembly.Module} compiled */
export function useModule(compiled) {
  module = compiled;
  worker = startWorker();
}

function replaceWorker() {
  worker?.terminate();
  worker = spare ?? startWorker();
  spare = startWorker();
}

export function stopThinking() {
  if (running !== undefined) replaceWorker();
  running = undefined;
}

/** @param {string} ticket @param {string} job */
export function think(ticket, job) {
  stopThinking();
  running = ticket;
  worker?.postMessage({ ticket, job });
}
