// A table while it is being edited. Drafts are never changed in place, so undo keeps old ones and rows know when to redraw.
import { Store, useStore } from "../lib/store.js";
import { useMemo } from "../lib/ui.js";

const MOST_UNDOS = 200;

/**
 * @typedef {object} Link
 * @property {string} to
 * @property {string | null} [target] The full name of the list, table or generator that it leads to.
 * @property {string | null} [times]
 * @property {string | null} [dice]
 * @property {number} [modifier]
 * @property {boolean} [distinct]
 * @property {number | null} [chance]
 */

/**
 * @typedef {object} Entry
 * @property {number} key Its own for as long as it is on the page.
 * @property {number | null} from Its place in the saved table, by which it keeps all that is not shown here.
 * @property {string} text
 * @property {boolean} is_template
 * @property {string} range
 * @property {string} weight
 * @property {string} description
 * @property {Link[]} links
 * @property {number} again
 * @property {boolean} distinct
 * @property {boolean} disabled
 */

/** @typedef {"even" | "ranges" | "weights"} Mode */

/**
 * @typedef {object} Draft
 * @property {Mode} mode
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string} dice
 * @property {boolean} is_event_focus
 * @property {boolean} rolls_twice
 * @property {boolean} deck
 * @property {boolean} overlap
 * @property {Link[]} links
 * @property {Entry[]} entries
 */

/** @typedef {Omit<Draft, "mode">} Table As the server gives it. */

/** Above any place in a table, which is the key of a saved entry. */
let lastKey = 2 ** 32;

/** @returns {Entry} */
export const newEntry = (text = "") => ({
  key: ++lastKey,
  from: null,
  text,
  is_template: false,
  range: "",
  weight: "",
  description: "",
  links: [],
  again: 0,
  distinct: false,
  disabled: false,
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
  links: [],
  entries: [newEntry(), newEntry(), newEntry()],
});

/** @param {Entry} entry */
const isHeavy = ({ weight, disabled }) => !disabled && Number(weight) > 1;

/**
 * @param {Table} table
 * @returns {Draft}
 */
export function draftOf(table) {
  const hasRanges = table.entries.some(({ range }) => range);
  const usesWeights = hasRanges
    ? table.entries.some(isHeavy) && !table.is_event_focus
    : table.entries.some(({ weight }) => weight && weight !== "1");
  const mode = usesWeights ? "weights" : hasRanges || table.dice ? "ranges" : "even";
  return { ...table, mode, entries: table.entries.map((entry, key) => ({ ...entry, key })) };
}

/**
 * The entries that count: a new row with nothing in it does not.
 * @param {Draft} draft
 */
export const filledEntries = ({ entries }) =>
  entries.filter(
    ({ from, text, links, again, description }) =>
      from !== null || text.trim() || links.length || again || description,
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
 * The draft as an edit of a newer version of its table. An entry is found there by the text that it had, or else by
 * its place.
 * @param {Draft} draft
 * @param {Table} old
 * @param {Table} latest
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

/**
 * A draft with its past.
 * @extends {Store<Draft>}
 */
export class Editing extends Store {
  /** @type {Draft[]} */
  #past = [];
  #lastField = "";

  /** @param {Draft} draft */
  constructor(draft) {
    super(draft);
    this.saved = draft;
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
    [this.#past, this.#lastField, this.saved] = [[], "", saved];
    this.set(draft);
  }
}

/** @param {() => Draft} start */
export function useEditing(start) {
  const editing = useMemo(() => new Editing(start()), []);
  useStore(editing);
  return editing;
}
