// What a worker does with the engine.
import init from "./bindings.js";
import { ENGINE, unpacked } from "./packed.js";

/** @import {Site} from "./bindings.js" */
/** @import {RouteAnswer, RouteTask, Snapshot, Versions} from "./protocol.js" */

/** How many campaigns one request can add. */
const NEW_CAMPAIGNS = { restore: 100, other: 2 };

/** It names a first campaign. Each request has its own language. */
export const LANGUAGE = navigator.language.startsWith("fr") ? "fr" : "en";

/** @type {Promise<unknown> | undefined} */
let loading;

export function loadEngine() {
  loading ??= init({ module_or_path: fetch(ENGINE).then(unpacked) });
  return loading;
}

/**
 * @param {Site} site
 * @param {RouteTask} task
 * @returns {Promise<RouteAnswer>}
 */
export async function callRoute(site, { method, url, body = "" }) {
  const [path] = url.split("?");
  const isFile = body instanceof Blob;
  await site.reserve(isFile && path.includes("restore") ? NEW_CAMPAIGNS.restore : NEW_CAMPAIGNS.other);
  // One byte past the limit is enough for the route to refuse a file.
  const bytes = isFile
    ? new Uint8Array(await body.slice(0, site.bodyLimit(method, `/${path}`) + 1).arrayBuffer())
    : new TextEncoder().encode(body);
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
 * @param {string} query
 * @returns {Promise<import("../lib/api-types.js").SessionState>}
 */
export async function sessionOf(site, query) {
  const { body } = await callRoute(site, { kind: "route", method: "GET", url: `api/session?${query}` });
  const answer = JSON.parse(new TextDecoder().decode(body));
  if (!answer.catalog_version) throw new Error(answer.problems[0].message);
  return answer;
}

/**
 * @param {Site} site
 * @param {string | null} [named] A campaign, in place of the open one.
 * @param {Versions} [known]
 * @returns {Promise<Snapshot>}
 */
export async function snapshot(site, named, known) {
  const campaign = named ?? site.campaignName();
  const session = await sessionOf(site, String(new URLSearchParams({ campaign })));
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
