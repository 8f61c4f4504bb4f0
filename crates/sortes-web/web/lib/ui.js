// The one door to Preact and htm.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} View */

/** Builds a view. Values are set as texts or properties and never parsed, so a table's markup stays text. */
export const html = htm.bind(h);

/**
 * Joins the class names that are not false.
 * @param {...(string | false | null | undefined)} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * An event handler that passes on the text of an input, a text area or a menu.
 * @param {(value: string) => void} receive
 */
export const withValue = (receive) => (/** @type {Event} */ event) =>
  receive(/** @type {HTMLInputElement} */ (event.currentTarget).value);

/**
 * A form's submit handler that stays on the page.
 * @param {() => unknown} act
 */
export const onSubmit = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};
