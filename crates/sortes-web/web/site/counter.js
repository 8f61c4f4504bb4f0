// Counts odds in a worker of its own, on a copy of the tables and the campaign. So play goes on during a long count,
// and ending that worker cancels it.
import { ask, failure } from "./holder.js";

/** @import {RouteAnswer, RouteTask, Snapshot, Versions} from "./protocol.js" */

/** A count that is nearly done is let finish, since a new worker has to read all the tables again. */
const GRACE_MILLISECONDS = 300;
/** After this long unused, the copy is not worth its memory. */
const IDLE_MILLISECONDS = 120_000;

/** @type {Worker | undefined} */
let worker;
/** @type {Versions | undefined} What the worker has. */
let known;
let idleTimer = 0;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

function stop() {
  worker?.terminate();
  worker = undefined;
  known = undefined;
}

/**
 * @param {RouteTask} task
 * @param {AbortSignal} signal
 */
export function countOdds(task, signal) {
  const answer = turn.then(() => count(task, signal));
  turn = answer.catch(() => {});
  return answer;
}

/**
 * @param {RouteTask} task
 * @param {AbortSignal} signal
 * @returns {Promise<RouteAnswer>}
 */
async function count(task, signal) {
  signal.throwIfAborted();
  clearTimeout(idleTimer);
  try {
    const campaign = new URL(task.url, location.href).searchParams.get("campaign");
    /** @type {Snapshot} */
    const snapshot = await ask({ kind: "snapshot", campaign, known });
    signal.throwIfAborted();
    worker ??= new Worker("worker.js");
    worker.postMessage({ kind: "count", snapshot, task });
    known = snapshot.versions;
    return await answerOf(worker, signal).catch((error) => {
      stop();
      throw error;
    });
  } finally {
    idleTimer = setTimeout(stop, IDLE_MILLISECONDS);
  }
}

/**
 * @param {Worker} counter
 * @param {AbortSignal} signal
 * @returns {Promise<RouteAnswer>}
 */
const answerOf = (counter, signal) =>
  new Promise((resolve, reject) => {
    counter.onmessage = ({ data }) =>
      data.value ? resolve(data.value) : reject(failure("fault", data.failure));
    counter.onerror = (event) => reject(failure("noEngine", event.message));
    signal.addEventListener("abort", () => setTimeout(reject, GRACE_MILLISECONDS, signal.reason));
  });
