// The campaign that the page shows, and the way to change it.
import { get, post, shownCampaign } from "../lib/api.js";
import { useDraft } from "../lib/drafts.js";
import { go, route } from "../lib/router.js";
import { draftPrefixOf, followJournal, refresh } from "../lib/session.js";
import { Store, useStore } from "../lib/store.js";
import { toastError } from "../parts/toast.js";

export const LOG_PAGE = 50;

/** @import * as Api from "../lib/api-types.js" */

/**
 * In a listing, a long text is cut and only a scene has its results.
 * @typedef {Omit<Api.LogEntry, "results" | "inputs"> & {results: any[], inputs?: Record<string, any> | null}} LogEntry
 */

/**
 * `log` holds the latest entries, oldest first. `newest` is the whole of the last one, so that a roll is drawn at once.
 * @typedef {Api.CampaignOverview & {version: string, log: LogEntry[], newest?: LogEntry}} Journal
 */

/** How many changes are on their way, such as a heavy roll. */
export const pendingChanges = new Store(0);

export const journal = new Store(/** @type {Journal | null} */ (null));

/** The dialog that is open. The shell draws it, so that it outlives the row or the scene that it was opened from. */
export const journalDialog = new Store(/** @type {import("../lib/ui.js").View} */ (null));

export const closeDialog = () => journalDialog.set(null);

followJournal(async (version, campaign) => {
  if (version === journal.value?.version) return;
  const [overview, log] = await Promise.all([
    get("journal", { campaign }),
    get("journal/log", { campaign, last: LOG_PAGE }),
  ]);
  const id = log.at(-1)?.id;
  // Another device may have undone it by now, which the next update shows.
  const newest = id ? await get("journal/entry", { campaign, id }).catch(() => undefined) : undefined;
  if (journal.value && journal.value.campaign !== campaign) {
    closeDialog();
    // The entry that the page shows belongs to the campaign that is left.
    if (route.value[0] === "play") go("play");
  }
  shownCampaign.set(campaign);
  journal.set({ ...overview, log, newest, version });
});

/**
 * The key of a draft that belongs to the campaign that is shown.
 * @param {string} field
 */
export const draftKey = (field) => draftPrefixOf(shownCampaign.value) + field;

/**
 * As `useDraft`, for a field of the campaign. While it holds text, the page stays in this campaign.
 * @template T
 * @param {string} field
 * @param {T} saved
 */
export function useCampaignDraft(field, saved) {
  useStore(shownCampaign);
  return useDraft(draftKey(field), saved);
}

/**
 * Calls a route that changes the journal, and gives its answer once the page shows the change.
 * @template {keyof Api.PostAnswers} Path
 * @param {Path} path
 * @param {unknown} [body]
 * @param {string} [campaign] By default the one that is shown.
 */
export async function change(path, body, campaign = shownCampaign.value) {
  pendingChanges.set(pendingChanges.value + 1);
  try {
    return await post(path, body, { query: { campaign } });
  } finally {
    await refresh();
    pendingChanges.set(pendingChanges.value - 1);
  }
}

/**
 * As `change`, but a refusal is shown in a toast and gives `undefined`.
 * @template {keyof Api.PostAnswers} Path
 * @param {Path} path
 * @param {unknown} [body]
 * @param {string} [campaign]
 * @returns {Promise<Api.PostAnswers[Path] | undefined>}
 */
export const attempt = (path, body, campaign) =>
  change(path, body, campaign).catch((error) => void toastError(error));

/**
 * Whether an entry's name is a target that can be rolled again.
 * @param {LogEntry} entry
 */
export const isRoll = ({ kind }) => kind === "roll" || kind === "event";
