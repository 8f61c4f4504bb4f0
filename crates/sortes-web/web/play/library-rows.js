// Turns the catalog into the flat rows that the library shows.
import { language } from "../lib/i18n.js";
import { titleOf } from "../lib/session.js";
import { fold, matcher } from "../lib/text.js";
import { labelOf } from "../results/words.js";
import { t } from "./words.js";

/** @import {Item} from "../lib/session.js" */
/** @typedef {{key: string, depth: number, item: Item, detail?: string, choice?: string}} ItemRow */
/** @typedef {{key: string, depth: number, label: string, count: number, isOpen: boolean}} FolderRow */
/** @typedef {{label: string, count: number, startsOpen: boolean, folders: Map<string, Folder>, items: Item[]}} Folder */

/** With more tables than this, the user's folders start closed. */
const FEW_TABLES = 40;

/**
 * The items that can be rolled by name, in the order of their titles, each with its text to search.
 * @param {Item[]} items
 */
export function indexOf(items) {
  const generators = new Set(items.filter(({ kind }) => kind === "generator").map(({ name }) => name));
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return items
    .filter(({ kind, name }) => kind === "generator" || !generators.has(name))
    .sort((a, b) => compare(titleOf(a), titleOf(b)))
    .map((item) => ({
      item,
      title: fold(titleOf(item)),
      text: fold([item.title, item.name, ...item.folder].join(" ")),
    }));
}

/** @typedef {ReturnType<typeof indexOf>} Index */

/**
 * @param {string} label
 * @param {boolean} startsOpen
 * @returns {Folder}
 */
const newFolder = (label, startsOpen) => ({ label, count: 0, startsOpen, folders: new Map(), items: [] });

/**
 * @param {Index} index
 * @param {string[]} favourites
 * @param {Set<string>} toggled The keys of the folders that the user opened or closed.
 */
export function folderRows(index, favourites, toggled) {
  const roots = {
    favourites: newFolder(t("favourites"), true),
    yours: newFolder(t("yours"), true),
    builtin: newFolder(t("builtin"), true),
  };
  const areFew = index.filter(({ item }) => !item.builtin && !item.is_part).length <= FEW_TABLES;
  const starred = new Set(favourites);
  /** @type {(root: Folder, path: [string, boolean][], item: Item) => void} */
  const file = (root, path, item) => {
    let folder = root;
    for (const [label, startsOpen] of path) {
      if (!item.is_part || folder.label === t("parts")) folder.count++;
      const inner = folder.folders.get(label) ?? newFolder(label, startsOpen);
      folder.folders.set(label, inner);
      folder = inner;
    }
    folder.count++;
    folder.items.push(item);
  };
  for (const { item } of index) {
    /** @type {[string, boolean][]} */
    const path = item.folder.map((label) => [label, areFew && !item.builtin]);
    /** @type {[string, boolean][]} */
    const parts = item.is_part ? [[t("parts"), false]] : [];
    if (starred.has(item.name)) file(roots.favourites, [], item);
    if (item.builtin) file(roots.builtin, item.is_part ? [...parts, ...path] : [], item);
    else file(roots.yours, [...path, ...parts], item);
  }
  /** @type {(ItemRow | FolderRow)[]} */
  const rows = [];
  const { compare } = new Intl.Collator(language(), { numeric: true });
  /** @type {(folder: Folder, key: string, depth: number) => void} */
  const list = ({ label, count, startsOpen, folders, items }, key, depth) => {
    const isOpen = startsOpen !== toggled.has(key);
    rows.push({ key, depth, label, count, isOpen });
    if (!isOpen) return;
    for (const row of disambiguate(items.map((item) => ({ key: `${key}:${item.name}`, depth, item }))))
      rows.push(row);
    for (const name of [...folders.keys()].sort(compare))
      list(/** @type {Folder} */ (folders.get(name)), `${key}/${name}`, depth + 1);
  };
  for (const [key, root] of Object.entries(roots)) {
    if (root.items.length + root.folders.size > 0) list(root, key, 0);
  }
  return rows;
}

/**
 * The items that the query names, best first: by the whole name, the title, or the end of the name.
 * @param {Index} index
 * @param {string} query
 */
export function exactlyNamed(index, query) {
  const typed = fold(query.trim());
  const fitting = index.filter(({ item }) => !item.is_part);
  const byTitleOrEnd = (/** @type {Index} */ rows) => [
    ...rows.filter(({ title }) => title === typed),
    ...rows.filter(({ item }) => fold(item.name).endsWith(`.${typed}`)),
  ];
  const named = [
    ...index.filter(({ item }) => fold(item.name) === typed),
    ...byTitleOrEnd(fitting.filter(({ item }) => !item.builtin)),
    ...fitting.filter(({ item }) => item.name === `table.${typed}`),
    ...byTitleOrEnd(fitting),
  ];
  return [...new Set(named.map(({ item }) => item))];
}

/**
 * The items that the query names; those whose names hold its words; the generators that can be set to it; their parts;
 * and what the server found by entries.
 * @param {Index} index
 * @param {string} query
 * @param {{name: string, entry: string | null}[]} found
 * @returns {ItemRow[]}
 */
export function searchRows(index, query, found) {
  const matches = matcher(query);
  const start = fold(query.trim());
  const excerpts = new Map(found.map(({ name, entry }) => [name, entry ?? undefined]));
  const exact = new Set(exactlyNamed(index, query));
  const rowOf = (/** @type {Item} */ item) => ({ key: item.name, depth: 0, item });
  /** @type {ItemRow[][]} */
  const [starting, holding, settable, parts, byEntry] = [[], [], [], [], []];
  for (const { item, title, text } of index.filter(({ item }) => !exact.has(item))) {
    const excerpt = excerpts.get(item.name);
    if (matches(text))
      (item.is_part ? parts : title.startsWith(start) ? starting : holding).push(rowOf(item));
    else if (excerpt && item.kind === "generator")
      (item.is_part ? parts : settable).push({ ...rowOf(item), detail: labelOf(excerpt), choice: excerpt });
    else if (excerpts.has(item.name)) byEntry.push({ ...rowOf(item), detail: excerpt });
  }
  return disambiguate([[...exact].map(rowOf), starting, holding, settable, parts, byEntry].flat());
}

/**
 * Shows the names of rows that share a title, as the many "Feature" tables of one book do.
 * @param {ItemRow[]} rows
 */
function disambiguate(rows) {
  const counts = new Map();
  for (const { item } of rows) counts.set(titleOf(item), (counts.get(titleOf(item)) ?? 0) + 1);
  // The end of a long name is the part that differs.
  const endOf = (/** @type {Item} */ { name }) => name.split(".").slice(-3).join(" › ");
  return rows.map((row) => (counts.get(titleOf(row.item)) > 1 ? { ...row, detail: endOf(row.item) } : row));
}
