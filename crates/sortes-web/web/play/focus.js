import { catalog } from "../lib/session.js";
import { remembered } from "../lib/store.js";

/** The event focus table that the user chose for Random Events. */
export const chosenFocus = remembered("focus", null, /** @type {string} */ (""));

/** The chosen table for as long as it exists; without one, the server takes the built-in table. */
export const focusTable = () =>
  catalog.value.items.find((item) => item.is_event_focus && item.name === chosenFocus.value)?.name;
