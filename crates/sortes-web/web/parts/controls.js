// Buttons and labelled inputs. Properties that a control does not know go to its element.
import { classes, html, useId, withValue } from "../lib/ui.js";
import { Icon } from "./icon.js";

/** @import {View} from "../lib/ui.js" */
/** @import {IconName} from "./icon.js" */

/** @param {{icon?: IconName, look?: "primary" | "quiet" | "danger", class?: string, children?: View}} props */
export const Button = ({ icon, look, class: extra, children, ...rest }) => html`
  <button type="button" class=${classes("button", look, extra)} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  </button>`;

/** @param {{icon: IconName, label: string, class?: string}} props */
export const IconButton = ({ icon, label, class: extra, ...rest }) => html`
  <button type="button" class=${classes("icon-button", extra)} aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;

/** @typedef {{label: string, hint?: string, hideLabel?: boolean, class?: string}} Labelled */

/** @param {Labelled & {control: (attributes: object) => View}} props */
function Field({ label, hint, hideLabel, class: extra, control }) {
  const id = useId();
  return html`
    <div class=${classes("field", extra)}>
      <label for=${id} class=${hideLabel ? "visually-hidden" : undefined}>${label}</label>
      ${control({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      ${hint && html`<small id="${id}-hint">${hint}</small>`}
    </div>`;
}

/**
 * An input, or a text area when it is given `rows`.
 * @param {Labelled & {value: string, onValue: (value: string) => void, rows?: number}} props
 */
export function TextField({ label, hint, hideLabel, class: extra, onValue, ...rest }) {
  const control = (/** @type {object} */ attributes) =>
    html`<${rest.rows ? "textarea" : "input"} autocomplete="off" onInput=${withValue(onValue)} ...${attributes} ...${rest} />`;
  return html`<${Field} ...${{ label, hint, hideLabel, class: extra, control }} />`;
}

/** @typedef {[value: string, label: string][]} Choices */

/** @param {Labelled & {value: string, onValue: (value: string) => void, choices: Choices}} props */
export function SelectField({ label, hint, hideLabel, class: extra, onValue, choices, ...rest }) {
  const control = (/** @type {object} */ attributes) => html`
    <select onChange=${withValue(onValue)} ...${attributes} ...${rest}>
      ${choices.map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`)}
    </select>`;
  return html`<${Field} ...${{ label, hint, hideLabel, class: extra, control }} />`;
}

/** @param {Labelled & {value: string, onValue: (value: string) => void, min: number, max: number}} props */
export function SliderField({ label, hint, class: extra, onValue, value, ...rest }) {
  const control = (/** @type {object} */ attributes) => html`
    <div class="slider">
      <input type="range" onInput=${withValue(onValue)} ...${attributes} ...${rest} value=${value} />
      <b aria-hidden="true">${value}</b>
    </div>`;
  return html`<${Field} ...${{ label, hint, class: extra, control }} />`;
}

/** @param {{label: string, value: string, onValue: (value: string) => void}} props */
export const SearchField = ({ label, onValue, ...rest }) => html`
  <div class="search">
    <${Icon} name="search" />
    <input type="search" aria-label=${label} placeholder=${label} autocomplete="off"
      onInput=${withValue(onValue)} ...${rest} />
  </div>`;

/** @param {{label: View, checked: boolean, onChecked: (checked: boolean) => void}} props */
export const Checkbox = ({ label, checked, onChecked, ...rest }) => html`
  <label class="checkbox">
    <input type="checkbox" checked=${checked} onChange=${() => onChecked(!checked)} ...${rest} />
    <span>${label}</span>
  </label>`;

/**
 * A few choices side by side, of which one is taken.
 * @param {Labelled & {value: string, onValue: (value: string) => void, choices: Choices}} props
 */
export function Segments({ label, hint, value, onValue, choices }) {
  const name = useId();
  return html`
    <fieldset class="field">
      <legend>${label}</legend>
      <div class="segments">
        ${choices.map(
          ([choice, text]) => html`
            <label key=${choice}>
              <input type="radio" name=${name} checked=${choice === value} onChange=${() => onValue(choice)} />
              <span>${text}</span>
            </label>`,
        )}
      </div>
      ${hint && html`<small>${hint}</small>`}
    </fieldset>`;
}
