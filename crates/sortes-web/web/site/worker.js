// A worker that runs the engine: as the holder of the stored files, or to count odds on a copy of them.
import { Site } from "./bindings.js";
import { keptAnswer, mayBeKept } from "./kept-answers.js";
import { addressOf, LOBBY, STORAGE } from "./protocol.js";
import { callRoute, LANGUAGE, loadEngine, snapshot } from "./tasks.js";

/** @import {Announcement, Job, Order, Progress, RouteTask, Snapshot, Task} from "./protocol.js" */

/** The last holder's files may stay open for a moment after its lock is free. */
const OPENING = { tries: 200, pauseMilliseconds: 50 };
const PATIENCE_MILLISECONDS = 5000;
/** Room for a first campaign and a few rolls. */
const LEAST_ROOM_BYTES = 512 << 10;

/** @type {Site} */
let site;
let ownPage = "";
let turn = Promise.resolve();
let hasEnded = false;

/** @param {() => unknown} work Done after all the work that came before. */
function inTurn(work) {
  turn = turn.then(async () => void (hasEnded || (await work())));
}

/** @param {() => unknown} work As for `inTurn`, but nobody waits for it. If it fails, another worker takes over. */
const whenFree = (work) =>
  inTurn(() =>
    Promise.resolve()
      .then(work)
      .catch(() => end()),
  );

/** @param {unknown} [cause] Why it could not start. */
function end(cause) {
  hasEnded = true;
  postMessage({ hasEnded, failure: cause && String(cause) });
}

/**
 * Takes a lock for as long as this worker lives.
 * @param {string} name
 * @returns {Promise<() => void>} Gives it back sooner.
 */
const take = (name) =>
  new Promise((taken, failed) => {
    navigator.locks.request(name, () => new Promise((release) => taken(() => release(null)))).catch(failed);
  });

/** Whether files can be kept. With some stored already, a failure is told, and never hidden behind an empty app. */
async function canStore() {
  const root = await navigator.storage?.getDirectory?.().catch(() => null);
  if (!root) return false;
  if (await root.getDirectoryHandle(STORAGE).catch(() => null)) return true;
  const name = `${STORAGE}-probe`;
  let file;
  try {
    // TypeScript knows this method only in a project that has no DOM.
    file = await /** @type {any} */ (
      await root.getFileHandle(name, { create: true })
    ).createSyncAccessHandle();
    return file.write(new Uint8Array(LEAST_ROOM_BYTES)) === LEAST_ROOM_BYTES;
  } catch {
    return false;
  } finally {
    file?.close();
    await root.removeEntry(name).catch(() => {});
  }
}

async function openStored() {
  for (let tries = 1; ; tries++) {
    try {
      return await Site.stored(STORAGE, LANGUAGE);
    } catch (error) {
      if (tries === OPENING.tries || !String(error).includes("acquire sync access handle")) throw error;
      await new Promise((resolve) => setTimeout(resolve, OPENING.pauseMilliseconds));
    }
  }
}

/** @param {string} id */
async function hold(id) {
  const patience = setTimeout(() => postMessage({ isBlocked: true }), PATIENCE_MILLISECONDS);
  // With no locks, as over plain HTTP, there are no private files either.
  const release = await take(STORAGE).catch(() => null);
  clearTimeout(patience);
  postMessage({ isBlocked: false });
  const [isStored] = await Promise.all([release !== null && canStore(), loadEngine()]);
  /** @type {Announcement} */
  const announcement = { holder: id, isStored };
  if (isStored) {
    site = await openStored();
    await take(addressOf(id));
    new BroadcastChannel(addressOf(id)).onmessage = ({ data }) => inTurn(() => run(data));
    const lobby = new BroadcastChannel(LOBBY);
    lobby.onmessage = ({ data }) => data === "who" && !hasEnded && lobby.postMessage(announcement);
    lobby.postMessage(announcement);
  } else {
    release?.();
    site = Site.inMemory(LANGUAGE);
  }
  postMessage(announcement);
}

/** @param {Task} task */
function perform(task) {
  if (task.kind === "snapshot") return snapshot(site, task.campaign, task.known);
  if (task.kind === "commit") return site.commit(task.files);
  return mayBeKept(task) ? keptAnswer(site, task, whenFree) : callRoute(site, task);
}

/** @param {Job} job */
async function run({ id, from, task }) {
  const channel = from === ownPage ? null : new BroadcastChannel(addressOf(from));
  const tell = (/** @type {Progress} */ progress) =>
    channel ? channel.postMessage(progress) : postMessage(progress);
  tell({ id, isStarted: true });
  try {
    tell({ id, value: await perform(task) });
    if (!site.isSound()) end();
  } catch (error) {
    tell({ id, failure: String(error) });
    // After a panic or a full stack, the engine's memory cannot be trusted.
    if (/** @type {Error} */ (error).name !== "Error") end();
  }
  channel?.close();
}

/**
 * @param {Snapshot} copy
 * @param {RouteTask} task
 */
async function count({ tables, campaign, journal }, task) {
  await loadEngine();
  if (tables) {
    site?.free();
    site = Site.inMemory(LANGUAGE);
    site.commit(tables);
  }
  if (journal) site.writeCampaign(campaign, journal);
  postMessage({ value: await callRoute(site, task) });
}

// The first message waits until the page is idle, and the engine need not. A failure is told when the engine is used.
loadEngine().catch(() => {});
if (self.name === "first") postMessage({ isRunning: true });

self.onmessage = (/** @type {MessageEvent<Order | Job>} */ { data }) => {
  if ("from" in data) {
    inTurn(() => run(data));
  } else if (data.kind === "hold") {
    ownPage = data.page;
    inTurn(() => hold(data.id).catch(end));
  } else if (data.kind === "count") {
    inTurn(() => count(data.snapshot, data.task).catch(end));
  } else {
    inTurn(() => end());
  }
};
