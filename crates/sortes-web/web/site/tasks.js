// What a worker does with the engine.
import init from "./engine.js";

/** @import {Site} from "./engine.js" */
/** @import {RouteAnswer, RouteTask, Snapshot, Task, Versions} from "./protocol.js" */

/** How many campaigns one request can add. */
const NEW_CAMPAIGNS = { restore: 100, other: 2 };

/** It names a first campaign. Each request has its own language. */
export const LANGUAGE = navigator.language.startsWith("fr") ? "fr" : "en";

export const loadEngine = () => init({ module_or_path: new URL("engine.wasm", location.href) });

/**
 * @param {Site} site
 * @param {Task} task
 */
export function perform(site, task) {
  if (task.kind === "route") return callRoute(site, task);
  if (task.kind === "snapshot") return snapshot(site, task.campaign, task.known);
  return site.commit(task.files);
}

/**
 * @param {Site} site
 * @param {RouteTask} task
 * @returns {Promise<RouteAnswer>}
 */
export async function callRoute(site, { method, url, body = "" }) {
  const bytes =
    body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(body);
  const isRestore = body instanceof Blob && url.split("?")[0].includes("restore");
  await site.reserve(isRestore ? NEW_CAMPAIGNS.restore : NEW_CAMPAIGNS.other);
  const answer = site.handle(method, `/${url}`, bytes);
  /** @type {RouteAnswer["headers"]} */
  const headers = [];
  for (const name of ["content-type", "content-disposition"]) {
    const value = answer.header(name);
    if (value) headers.push([name, value]);
  }
  return { status: answer.status(), headers, body: answer.intoBody() };
}

/**
 * @param {Site} site
 * @param {string | null} [named] A campaign, in place of the open one.
 * @param {Versions} [known]
 * @returns {Promise<Snapshot>}
 */
async function snapshot(site, named, known) {
  const campaign = named ?? site.campaignName();
  const url = `api/session?${new URLSearchParams(named ? { campaign } : {})}`;
  const { body } = await callRoute(site, { kind: "route", method: "GET", url });
  const session = JSON.parse(new TextDecoder().decode(body));
  if (session.problems) throw new Error(session.problems[0].message);
  // A copy serves one campaign, so it starts afresh with another.
  const versions = { tables: `${session.catalog_version} ${campaign}`, journal: session.journal_version };
  const hasTables = versions.tables === known?.tables;
  const hasJournal = hasTables && versions.journal === known?.journal;
  return {
    versions,
    campaign,
    tables: hasTables ? undefined : site.tableFiles(),
    journal: hasJournal ? undefined : site.readCampaign(campaign),
  };
}
