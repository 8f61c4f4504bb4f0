// The Markdown of a note, as elements. Nothing in it is ever parsed as HTML.
import { html } from "../lib/ui.js";

/** @import {View} from "../lib/ui.js" */

/** Each kind of mark within a line, in the order in which they are tried. @type {[RegExp, (...parts: string[]) => View][]} */
const MARKS = [
  [/\\([!-/:-@[-`{-~])/, (sign) => sign],
  [/`([^`]+)`/, (code) => html`<code>${code}</code>`],
  [/\[\[(?:[^[\]|]+\|)?([^[\]]+)\]\]/, (name) => html`<span class="wiki-link">${name}</span>`],
  [
    /\[([^[\]]+)\]\((https?:\/\/[^\s()]+)\)/,
    (text, address) => html`<a href=${address} target="_blank" rel="noreferrer">${text}</a>`,
  ],
  [/\*\*(\S(?:.{0,999}?\S)?)\*\*/, (text) => html`<strong>${inline(text)}</strong>`],
  [/~~(\S(?:.{0,999}?\S)?)~~/, (text) => html`<s>${inline(text)}</s>`],
  [/\*([^\s*](?:[^*]*[^\s*])?)\*/, (text) => html`<em>${inline(text)}</em>`],
  [/(?<![\p{L}\p{N}])_([^\s_](?:[^_]*[^\s_])?)_(?![\p{L}\p{N}])/u, (text) => html`<em>${inline(text)}</em>`],
];
const ANY_MARK = new RegExp(MARKS.map(([pattern]) => pattern.source).join("|"), "gu");

/**
 * @param {string} text
 * @returns {View[]}
 */
function inline(text) {
  const parts = [];
  let end = 0;
  for (const { 0: marked, index } of text.matchAll(ANY_MARK)) {
    const [pattern, draw] = MARKS.find(([candidate]) => candidate.exec(marked)?.[0] === marked) ?? [];
    parts.push(text.slice(end, index), draw?.(...(pattern?.exec(marked)?.slice(1) ?? [])) ?? marked);
    end = index + marked.length;
  }
  return [...parts, text.slice(end)];
}

const FENCE = /^```[^\n]*\n([\s\S]*?)\n```$/m;
const ITEM = /^(\s*)([-*+]|\d+[.)]) +(.*)/;

/** @param {string} line */
function drawLine(line) {
  const [, indent, marker, item] = ITEM.exec(line) ?? [];
  if (marker) {
    const style = { marginLeft: `${Math.min(indent.length, 12) / 2}em` };
    return html`<p class="item" style=${style}><span>${/\d/.test(marker) ? marker : "•"}</span><span>${inline(item)}</span></p>`;
  }
  if (/^#{1,6} /.test(line)) return html`<p><strong>${inline(line.replace(/^#+ +/, ""))}</strong></p>`;
  if (line.startsWith(">")) return html`<blockquote>${inline(line.replace(/^> ?/, ""))}</blockquote>`;
  return html`<p>${inline(line)}</p>`;
}

/** @param {{text: string}} props */
export function Markdown({ text }) {
  // Splitting puts the content of each fenced block at an odd index.
  const draw = (/** @type {string} */ part, /** @type {number} */ index) =>
    index % 2 === 1 ? html`<pre>${part}</pre>` : part.trim().split("\n").map(drawLine);
  return html`<div class="markdown">${text.split(FENCE).map(draw)}</div>`;
}
