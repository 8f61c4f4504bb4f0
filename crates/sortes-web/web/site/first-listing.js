// Reading all the tables is the longest step of a start. So the library's listing is kept from one visit to the
// next, and the page draws it while the worker reads the tables.
import { callRoute, sessionOf } from "./tasks.js";

/** @import {Site} from "./bindings.js" */
/** @import {RouteAnswer, RouteTask} from "./protocol.js" */

/** The build puts the engine's hash here. */
const ENGINE_HASH = /** @type {any} */ (globalThis).ENGINE_HASH;
const CACHE = "sortes listing";
const ENTRY = "/listing";

let isFirst = true;
/** @type {RouteTask | undefined} The request that was answered without reading the tables. */
let postponed;

/** @param {RouteTask} task */
export const isFirstListing = (task) => isFirst && task.url.startsWith("api/library?");

/**
 * @param {Site} site
 * @param {RouteTask} task
 * @returns {Promise<RouteAnswer>}
 */
export async function firstListing(site, task) {
  isFirst = false;
  const { catalog_version } = await sessionOf(site, task.url.split("?")[1]);
  const key = `${ENGINE_HASH} ${catalog_version} ${task.url}`;
  // Without the cache, a start is only slower.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(ENTRY).catch(() => undefined);
  if (kept?.headers.get("ETag") === key) {
    postponed = task;
    return { status: 200, headers: [], body: new Uint8Array(await kept.arrayBuffer()) };
  }
  const answer = await callRoute(site, task);
  if (answer.status === 200)
    cache?.put(ENTRY, new Response(answer.body, { headers: { ETag: key } })).catch(() => {});
  return answer;
}

/**
 * Reads the tables once a page has its log, which is the last thing that it asks for before it draws.
 * @param {Site} site
 * @param {import("./protocol.js").Task} answered
 */
export async function catchUp(site, answered) {
  const task = postponed;
  if (!task || answered.kind !== "route" || !answered.url.startsWith("api/journal/log?")) return;
  postponed = undefined;
  await callRoute(site, task);
}
