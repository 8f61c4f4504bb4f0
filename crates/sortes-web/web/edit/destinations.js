// What links can lead to. Only the server knows where a link leads: the page gives each destination its title.
import { journal } from "../journal/store.js";
import { catalog, titleOf } from "../lib/session.js";
import { Store } from "../lib/store.js";
import { fold } from "../lib/text.js";
import { listLabel } from "../results/words.js";
import { fileName } from "./frame.js";
import { t } from "./words.js";

/** @import {Item} from "../lib/session.js" */
/** @import {Link} from "./draft.js" */
/** @import {Destination} from "../lib/api-types.js" */

/** @typedef {{key: string, destination: Destination, title: string, detail: string, folded: string, item?: Item}} Choice */

const STANDARD_LISTS = /** @type {const} */ (["Characters", "Threads", "Features"]);
const PC_LISTS = /** @type {const} */ (["PC NPCs", "PC Threads"]);

/** Where the links of the table on the page led at its last check, by their text. */
export const reached = new Store(/** @type {Map<string, Destination | null>} */ (new Map()));

/**
 * What a roll would reach through a link once its table is saved.
 * @param {Link} link
 */
export const destinationOf = ({ to, reaches, ticked }) =>
  !ticked && reached.value.has(to) ? reached.value.get(to) : reaches;

/**
 * The same for all links to one thing.
 * @param {Destination | null | undefined} destination
 */
export function keyOf(destination) {
  if (!destination) return "";
  if ("adventure_list" in destination) return destination.adventure_list.toLowerCase();
  return [destination.kind, destination.name, destination.file].join("\n");
}

/** @type {WeakMap<Item[], Map<string, Choice>>} */
const indexes = new WeakMap();

/** Every list, table and generator by its key, the user's own first. */
export function itemChoices() {
  const { items } = catalog.value;
  const known = indexes.get(items);
  if (known) return known;
  /** @type {Map<string, Choice>} */
  const index = new Map();
  for (const item of items.toSorted((a, b) => Number(a.builtin) - Number(b.builtin))) {
    const kind = item.is_event_focus ? "eventFocusTable" : item.kind === "table" ? "meaningTable" : item.kind;
    const detail = [t(kind), ...(item.builtin ? [t("builtin")] : [item.name, fileName(item.file)])].join(
      " · ",
    );
    const destination = { name: item.name, kind: item.kind, file: item.file };
    const key = keyOf(destination);
    const title = titleOf(item);
    index.set(key, { key, destination, title, detail, folded: fold(`${title} ${item.name}`), item });
  }
  indexes.set(items, index);
  return index;
}

/** @returns {Choice[]} */
export function adventureChoices() {
  const lists = journal.value?.lists ?? [];
  const same = (/** @type {string} */ a, /** @type {string} */ b) => a.toLowerCase() === b.toLowerCase();
  const custom = lists.filter(({ name, custom }) => custom && !PC_LISTS.some((pc) => same(pc, name)));
  const choice = (/** @type {string} */ adventure_list, title = adventure_list) => {
    const count = lists.find(({ name }) => same(name, adventure_list))?.entries.filter(Boolean).length;
    const detail = count === undefined ? t("noSuchList") : t("entryCount", { count });
    const destination = { adventure_list };
    return {
      key: keyOf(destination),
      destination,
      title,
      detail,
      folded: fold(`${title} ${adventure_list}`),
    };
  };
  return [
    ...STANDARD_LISTS.map((name) => choice(name, listLabel(name))),
    ...custom.map(({ name }) => choice(name)),
    ...PC_LISTS.map((name) => choice(name, t(name))),
  ];
}

/** @param {Destination | null | undefined} destination */
export function choiceOf(destination) {
  const key = keyOf(destination);
  if (!key) return undefined;
  return itemChoices().get(key) ?? adventureChoices().find((list) => list.key === key);
}

/**
 * The link of a tick. The server writes it so that it leads there and nowhere else.
 * @param {Destination} destination
 * @returns {Link}
 */
export const tickedLink = (destination) => ({
  to: "name" in destination ? destination.name : destination.adventure_list,
  reaches: destination,
  ticked: true,
});
