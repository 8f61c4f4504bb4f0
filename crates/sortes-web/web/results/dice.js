import { classes, html } from "../lib/ui.js";
import { usePaged } from "./paged.js";
import { t } from "./words.js";

/** @typedef {{die: string, value: number, kept: boolean}} Die */

/** @param {{result: {total: number, dice: Die[], shown: string}}} props */
export function DiceResult({ result }) {
  const [dice, more] = usePaged(result.dice, 100);
  return html`
    <div class="dice-result">
      <p class="total">${result.total}</p>
      <ul class="row grow">
        ${dice.map(
          ({ die, value, kept }) => html`
            <li class=${classes("roll", !kept && "dropped")}>
              <small>${die}</small><b>${value}</b>${!kept && html`<span class="visually-hidden">${t("dropped")}</span>`}
            </li>`,
        )}
      </ul>
    </div>
    ${more}
    ${result.dice.reduce((sum, { value, kept }) => sum + (kept ? value : 0), 0) !== result.total && html`<p class="muted excerpt">${result.shown}</p>`}`;
}
