// Typed text whose field is gone, because another device or an undo has removed what it belonged to.
import { draftOf, draftsUnder, useDraft } from "../lib/drafts.js";
import { useAction } from "../lib/once.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { copyText } from "../parts/toast.js";
import { change, draftKey, pendingChanges } from "./store.js";
import { t } from "./words.js";

/** @import {Journal} from "./store.js" */

/**
 * For each kind of field that can vanish, whether the one of this name is still there.
 * @type {Record<string, (journal: Journal, name: string) => boolean>}
 */
const EXISTS = {
  "next-scene": ({ scene }) => scene === null,
  summary: ({ scene }, number) => scene === Number(number),
  add: ({ lists }, name) => lists.some((list) => list.name === name),
  entry: ({ lists }, id) => lists.some(({ ids }) => ids.includes(Number(id))),
};

/** @param {{journal: Journal}} props */
export function StrandedDrafts({ journal }) {
  // This page's own change may be what removes the field, and its draft is then about to be forgotten.
  if (useStore(pendingChanges) > 0) return null;
  const prefix = draftKey("");
  const isStranded = (/** @type {string} */ key) => {
    const [kind, ...name] = key.slice(prefix.length).split("/");
    return Object.hasOwn(EXISTS, kind) && !EXISTS[kind](journal, name.join("/"));
  };
  return draftsUnder(prefix)
    .filter(isStranded)
    .map((key) => html`<${Stranded} key=${key} name=${key} />`);
}

/** @param {{name: string}} props */
function Stranded({ name }) {
  const [draft] = useDraft(name, /** @type {string | {typed: string}} */ (""));
  const text = typeof draft === "string" ? draft : draft.typed;
  const discard = () => draftOf(name).set(undefined);
  const save = useAction(() => change("journal/note", { text }).then(discard));
  if (!text.trim()) return null;
  return html`
    <div class="notice warning stack tight" role="alert">
      <p>${t("stranded")}</p>
      <p class="lines">${text}</p>
      <div class="row">
        <${Button} onClick=${save.run}>${t("saveAsNote")}<//>
        <${Button} look="quiet" onClick=${() => copyText(text)}>${t("copy")}<//>
        <${Button} look="quiet" onClick=${discard}>${t("discard")}<//>
      </div>
      <${Problems} problems=${save.problems} />
    </div>`;
}
