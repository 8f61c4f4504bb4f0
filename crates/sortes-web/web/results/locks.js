import { html } from "../lib/ui.js";
import { IconButton } from "../parts/controls.js";
import { labelOf, t } from "./words.js";

/**
 * @typedef {object} Locks The fields that the next roll keeps.
 * @property {(field: string) => boolean} has
 * @property {(field: string) => void} toggle
 */

/** @param {{locks?: Locks, field: string, label?: string}} props */
export const Lock = ({ locks, field, label = labelOf(field) }) =>
  locks &&
  html`<${IconButton} class="lock" icon=${locks.has(field) ? "lock" : "unlock"} aria-pressed=${locks.has(field)}
    label=${t("lock", { field: label })} onClick=${() => locks.toggle(field)} />`;
