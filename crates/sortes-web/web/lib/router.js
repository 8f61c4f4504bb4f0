// Places live after the `#`, so the server has one page and every other unknown path is an error.
import { Store } from "./store.js";

function currentParts() {
  const parts = location.hash.replace(/^#\/?/, "").split("/").filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

/** The parts of the place shown: `#/play/road` is `["play", "road"]`. */
export const route = new Store(currentParts());

/** @type {((wanted: string[]) => void) | null} */
let guard = null;

addEventListener("hashchange", () => {
  const wanted = currentParts();
  if (href(...wanted) === href(...route.value)) return;
  if (!guard) return route.set(wanted);
  history.pushState(null, "", href(...route.value));
  guard(wanted);
});

/**
 * Keeps links and the browser's buttons from leaving the place, until the returned function is called. `go` still
 * leaves it.
 * @param {(wanted: string[]) => void} onAttempt
 */
export function guardLeaving(onAttempt) {
  const ask = (/** @type {Event} */ event) => event.preventDefault();
  guard = onAttempt;
  addEventListener("beforeunload", ask);
  return () => {
    guard = null;
    removeEventListener("beforeunload", ask);
  };
}

/**
 * The address of a place, for a link.
 * @param {...string} parts
 */
export const href = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

/** @param {...string} parts */
export function go(...parts) {
  location.hash = href(...parts);
  route.set(parts);
}
