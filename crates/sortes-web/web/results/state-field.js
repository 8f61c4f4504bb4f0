import { html } from "../lib/ui.js";
import { SelectField, SliderField, TextField } from "../parts/controls.js";
import { labelOf } from "./words.js";

/** @typedef {import("../lib/api-types.js").StateReport} Declared */

/** A slider with more stops than this is too fine for a thumb. */
const MOST_STOPS = 100;

/**
 * A menu, a slider or a box for one value of a generator's state.
 * @param {{declared: Declared, value: string, onValue: (value: string) => void}} props
 */
export function StateField({ declared: { name, choices, range }, value, onValue }) {
  const shared = { label: labelOf(name), value, onValue };
  if (choices.length > 0) {
    const unset = choices.includes(value) ? [] : [[value, range ? value : "—"]];
    return html`<${SelectField} ...${shared} choices=${[...unset, ...choices.map((choice) => [choice, labelOf(choice)])]} />`;
  }
  if (!range) return html`<${TextField} ...${shared} />`;
  const [min, max] = range;
  return max - min <= MOST_STOPS
    ? html`<${SliderField} ...${shared} min=${min} max=${max} />`
    : html`<${TextField} ...${shared} type="number" min=${min} max=${max} />`;
}
