// The engine of a published page, and what the page holds. `bindings/player` is the other side of these calls.
import { ApiError } from "../lib/api.js";
import init, { load, odds, roll } from "./bindings.js";

/**
 * @typedef {object} Offered A target of the page.
 * @property {[number, number]} place
 * @property {string} name
 * @property {string} title
 * @property {string | null} description
 * @property {import("../results/state-field.js").Declared[]} state
 * @property {string[]} fields
 * @property {string[]} parameters
 * @property {boolean} has_links
 * @property {boolean} keeps_secrets It is rolled for players, who may not see its odds.
 */

/**
 * @typedef {object} Content
 * @property {Offered[]} targets
 * @property {Record<string, {title: string | null, dice: string | null}>} tables
 * @property {string[]} credits
 */

/** @returns {Promise<Content & {extracts: string[]}>} */
function readContent() {
  const packed = atob(document.getElementById("content")?.textContent ?? "");
  const bytes = Uint8Array.from(packed, (byte) => byte.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

const CALLS = { load, roll, odds };

/**
 * Calls the engine and gives its answer, or throws an `ApiError`.
 * @param {"load" | "roll" | "odds"} name
 * @param {string} json
 */
export function call(name, json) {
  const { Ok, Err } = JSON.parse(CALLS[name](json));
  if (Err) throw new ApiError(400, Err);
  return Ok;
}

/**
 * @param {BufferSource} code The engine.
 * @returns {Promise<Content>}
 */
export async function start(code) {
  const [{ extracts, ...content }] = await Promise.all([readContent(), init({ module_or_path: code })]);
  for (const extract of extracts) call("load", extract);
  return content;
}
