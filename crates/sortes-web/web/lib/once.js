// A double click, a double tap or a second Enter does a thing once.
import { problemsOf } from "./api.js";
import { useRef, useState } from "./ui.js";

const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Whether a click is the second half of a double click. A mouse counts its clicks in `detail`, but not every phone
 * counts taps. A key press has a `detail` of 0.
 * @param {MouseEvent} click
 * @param {MouseEvent} first
 */
function repeats(click, first) {
  if (click.detail !== 1) return click.detail > 1;
  const isTap = click instanceof PointerEvent && click.pointerType === "touch";
  const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return isTap && click.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS;
}

/**
 * Drops the second click of a double click on a button, whatever lies under the pointer by then: the first may have
 * removed a row or closed a dialog. A button that is meant to be hit fast, such as Roll, has `data-repeats`.
 */
export function ignoreDoubleClicks() {
  /** @type {MouseEvent | null} */
  let first = null;
  const filter = (/** @type {MouseEvent} */ click) => {
    if (first && repeats(click, first)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (click.detail > 0) {
      const isOnce = click.target instanceof Element && click.target.closest("button:not([data-repeats])");
      first = isOnce ? click : null;
    }
  };
  addEventListener("click", filter, { capture: true });
}

/**
 * An action that is not started again while it is on its way. What it throws becomes its problems, to be shown beside
 * the control that started it.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => Promise<unknown>} act
 */
export function useAction(act) {
  // A second event may come before the view is drawn again, so the state alone would not do.
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState(/** @type {import("./api.js").Problem[]} */ ([]));
  /** @param {Arguments} values */
  const run = async (...values) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    try {
      await act(...values);
      setProblems([]);
    } catch (error) {
      setProblems(problemsOf(error));
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  };
  return { run, isBusy, problems };
}
