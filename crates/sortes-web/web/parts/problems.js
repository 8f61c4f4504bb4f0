import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

const MOST_SHOWN = 100;

/** @param {import("../lib/api.js").Problem} problem */
const placeOf = ({ file, line }) =>
  [file, line && t("line", { line: String(line) })].filter(Boolean).join(", ");

/**
 * Diagnostics, each with its place and its hint; nothing when there are none.
 * @param {{problems?: import("../lib/api.js").Problem[]}} props
 */
export function Problems({ problems = [] }) {
  if (problems.length === 0) return null;
  return html`
    <div class="problems" role=${problems.some(({ severity }) => severity === "error") ? "alert" : "status"}>
      ${problems.slice(0, MOST_SHOWN).map(
        (problem) => html`
          <div class="notice ${problem.severity}">
            <p><span class="visually-hidden">${t(problem.severity)}: </span>${problem.message}</p>
            ${problem.hint && html`<p class="muted">${problem.hint}</p>`}
            ${placeOf(problem) && html`<p class="muted mono">${placeOf(problem)}</p>`}
          </div>`,
      )}
      ${problems.length > MOST_SHOWN && html`<p>${t("moreProblems", { count: problems.length - MOST_SHOWN })}</p>`}
    </div>`;
}
