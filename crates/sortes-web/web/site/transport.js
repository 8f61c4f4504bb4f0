// Takes the place of `fetch` for the routes.
import { countOdds } from "./counter.js";
import { ask } from "./holder.js";
import { isFull, keeping } from "./storage.js";

/** @import {RouteAnswer, RouteTask} from "./protocol.js" */

const FULL_CODES = ["journal-full", "storage-full"];

/** @param {Event} event */
const askBeforeLeaving = (event) => event.preventDefault();

/** @type {import("../lib/api.js").Transport} */
export async function send(url, { method, body, signal }) {
  /** @type {RouteTask} */
  const task = { kind: "route", method, url, body };
  const isOdds = url.startsWith("api/odds?");
  /** @type {RouteAnswer} */
  const answer = await (isOdds && signal ? countOdds(task, signal) : ask(task));
  const response = new Response(answer.body, answer);
  if (response.status === 409) {
    const { problems } = await response.clone().json();
    if (FULL_CODES.includes(problems[0].code)) isFull.set(true);
  }
  if (method === "POST" && !isOdds && keeping.value === "nothing")
    addEventListener("beforeunload", askBeforeLeaving);
  return response;
}
