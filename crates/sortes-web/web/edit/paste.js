// Lines pasted into a row of the table editor.
import { post } from "../lib/api.js";
import { toastError } from "../parts/toast.js";
import { filledEntries, newEntry } from "./draft.js";

/** @import {Editing, Entry} from "./draft.js" */

/** A lone line is read only if it starts as a row does: `1-3 Wolves` or `4. Bears`, but not `3 goblins`. */
const ROW_START = /^\s*\d+(\s*[-–—]\s*\d+|[.)])\s/;

/**
 * Makes an entry of each line that is pasted into an empty row, and gives them the ranges that the lines start with.
 * @param {ClipboardEvent} event
 * @param {{editing: Editing, entry: Entry, place: number, part: string}} row
 */
export function pasteRows(event, { editing, entry, place, part }) {
  const text = event.clipboardData?.getData("text") ?? "";
  const [first = "", ...others] = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (entry.text || (others.length === 0 && !ROW_START.test(first))) return;
  event.preventDefault();
  // The lines go in as they are first, so that a failed request loses none, and Undo comes back to them.
  const lines = [{ ...entry, text: first }, ...others.map((line) => newEntry(line))];
  editing.splice(place, 1, ...lines);
  if (part !== "list")
    post("edit/rows", { text }).then((read) => takeRanges(editing, lines, read), toastError);
}

/**
 * @param {Editing} editing
 * @param {Entry[]} lines
 * @param {import("../lib/api-types.js").PastedRows} read
 */
function takeRanges(editing, lines, { title, dice, rows }) {
  const { draft } = editing;
  const place = draft.entries.indexOf(lines[0]);
  const isUntouched = lines.every((line, index) => draft.entries[place + index] === line);
  if (rows.length === 0 || !isUntouched) return;
  const isAlone = filledEntries(draft).length === lines.length;
  const isNumbering = rows.every(({ totals }) => totals === 1);
  // Among other entries, the table is rolled as before wherever that can say the same odds.
  const staysAsItIs = !isAlone && (draft.mode === "weights" || isNumbering);
  const mode = staysAsItIs ? draft.mode : "ranges";
  const entries = rows.map(({ range, totals, text }, index) => ({
    ...(index === 0 ? lines[0] : newEntry()),
    text,
    range: mode === "ranges" ? range : "",
    weight: mode === "weights" ? String(totals) : "",
  }));
  editing.change({
    mode,
    title: draft.title || (title ?? ""),
    dice: isAlone && dice ? dice : draft.dice,
    entries: draft.entries.toSpliced(place, lines.length, ...entries),
  });
}
