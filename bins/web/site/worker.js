// The engine's worker. Its first message is the compiled module, and each later one a job.

import init, { bench, runJob } from "./wuzi-engine.js";

/** @type {Promise<unknown>} */
let ready;

/** @param {{ ticket: string, job: string }} request */
function run({ ticket, job }) {
  if (job === "bench") return postMessage(JSON.parse(bench()));
  try {
    runJob(job, (reply, isLast) => postMessage({ ticket, reply, isLast }));
    postMessage({ ticket, isLast: true });
  } catch (error) {
    postMessage({ ticket, failure: String(error), isLast: true });
  }
}

onmessage = ({ data }) => {
  if (data.module) ready = init({ module_or_path: data.module });
  // An error in a promise would not reach the page.
  else ready.then(() => run(data)).catch(reportError);
};
