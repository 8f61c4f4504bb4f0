// Reading all the tables would be the longest step of a start, and only the library's listing needs them all. So that
// is kept from one visit to the next.
import { callRoute, sessionOf } from "./tasks.js";

/** @import {Site} from "./bindings.js" */
/** @import {RouteAnswer, RouteTask} from "./protocol.js" */

/** The build puts the engine's hash here. */
const ENGINE_HASH = /** @type {any} */ (globalThis).ENGINE_HASH;
const CACHE = "sortes listing";
const ENTRY = "/listing";

let isFirst = true;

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
  if (kept?.headers.get("ETag") === key)
    return { status: 200, headers: [], body: new Uint8Array(await kept.arrayBuffer()) };
  const answer = await callRoute(site, task);
  if (answer.status === 200)
    cache?.put(ENTRY, new Response(answer.body, { headers: { ETag: key } })).catch(() => {});
  return answer;
}
