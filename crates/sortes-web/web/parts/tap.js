// Where the user last acted, so that a refusal can show there.

/** An answer that comes later than this is no longer taken for the answer to that tap. */
const ANSWER_MILLISECONDS = 30_000;

/** @type {{element: Element, box: DOMRect, time: number} | null} */
let last = null;

/** @param {Event} event */
function note({ target }) {
  if (!(target instanceof Element)) return;
  const element = target.closest("button, a, form, label") ?? target;
  last = { element, box: element.getBoundingClientRect(), time: performance.now() };
}

addEventListener("click", note, { capture: true });
addEventListener("submit", note, { capture: true });
// What is checked while the user types must not move the page.
addEventListener("input", () => {
  last = null;
});

/** Where the control is that the user has just tapped, or was if it is gone. Nothing if they have typed since. */
export function lastTap() {
  if (!last || performance.now() - last.time > ANSWER_MILLISECONDS) return undefined;
  return last.element.getClientRects().length > 0 ? last.element.getBoundingClientRect() : last.box;
}
