// Reading tables is the longest step of a start. So what a page asks first about them, the library's listing and the
// details of one target, is kept from one visit to the next.
import { callRoute, sessionOf } from "./tasks.js";

/** @import {Site} from "./bindings.js" */
/** @import {RouteAnswer, RouteTask} from "./protocol.js" */

/** The build puts the engine's hash here. */
const ENGINE_HASH = /** @type {any} */ (globalThis).ENGINE_HASH;
const CACHE = "sortes listing";
const TARGET = "api/target";

/** The routes whose first request is still to come. */
const unasked = new Set(["api/library", TARGET]);

/** @param {RouteTask} task */
export const mayBeKept = (task) => unasked.has(task.url.split("?")[0]);

/** @param {string} query */
function withoutTarget(query) {
  const parameters = new URLSearchParams(query);
  parameters.delete("name");
  return String(parameters);
}

/**
 * @param {Site} site
 * @param {RouteTask} task
 * @param {(work: () => unknown) => void} later Takes work to do once the answer has left.
 * @returns {Promise<RouteAnswer>}
 */
export async function keptAnswer(site, task, later) {
  const [path, query] = task.url.split("?");
  unasked.delete(path);
  const session = await sessionOf(site, withoutTarget(query)).catch(() => undefined);
  // The route itself tells best what is wrong, as with a campaign that is gone.
  if (!session) return callRoute(site, task);
  const key = `${ENGINE_HASH} ${session.catalog_version} ${task.url}`;
  // Without the cache, a start is only slower.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(`/${path}`).catch(() => undefined);
  if (kept?.headers.get("ETag") === key) {
    // The target's tables are then read while the page is drawn, and not at the first roll.
    if (path === TARGET) later(() => callRoute(site, task));
    return { status: 200, headers: [], body: new Uint8Array(await kept.arrayBuffer()) };
  }
  const answer = await callRoute(site, task);
  if (answer.status === 200)
    cache?.put(`/${path}`, new Response(answer.body, { headers: { ETag: key } })).catch(() => {});
  return answer;
}
