import { classes, html } from "../lib/ui.js";
import { passagesBeyond } from "./layout-text.js";
import { Lock } from "./locks.js";
import { inside, Tools } from "./part.js";
import { inline, isRecord } from "./shapes.js";
import { labelOf, t } from "./words.js";

/** @import {View} from "../lib/ui.js" */

/** @param {unknown} value */
const signed = (value) =>
  typeof value === "number" ? `${value < 0 ? "−" : "+"}${Math.abs(value)}` : inline(value);

/**
 * Skills with their bonuses, or equipment, a line each.
 * @param {unknown} value
 */
function lines(value) {
  const rows = isRecord(value) ? Object.entries(value) : [value].flat().map((item) => [inline(item)]);
  return html`<ul>${rows.map(([name, bonus]) => html`<li><span>${name}</span> <b>${signed(bonus)}</b></li>`)}</ul>`;
}

/**
 * A character sheet. Fields that an adapted generator adds are drawn below it by `Others`.
 * @param {{character: Record<string, any>, text?: string, locks?: import("./locks.js").Locks, part?: import("./part.js").Part, Others: unknown}} props
 */
export function Sheet({ character, text = "", locks, part, Others }) {
  const drawn = new Set(["main_ability"]);
  /**
   * @param {string} field
   * @param {(value: any) => View} draw
   */
  const box = (field, draw = (value) => html`<p>${inline(value)}</p>`) => {
    drawn.add(field);
    const value = character[field];
    return (
      field in character &&
      html`
        <div class=${classes("sheet-box", `sheet-${field}`, locks?.has(field) && "locked")}>
          <div class="sheet-label"><span class="eyebrow">${labelOf(field)}</span><${Tools} part=${inside(part, field, labelOf(field))} /><${Lock} ...${{ locks, field }} /></div>
          ${draw(value)}
        </div>`
    );
  };
  const abilities = (/** @type {Record<string, {score: number, modifier?: number}>} */ value) => html`
    <ul>
      ${Object.entries(value).map(
        ([name, { score, modifier }]) => html`
          <li class=${classes(name === character.main_ability && "main")}>
            <small>${labelOf(name)}</small><b>${score}</b><span>${signed(modifier)}</span>
            ${name === character.main_ability && html`<span class="visually-hidden">${t("mainAbility")}</span>`}
          </li>`,
      )}
    </ul>`;
  const boxes = [
    ...["name", "class", "background", "hit_points"].map((field) => box(field)),
    box("hit_die", (sides) => html`<p>${typeof sides === "number" && "d"}${inline(sides)}</p>`),
    box("abilities", abilities),
    box("skills", lines),
    box("equipment", lines),
  ];
  const others = Object.entries(character).filter(([field]) => !drawn.has(field));
  return html`
    <div class="sheet">
      ${boxes}
      ${passagesBeyond(text, character).map((passage) => html`<p class="sheet-passage">${passage}</p>`)}
      <div class="sheet-box sheet-notes"><span class="eyebrow">${t("notes")}</span></div>
    </div>
    ${others.length > 0 && html`<${Others} fields=${Object.fromEntries(others)} locks=${locks} part=${part} />`}`;
}
