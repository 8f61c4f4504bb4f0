// Has tasks done by the worker that holds the stored files, in this tab or another, and starts one if there is none.
import { ApiError } from "../lib/api.js";
import { addressOf, LOBBY, newId } from "./protocol.js";
import { isBlocked, keeping } from "./storage.js";
import { t } from "./words.js";

/** @import {Announcement, Progress, Task} from "./protocol.js" */

/**
 * @typedef {object} Waiting A task that has no answer yet.
 * @property {Task} task
 * @property {number} starts How many holders have begun it.
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** A task that only reads is done again when its holder dies, but may itself be the cause. */
const MOST_STARTS = 3;
/** One answer often leads to the next request. */
const LINGER_MILLISECONDS = 500;

const page = newId();
/** @type {Map<number, Waiting>} */
const waiting = new Map();
let lastId = 0;
let isAsleep = false;
/** @type {{id: string, worker: Worker} | null} The holder, or a worker that waits to become it. */
let own = null;
/** @type {{id: string, port: Worker | BroadcastChannel} | null} */
let holder = null;
/** @type {(() => void)[]} */
let idleListeners = [];

const lobby = listen(LOBBY, (message) => message.holder && adopt(message));
listen(addressOf(page), follow);

/**
 * @param {string} name
 * @param {(message: any) => void} receive
 */
function listen(name, receive) {
  try {
    const channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => receive(data);
    return channel;
  } catch {
    // A browser that blocks storage may block channels too. Each tab is then on its own.
    return null;
  }
}

/**
 * @param {"noEngine" | "interrupted" | "fault"} word
 * @param {string} [cause]
 */
export const failure = (word, cause) =>
  new ApiError(0, [{ severity: "error", code: "engine-stopped", message: t(word), hint: cause }]);

/**
 * Gives the task's answer. A task that writes is never done twice.
 * @param {Task} task
 * @returns {Promise<any>}
 */
export function ask(task) {
  return new Promise((resolve, reject) => {
    lastId += 1;
    waiting.set(lastId, { task, starts: 0, resolve, reject });
    if (holder) holder.port.postMessage({ id: lastId, from: page, task });
    else findHolder();
  });
}

/** @returns {Promise<void>} Ends when every task of this page has its answer. */
export const whenIdle = () =>
  new Promise((resolve) => (waiting.size > 0 ? idleListeners.push(resolve) : resolve()));

/** Has this tab's worker end after the work that it has. The next task starts another. */
export function retire() {
  if (holder && holder.id === own?.id && keeping.value !== "nothing")
    own.worker.postMessage({ kind: "retire" });
}

/** @param {Worker} [started] One to use in place of a new one. */
export function findHolder(started) {
  if (own || isAsleep) return;
  lobby?.postMessage("who");
  const id = newId();
  const worker = started ?? new Worker("worker.js");
  own = { id, worker };
  worker.onerror = (event) => lose(id, event.message ?? "worker.js");
  worker.onmessage = ({ data }) => {
    if (data.holder) adopt(data);
    else if ("isBlocked" in data) isBlocked.set(data.isBlocked);
    else if (data.hasEnded) lose(id, data.failure);
    else follow(data);
  };
  worker.postMessage({ kind: "hold", id, page });
}

function stopOwn() {
  own?.worker.terminate();
  own = null;
  isBlocked.set(false);
}

/** @param {Announcement} announcement */
function adopt({ holder: id, isStored }) {
  // A holder that follows the present one is asked for when that one is known to be gone.
  if (holder) return;
  if (own?.id !== id) stopOwn();
  holder = { id, port: own?.worker ?? new BroadcastChannel(addressOf(id)) };
  if (isStored) {
    // The browser frees a worker's lock however it dies. Its last answers may still be on their way.
    navigator.locks.request(addressOf(id), { mode: "shared" }, () => void setTimeout(lose, 50, id));
  } else {
    keeping.set("nothing");
  }
  for (const [taskId, { task }] of waiting) holder.port.postMessage({ id: taskId, from: page, task });
}

/**
 * @param {string} id A worker that is gone.
 * @param {string} [cause] Given if it could not start.
 */
function lose(id, cause) {
  if (id !== own?.id && id !== holder?.id) return;
  const hadStarted = id === holder?.id;
  if (holder?.port instanceof BroadcastChannel) holder.port.close();
  holder = null;
  stopOwn();
  for (const [taskId, { task, starts, reject }] of waiting) {
    const onlyReads = task.kind === "snapshot" || (task.kind === "route" && task.method === "GET");
    if (hadStarted && starts < (onlyReads ? MOST_STARTS : 1)) continue;
    forget(taskId);
    reject(hadStarted ? failure("interrupted") : failure("noEngine", cause));
  }
  if (waiting.size > 0) findHolder();
}

/** @param {Progress} progress */
function follow({ id, isStarted, value, failure: cause }) {
  const job = waiting.get(id);
  if (!job) return;
  if (isStarted) {
    job.starts += 1;
    return;
  }
  forget(id);
  if (cause) job.reject(failure("fault", cause));
  else job.resolve(value);
}

/** @param {number} id */
function forget(id) {
  waiting.delete(id);
  if (waiting.size > 0) return;
  for (const listener of idleListeners) listener();
  idleListeners = [];
  retireIfHidden();
}

/** A phone suspends a hidden tab without notice, and its worker would then keep every other tab waiting. */
function retireIfHidden() {
  if (document.hidden && matchMedia("(any-pointer: coarse)").matches) {
    setTimeout(() => document.hidden && retire(), LINGER_MILLISECONDS);
  }
}

/** A page that is being frozen cannot wait for its worker. What that was writing is rolled back, as after a kill. */
function sleep() {
  isAsleep = true;
  if (own && keeping.value !== "nothing") lose(own.id);
}

function wake() {
  isAsleep = false;
  if (!holder && waiting.size > 0) findHolder();
}

document.addEventListener("visibilitychange", retireIfHidden);
document.addEventListener("freeze", sleep);
document.addEventListener("resume", wake);
addEventListener("pagehide", sleep);
addEventListener("pageshow", wake);
