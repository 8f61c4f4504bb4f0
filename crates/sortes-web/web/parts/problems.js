import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { tell } from "../problems/tell.js";
import { lastTap } from "./tap.js";

const MOST_SHOWN = 100;

/** @param {import("../lib/api.js").Problem} problem */
const placeOf = ({ file, line }) =>
  [file, line && t("line", { line: String(line) })].filter(Boolean).join(", ");

/**
 * Diagnostics, each with its place and its hint; nothing when there are none. An error that answers a tap is brought
 * into view.
 * @param {{problems?: import("../lib/api.js").Problem[], inSource?: boolean, withoutHints?: boolean}} props
 * `inSource` is for the source editor, and `withoutHints` for a published page, which lacks the controls that they name.
 */
export function Problems({ problems = [], inSource, withoutHints }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const error = problems.find(({ severity }) => severity === "error");
  useLayoutEffect(() => {
    if (error && lastTap()) element.current?.scrollIntoView({ block: "nearest" });
  }, [error?.message]);
  if (problems.length === 0) return null;
  const draw = (/** @type {import("../lib/api.js").Problem} */ problem) => {
    const { message, hint } = tell(problem, { inSource });
    return html`
      <div class="notice ${problem.severity}">
        <p><span class="visually-hidden">${t(problem.severity)}: </span>${message}</p>
        ${hint && !withoutHints && html`<p class="muted">${hint}</p>`}
        ${placeOf(problem) && html`<p class="muted mono">${placeOf(problem)}</p>`}
      </div>`;
  };
  return html`
    <div ref=${element} class="problems" role=${error ? "alert" : "status"}>
      ${problems.slice(0, MOST_SHOWN).map(draw)}
      ${problems.length > MOST_SHOWN && html`<p>${t("moreProblems", { count: problems.length - MOST_SHOWN })}</p>`}
    </div>`;
}
