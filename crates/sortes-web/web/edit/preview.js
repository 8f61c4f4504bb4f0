import { formatPercent } from "../lib/i18n.js";
import { fractionValue } from "../lib/text.js";
import { html } from "../lib/ui.js";
import { FieldChips } from "./fields.js";
import { LinkChips } from "./link-chips.js";
import { t } from "./words.js";

const MOST_SHOWN = 100;

/**
 * A table as a book would print it.
 * @param {{table: import("./draft.js").Draft, count?: number, chances?: Map<number, string>}} props
 */
export function Preview({ table: { name, title, dice, links, entries }, count = entries.length, chances }) {
  const row = (
    /** @type {import("./draft.js").Entry} */ { key, range, weight, text, description, fields, tags, links },
    /** @type {number} */ place,
  ) => {
    const chance = chances?.get(key);
    return html`
      <li>
        <span class="entry-number">${range || (weight ? `× ${weight}` : place + 1)}</span>
        <div class="grow">
          <p>${text}</p>${description && html`<p class="muted">${description}</p>`}
          <div class="preview-columns">
            <${FieldChips} fields=${[...fields, { name: t("role_tags"), value: tags }]} /><${LinkChips} links=${links} />
          </div>
        </div>
        ${chance && html`<small>${formatPercent(fractionValue(chance))}</small>`}
      </li>`;
  };
  return html`
    <div class="card preview">
      <h3>${title || name}</h3>
      <p class="eyebrow">${[dice, t("entryCount", { count })].filter(Boolean).join(" · ")}</p>
      <${LinkChips} links=${links} />
      <ol>${entries.slice(0, MOST_SHOWN).map(row)}</ol>
      ${count > MOST_SHOWN && html`<small>${t("andMore", { count: count - MOST_SHOWN })}</small>`}
    </div>`;
}
