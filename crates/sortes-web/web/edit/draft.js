// A table while it is being edited. Drafts are never changed in place, so undo keeps old ones and rows know when to redraw.
import { draftOf as keptUnder } from "../lib/drafts.js";
import { Store, useStore } from "../lib/store.js";
import { useLayoutEffect, useMemo } from "../lib/ui.js";

const MOST_UNDOS = 200;
/** Storing a larger draft at each key would slow typing down. Leaving it still asks first. */
const MOST_KEPT_ENTRIES = 2000;

/** @import {DraftEntry, DraftField, DraftLink, TableDraft} from "../lib/api-types.js" */

/** @typedef {Pick<DraftLink, "to"> & Partial<DraftLink>} Link */
/** @typedef {DraftField} Field */
/** @typedef {Omit<DraftEntry, "links" | "fields"> & {key: number, links: Link[], fields: Field[]}} Entry Its key is its own for as long as it is on the page. */
/** @typedef {"even" | "ranges" | "weights"} Mode */
/** @typedef {Omit<TableDraft, "links" | "entries"> & {mode: Mode, links: Link[], entries: Entry[]}} Draft */

/** Above any place in a table, which is the key of a saved entry, and above the keys of a draft kept from earlier. */
let lastKey = Date.now() * 1000;

/** @returns {Entry} */
export const newEntry = (text = "") => ({
  key: ++lastKey,
  from: null,
  text,
  is_template: false,
  range: "",
  weight: "",
  description: "",
  fields: [],
  tags: [],
  links: [],
  again: 0,
  distinct: false,
  disabled: false,
  secret: false,
});

/** @returns {Draft} */
export const newDraft = () => ({
  mode: "even",
  name: "",
  title: "",
  description: "",
  dice: "",
  is_event_focus: false,
  rolls_twice: false,
  deck: false,
  overlap: false,
  secret_columns: [],
  links: [],
  entries: [newEntry(), newEntry(), newEntry()],
});

/** @param {Pick<Entry, "weight" | "disabled">} entry */
const isHeavy = ({ weight, disabled }) => !disabled && Number(weight) > 1;

/**
 * @param {TableDraft} table
 * @returns {Draft}
 */
export function draftOf(table) {
  const hasRanges = table.entries.some(({ range }) => range);
  const usesWeights = hasRanges
    ? table.entries.some(isHeavy) && !table.is_event_focus
    : table.entries.some(({ weight }) => weight && weight !== "1");
  const mode = usesWeights ? "weights" : hasRanges || table.dice ? "ranges" : "even";
  return {
    ...table,
    mode,
    entries: table.entries.map((entry, key) => ({ ...entry, fields: entry.fields ?? [], key })),
  };
}

/**
 * The entries that count: a new row with nothing in it does not.
 * @param {Draft} draft
 */
export const filledEntries = ({ entries }) =>
  entries.filter(
    ({ from, text, links, again, description, fields }) =>
      from !== null || text.trim() || links.length || again || description || fields.length,
  );

/**
 * The draft as the server takes it.
 * @param {Draft} draft
 */
export function tableOf(draft) {
  const { mode, ...table } = draft;
  // Ranges that weights had set aside would come back unseen when the last weight falls to 1.
  const dropsRanges = mode === "weights" && (draft.is_event_focus || !draft.entries.some(isHeavy));
  const entries = filledEntries(draft).map(({ key, ...entry }) =>
    dropsRanges ? { ...entry, range: "" } : entry,
  );
  return { ...table, dice: dropsRanges ? "" : table.dice, entries };
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
const commonDivisor = (a, b) => (b === 0 ? a : commonDivisor(b, a % b));

/**
 * The smallest whole weights that give these fractions; in thousandths where those would be unwieldy.
 * @param {string[]} fractions
 */
function weightsOf(fractions) {
  const terms = fractions.map((fraction) => [...fraction.split("/").map(Number), 1]);
  let whole = 1;
  for (const [, parts] of terms)
    whole = whole > 1e6 || parts > 1e6 ? Infinity : (whole / commonDivisor(whole, parts)) * parts;
  return terms.map(([part, parts]) =>
    Math.max(1, Math.round((part / parts) * (whole > 1e6 ? 1000 : whole)) || 1),
  );
}

/**
 * The same entries rolled another way, with the same odds where that way can say them.
 * @param {Draft} draft
 * @param {Mode} mode
 * @param {Map<number, string>} chances By the key of each entry that counts.
 * @returns {Draft}
 */
export function withMode(draft, mode, chances) {
  const weights = weightsOf(draft.entries.map(({ key }) => chances.get(key) ?? "0"));
  let last = 0;
  const entries = draft.entries.map((entry, index) => {
    const isOff = entry.weight.trim() === "0";
    const weight = isOff ? "0" : mode === "weights" ? String(weights[index]) : "";
    if (mode !== "ranges" || isOff || entry.disabled || !chances.has(entry.key))
      return { ...entry, weight, range: "" };
    const first = last + 1;
    last += weights[index];
    return { ...entry, weight, range: first === last ? String(last) : `${first}-${last}` };
  });
  return { ...draft, mode, dice: "", entries };
}

/**
 * The draft with only its ranges or only its weights, for a table in which the two disagree.
 * @param {Draft} draft
 * @param {"ranges" | "weights"} mode
 * @returns {Draft}
 */
export function keepingOnly(draft, mode) {
  const keep = (/** @type {Entry} */ entry) =>
    mode === "weights" ? { ...entry, range: "" } : { ...entry, weight: entry.weight === "0" ? "0" : "" };
  return { ...draft, mode, dice: mode === "ranges" ? draft.dice : "", entries: draft.entries.map(keep) };
}

/**
 * The draft as an edit of a newer version of its table. An entry is found there by the text that it had, or else by
 * its place.
 * @param {Draft} draft
 * @param {{entries: {text: string}[]}} old
 * @param {{entries: {text: string}[]}} latest
 * @returns {Draft}
 */
export function rebased(draft, old, latest) {
  /** @type {Map<string, number[]>} */
  const places = new Map();
  for (const [place, { text }] of latest.entries.entries())
    places.get(text)?.push(place) ?? places.set(text, [place]);
  const byText = old.entries.map(({ text }) => places.get(text)?.shift());
  const free = new Set([...places.values()].flat());
  const moved = byText.map((place, index) => place ?? (free.has(index) ? index : null));
  return {
    ...draft,
    entries: draft.entries.map((entry) => ({
      ...entry,
      from: entry.from === null ? null : moved[entry.from],
    })),
  };
}

/** @typedef {{draft: Draft, opened?: import("../lib/api-types.js").OpenedTable}} Kept A draft, and the table that it started from. */

/**
 * The unsaved changes of a page, which outlive a reload and a killed tab.
 * @param {string} page
 * @returns {Store<Kept | undefined>}
 */
export const keptFor = (page) => keptUnder(`edit/${page}`);

/**
 * A draft with its past.
 * @extends {Store<Draft>}
 */
export class Editing extends Store {
  /** @type {Draft[]} */
  #past = [];
  #lastField = "";

  /**
   * @param {Draft} saved
   * @param {Store<Kept | undefined>} kept Where this browser keeps its unsaved changes.
   */
  constructor(saved, kept) {
    super(kept.value?.draft ?? saved);
    this.saved = saved;
    this.kept = kept;
  }

  /** @returns {Draft} */
  get draft() {
    return this.value;
  }

  get isChanged() {
    return this.draft !== this.saved;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {string} [field] Changes to one field in a row are undone together.
   */
  change(changes, field = "") {
    if (!field || field !== this.#lastField) this.#past = [...this.#past.slice(-MOST_UNDOS), this.draft];
    this.#lastField = field;
    this.set({ ...this.draft, ...changes });
  }

  /**
   * @param {number} key
   * @param {Partial<Entry>} changes
   */
  changeEntry(key, changes) {
    const entries = this.draft.entries.map((entry) => (entry.key === key ? { ...entry, ...changes } : entry));
    this.change({ entries }, changes.links ? "" : `${key} ${Object.keys(changes)}`);
  }

  /**
   * Removes entries at a place, and puts others there.
   * @param {number} place
   * @param {number} count
   * @param {Entry[]} entries
   */
  splice(place, count, ...entries) {
    this.change({ entries: this.draft.entries.toSpliced(place, count, ...entries) });
  }

  undo() {
    this.#lastField = "";
    this.set(this.#past.pop() ?? this.draft);
  }

  /**
   * Starts again from what is saved.
   * @param {Draft} saved
   * @param {Draft} [draft] What was typed meanwhile.
   */
  restart(saved, draft = saved) {
    this.#past = [];
    this.#lastField = "";
    this.saved = saved;
    this.set(draft);
  }

  /** To be called before the page is left, once its changes are saved or given up. */
  forget() {
    this.kept.set(undefined);
  }
}

/**
 * @param {string} page
 * @param {Kept["opened"]} [opened] None for a new table.
 */
export function useEditing(page, opened) {
  const editing = useMemo(() => new Editing(opened ? draftOf(opened.table) : newDraft(), keptFor(page)), []);
  const draft = useStore(editing);
  useLayoutEffect(() => {
    const isKept = editing.isChanged && draft.entries.length <= MOST_KEPT_ENTRIES;
    editing.kept.set(isKept ? { draft, opened } : undefined);
  }, [draft, opened]);
  return editing;
}
