// A table's or an entry's links, as chips that open their options.
import { catalog } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { classes, html, useState } from "../lib/ui.js";
import { Button, Checkbox, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { choiceOf, destinationOf, reached } from "./destinations.js";
import { t } from "./words.js";

/** @import {Link} from "./draft.js" */

/** @param {Link} link */
const titleOf = (link) => choiceOf(destinationOf(link))?.title ?? link.to;

/** @param {Link} link */
const optionsOf = ({ times, dice, modifier, distinct, chance, secret }) =>
  [
    times && `× ${times}`,
    times && distinct && "≠",
    dice,
    modifier && (modifier > 0 ? `+${modifier}` : modifier),
    typeof chance === "number" && `${chance}%`,
    secret && t("isSecret"),
  ]
    .filter(Boolean)
    .join(" ");

/**
 * Links in the order that they are followed.
 * @param {{links: Link[], onLinks?: (links: Link[]) => void}} props
 */
export function LinkChips({ links, onLinks }) {
  useStore(catalog);
  useStore(reached);
  const [opened, setOpened] = useState(-1);
  if (links.length === 0) return null;
  const chip = (/** @type {Link} */ link, /** @type {number} */ place) => {
    const choice = choiceOf(destinationOf(link));
    const title = titleOf(link);
    const remove = (/** @type {Event} */ event) => {
      // The button is about to go, and the keyboard's place with it.
      const holder = /** @type {HTMLElement} */ (event.currentTarget).closest(".with-links");
      /** @type {HTMLElement | null | undefined} */ (holder?.querySelector(".add-links"))?.focus();
      onLinks?.(links.toSpliced(place, 1));
    };
    const face = html`
      <${Icon} name=${!choice ? "link" : choice.item ? "die" : "book"} />
      <span class="clip">${title}</span>${optionsOf(link) && html` <span class="link-options">${optionsOf(link)}</span>`}`;
    return html`
      <li class=${classes("chip link-chip", choice && "accent")} title=${choice?.detail}>
        ${
          onLinks
            ? html`<button type="button" class="link-face" aria-label=${t("linkOptions", { title: `${title} ${optionsOf(link)}`.trim() })} onClick=${() => setOpened(place)}>${face}</button>
              <button type="button" class="link-remove" aria-label=${t("removeLink", { title })} onClick=${remove}><${Icon} name="close" /></button>`
            : face
        }
      </li>`;
  };
  const onLink = (/** @type {Link} */ link) => onLinks?.(links.with(opened, link));
  return html`
    <ol class="link-chips" aria-label=${t("links")}>${links.map(chip)}</ol>
    ${links[opened] && html`<${LinkOptions} link=${links[opened]} onLink=${onLink} onClose=${() => setOpened(-1)} />`}`;
}

/**
 * What is typed counts at once, so closing it in any way loses nothing.
 * @param {{link: Link, onLink: (link: Link) => void, onClose: () => void}} props
 */
function LinkOptions({ link, onLink, onClose }) {
  // A number is kept as it is typed too: "-" is no number yet.
  const [typed, setTyped] = useState({
    modifier: String(link.modifier || ""),
    chance: String(link.chance ?? ""),
  });
  const modifierOf = (/** @type {string} */ text) =>
    /^\s*([+-]?\d{1,9})?\s*$/.test(text) ? Number(text) : undefined;
  const chanceOf = (/** @type {string} */ text) => {
    const [isValid, percent] = /^\s*(100|\d{1,2})?\s*%?\s*$/.exec(text) ?? [];
    if (isValid === undefined) return undefined;
    return percent === undefined ? null : Number(percent);
  };
  const numberField = (/** @type {"modifier" | "chance"} */ key, /** @type {typeof chanceOf} */ read) => {
    const isValid = read(typed[key]) !== undefined;
    const onValue = (/** @type {string} */ text) => {
      setTyped({ ...typed, [key]: text });
      if (read(text) !== undefined) onLink({ ...link, [key]: read(text) });
    };
    return html`<${TextField} label=${t(`link_${key}`)} hint=${t(isValid ? `link_${key}Hint` : `link_${key}Wrong`)}
      aria-invalid=${!isValid} value=${typed[key]} onValue=${onValue} />`;
  };
  const textField = (/** @type {"times" | "dice"} */ key) => html`
    <${TextField} label=${t(`link_${key}`)} hint=${t(`link_${key}Hint`)} value=${link[key] ?? ""} autocapitalize="off"
      onValue=${(/** @type {string} */ text) => onLink({ ...link, [key]: text })} />`;
  const isValid = modifierOf(typed.modifier) !== undefined && chanceOf(typed.chance) !== undefined;
  return html`
    <${Dialog} title=${t("linkOptions", { title: titleOf(link) })} onClose=${onClose}
      footer=${html`<${Button} look="primary" disabled=${!isValid} onClick=${onClose}>${t("done")}<//>`}>
      ${textField("times")}
      <${Checkbox} label=${t("distinct")} checked=${Boolean(link.distinct)}
        onChecked=${(/** @type {boolean} */ distinct) => onLink({ ...link, distinct })} />
      ${numberField("chance", chanceOf)}${textField("dice")}${numberField("modifier", modifierOf)}
      <${Checkbox} label=${t("secretLink")} checked=${Boolean(link.secret)}
        onChecked=${(/** @type {boolean} */ secret) => onLink({ ...link, secret })} />
    <//>`;
}
