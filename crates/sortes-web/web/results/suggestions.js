// The tables that an entry offers to roll next, as buttons.
import { catalog, titleOf } from "../lib/session.js";
import { html } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { roll } from "../play/rolling.js";
import { t } from "./words.js";

/** The field in which a Datasworn row names them: each by its title or the end of its name, then any `×2`. */
export const SUGGESTED = "You may roll";

/** @param {{names: string[], from: string}} props `from` is the table that offers them, whose file they are sought in. */
export function Suggestions({ names, from }) {
  const { items } = catalog.value;
  const file = items.find(({ name }) => name === from)?.file;
  const draw = (/** @type {string} */ written) => {
    const [plain, times] = written.split(/ (?=×\d+$)/);
    const item = items.find(
      (other) => other.file === file && (other.title === plain || `.${other.name}`.endsWith(`.${plain}`)),
    );
    if (!item) return html`<span class="chip">${written}</span>`;
    return html`<${Button} icon="die" onClick=${() => roll(item.name)}>${titleOf(item)} ${times}<//>`;
  };
  return html`<div class="row" role="group" aria-label=${t("suggested")}><span class="eyebrow">${t("suggested")}</span>${names.map(draw)}</div>`;
}
