import { formatPercent } from "../lib/i18n.js";
import { fractionValue } from "../lib/text.js";
import { classes, html, useState, withValue } from "../lib/ui.js";
import { Button, Checkbox, IconButton, TextField } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { newEntry } from "./draft.js";
import { FieldChips, Fields } from "./fields.js";
import { LinkChips } from "./link-chips.js";
import { EntryLinkPicker } from "./links.js";
import { pasteRows } from "./paste.js";
import { t } from "./words.js";

/** @import {Editing, Entry, Field, Link, Mode} from "./draft.js" */

/** Dice that are not yet between brackets, nor followed by their roll as an import writes it. */
const BARE_DICE = /(?<![\w[])\d*d\d+(?:[+-]\d+)?(?![\w\]+-]| \(\[|[^[]*\])/i;
const MOST_AGAIN = 100;

/**
 * @typedef {object} Row
 * @property {Editing} editing
 * @property {Entry} entry
 * @property {number} place
 * @property {Mode} mode
 * @property {"all" | "list" | "text" | "links"} part What can be edited: a list has no links, and the wizard has steps.
 * @property {(key: number | undefined, control?: string) => void} focus
 * @property {string} [chance]
 * @property {import("../lib/api.js").Problem[]} [findings]
 */

/** @param {Row} row */
export function EntryRow(row) {
  const { editing, entry, place, mode, part, focus, chance, findings } = row;
  const [isOpen, setIsOpen] = useState(false);
  const [isPicking, setIsPicking] = useState(false);
  const number = place + 1;
  const change = (/** @type {Partial<Entry>} */ changes) => editing.changeEntry(entry.key, changes);
  const linking = { links: entry.links, onLinks: (/** @type {Link[]} */ links) => change({ links }) };
  const share = chance === undefined ? undefined : fractionValue(chance);
  const bareDice = ["all", "text"].includes(part) && !entry.is_template && BARE_DICE.exec(entry.text)?.[0];
  const rollDice = () => {
    change({ text: entry.text.replace(BARE_DICE, "[$&]") });
    focus(entry.key);
  };
  const odds = mode === "ranges" ? "range" : "weight";
  return html`
    <li class=${classes("entry-row with-links", entry.disabled && "is-off")} data-key=${entry.key}>
      ${
        mode === "even" || part === "links"
          ? html`<span class="entry-number">${(mode === "ranges" && entry.range) || number}</span>`
          : html`<input class="entry-odds" aria-label=${t(`${odds}Of`, { number })} value=${entry[odds]} autocomplete="off"
              inputmode=${odds === "weight" ? "numeric" : undefined} placeholder=${odds === "weight" ? "1" : "–"}
              onInput=${withValue((value) => change({ [odds]: value }))} onPaste=${(/** @type {ClipboardEvent} */ event) => pasteRows(event, row)} />`
      }
      ${part === "links" ? html`<p class="entry-text">${entry.text}</p>` : html`<${EntryText} ...${row} />`}
      <span class="entry-chance" style=${{ "--share": share ?? 0 }} title=${chance}>
        <span class="visually-hidden">${t("chance")} </span>${share === undefined ? "" : formatPercent(share)}
      </span>
      <div class="entry-tools">
        ${["all", "links"].includes(part) && html`<${Button} look="quiet" icon="link" class="add-links" onClick=${() => setIsPicking(true)}>${t("addLinks")}<//>`}
        ${part !== "links" && html`<${IconButton} icon="more" label=${t("moreOf", { number })} aria-expanded=${isOpen} onClick=${() => setIsOpen(!isOpen)} />`}
      </div>
      <div class="entry-below">
        <${LinkChips} ...${linking} />
        ${!isOpen && html`<${FieldChips} fields=${entry.fields} />`}
        ${entry.again > 0 && html`<span class="chip">${t("rollsAgain", { count: entry.again })}</span>`}
        ${entry.disabled && html`<span class="chip">${t("isOff")}</span>`}
        ${entry.secret && html`<span class="chip">${t("isSecret")}</span>`}
        ${bareDice && html`<button type="button" class="chip offer" onClick=${rollDice}>${t("rollThese", { dice: bareDice })}</button>`}
        <${Problems} problems=${findings} />
        ${isOpen && html`<${EntryDetails} ...${row} />`}
      </div>
      ${isPicking && html`<${EntryLinkPicker} text=${entry.text} onClose=${() => setIsPicking(false)} ...${linking} />`}
    </li>`;
}

/**
 * Enter starts the next entry, and lines pasted into an empty one become entries.
 * @param {Row} row
 */
function EntryText(row) {
  const { editing, entry, place, focus } = row;
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (editing.draft.entries[place + 1]?.text !== "") editing.splice(place + 1, 0, newEntry());
    focus(editing.draft.entries[place + 1].key);
  };
  const onPaste = (/** @type {ClipboardEvent} */ event) => pasteRows(event, row);
  return html`
    <textarea class=${classes("entry-text", entry.is_template && "mono")} rows="1" enterkeyhint="next"
      aria-label=${t("textOf", { number: place + 1 })} value=${entry.text} spellcheck=${!entry.is_template}
      onInput=${withValue((text) => editing.changeEntry(entry.key, { text }))} ...${{ onKeyDown, onPaste }} />`;
}

/** @param {Row} row */
function EntryDetails({ editing, entry, place, part, focus }) {
  const change = (/** @type {Partial<Entry>} */ changes) => editing.changeEntry(entry.key, changes);
  const move = (/** @type {number} */ step) => {
    const other = editing.draft.entries[place + step];
    if (other)
      editing.splice(Math.min(place, place + step), 2, ...(step < 0 ? [entry, other] : [other, entry]));
    focus(entry.key, step < 0 ? ".move-up" : ".move-down");
  };
  const remove = () => {
    editing.splice(place, 1);
    focus((editing.draft.entries[place] ?? editing.draft.entries.at(-1))?.key);
  };
  const setAgain = (/** @type {string} */ typed) =>
    change({ again: Math.min(Math.max(Number.parseInt(typed, 10) || 0, 0), MOST_AGAIN) });
  const box = (/** @type {"distinct" | "disabled" | "is_template" | "secret"} */ key) =>
    html`<${Checkbox} label=${t(key)} checked=${Boolean(entry[key])} onChecked=${(/** @type {boolean} */ is) => change({ [key]: is })} />`;
  return html`
    <div class="entry-details stack tight">
      ${
        part !== "list" &&
        html`
          <div class="row ends">
            <${TextField} class="grow" label=${t("entryDescription")} rows=${1} value=${entry.description}
              onValue=${(/** @type {string} */ description) => change({ description })} />
            <${TextField} class="again" label=${t("again")} inputmode="numeric" placeholder="0" value=${entry.again || ""} onValue=${setAgain} />
          </div>
          <div class="row boxes">${entry.again > 1 && box("distinct")}${box("disabled")}${box("is_template")}</div>`
      }
      ${box("secret")}
      <${Fields} fields=${entry.fields} editing=${editing} onFields=${(/** @type {Field[]} */ fields) => change({ fields })} />
      <div class="row">
        <${Button} icon="up" class="move-up" data-repeats onClick=${() => move(-1)}>${t("moveUp")}<//>
        <${Button} icon="down" class="move-down" data-repeats onClick=${() => move(1)}>${t("moveDown")}<//>
        <${Button} icon="trash" look="danger" onClick=${remove}>${t("removeEntry")}<//>
      </div>
    </div>`;
}
