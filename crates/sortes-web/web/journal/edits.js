// Edits of something that another device may change meanwhile. Neither text is dropped without a question.
import { html } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { useCampaignDraft } from "./store.js";
import { t } from "./words.js";

/**
 * A draft that remembers what it started from, which the server is given as `expected`.
 * @template T
 * @param {string} field
 * @param {T} saved What the journal holds now.
 */
export function useEdit(field, saved) {
  const [draft, setDraft, forget] = useCampaignDraft(field, /** @type {{typed: T, from: T} | null} */ (null));
  const isSaved = (/** @type {T} */ value) => JSON.stringify(value) === JSON.stringify(saved);
  return {
    value: draft?.typed ?? saved,
    from: draft?.from ?? saved,
    isChanged: draft !== null && !isSaved(draft.typed),
    /** Whether someone else has changed it since the typing began. */
    isStale: draft !== null && !isSaved(draft.from) && !isSaved(draft.typed),
    set: (/** @type {T} */ typed) => setDraft(isSaved(typed) ? null : { typed, from: draft?.from ?? saved }),
    forget,
  };
}

/** @param {{theirs: string, onMine: () => unknown, onTheirs: () => unknown}} props */
export const Clash = ({ theirs, onMine, onTheirs }) => html`
  <div class="notice warning stack tight" role="alert">
    <p>${t("changedMeanwhile")}</p>
    <p class="lines">${theirs}</p>
    <div class="row">
      <${Button} onClick=${onMine}>${t("useMine")}<//>
      <${Button} onClick=${onTheirs}>${t("useTheirs")}<//>
    </div>
  </div>`;

/**
 * A refusal that `Clash` does not already tell.
 * @param {import("../lib/api.js").Problem[]} problems
 */
export const withoutConflict = (problems) => problems.filter(({ code }) => code !== "conflict");
