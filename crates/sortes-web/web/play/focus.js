import { journal } from "../journal/store.js";
import { catalog } from "../lib/session.js";
import { remembered } from "../lib/store.js";

/** The event focus table that the user chose for Random Events. */
export const chosenFocus = remembered("focus", null, /** @type {string} */ (""));

/** The chosen table, under the name that it has now, for as long as it exists. Without one, the server takes its own. */
export function focusTable() {
  const exists = (/** @type {string | undefined} */ name) =>
    catalog.value.items.some((item) => item.is_event_focus && item.name === name);
  return [journal.value?.renamed[chosenFocus.value], chosenFocus.value].findLast(exists);
}
