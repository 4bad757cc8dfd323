// The page's side of the engine's worker. A busy worker hears nothing, so it is replaced instead.

import { fetchBytes } from "./download.js";
import { onEngineFailed, onEngineReply } from "./wuzi.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let module;
/** @type {Worker | undefined} */
let worker;
/** @type {Worker | undefined} Started ahead, so that a replacement costs no waiting. */
let spare;
/** @type {string | undefined} The ticket of the job that is running. */
let running;

/** @param {string} ticket @param {string} cause */
function fail(ticket, cause) {
  if (ticket === running) stopThinking();
  onEngineFailed(ticket, cause);
}

/** @param {WebAssembly.Module} compiled */
function startWorker(compiled) {
  const started = new Worker("worker.js", { type: "module" });
  started.postMessage({ module: compiled });
  started.onerror = (event) => {
    if (started === spare) spare = undefined;
    if (started !== worker) return;
    worker = undefined;
    started.terminate();
    if (running !== undefined) fail(running, event.message ?? "worker.js");
  };
  /** @param {MessageEvent<{ ticket: string, reply?: string, failure?: string, isLast: boolean }>} event */
  started.onmessage = ({ data: { ticket, reply, failure, isLast } }) => {
    // A panic leaves the worker's memory in no state to go on with.
    if (failure) return fail(ticket, failure);
    if (isLast && ticket === running) running = undefined;
    if (reply) onEngineReply(ticket, reply);
  };
  return started;
}

/** A download that fails is tried again for the next job. */
export async function prepareEngine() {
  module ??= fetchBytes("wuzi-engine.wasm.gz").then((bytes) => WebAssembly.compile(bytes));
  const compiled = await module.catch((error) => {
    module = undefined;
    throw error;
  });
  if (!worker && spare) [worker, spare] = [spare, startWorker(compiled)];
  worker ??= startWorker(compiled);
  return compiled;
}

export function stopThinking() {
  if (running === undefined) return;
  running = undefined;
  worker?.terminate();
  worker = undefined;
  prepareEngine().then((compiled) => (spare ??= startWorker(compiled)), console.warn);
}

/** @param {string} ticket @param {string} job */
export function think(ticket, job) {
  stopThinking();
  running = ticket;
  prepareEngine().then(
    () => ticket === running && worker?.postMessage({ ticket, job }),
    (error) => fail(ticket, String(error)),
  );
}
