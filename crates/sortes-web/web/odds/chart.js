import { post, useLoaded } from "../lib/api.js";
import { formatNumber, formatPercent, language } from "../lib/i18n.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { fractionValue } from "../lib/text.js";
import { classes, html, useMemo, useState } from "../lib/ui.js";
import { Button, Checkbox, SelectField } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { usePaged } from "../results/paged.js";
import { inline } from "../results/shapes.js";
import { fieldLabel, listLabel } from "../results/words.js";
import { t } from "./words.js";

const SAMPLE_SIZE = 10_000;
const SLOW_MILLISECONDS = 600;
/** A longer fraction tells a reader nothing that the percentage does not. */
const LONGEST_FRACTION = 11;

/** @typedef {import("../lib/api-types.js").OddsReport} Odds */

/**
 * The odds of a target, with what can be chosen about them.
 * @param {object} props
 * @param {{name: string}} props.target The body of `POST /api/odds`.
 * @param {string[]} [props.fields] The fields of a structured generator.
 * @param {boolean} [props.hasLinks]
 * @param {unknown} [props.version] When it changes, the odds are counted again.
 */
export function OddsPanel({ target, fields = [], hasLinks, version }) {
  const [field, setField] = useState(fields[0] ?? "");
  const [deep, setDeep] = useState(false);
  const [sampled, setSampled] = useState("");
  const question = { ...target, field: field || undefined, deep };
  const key = JSON.stringify(question);
  const sample = sampled === key ? SAMPLE_SIZE : undefined;
  const [cancelled, setCancelled] = useState("");
  const isCancelled = cancelled === key;
  const inputs = [key, sample, version, useStore(catalog).version, isCancelled];
  const count = async (/** @type {AbortSignal} */ signal) =>
    isCancelled ? undefined : { key, odds: await post("odds", { ...question, sample }, { signal }) };
  const { value: counted, problems, isLoading } = useLoaded(count, inputs, 100);
  // A count may take long, and the last chart must not pass for the answer to another question.
  const value = counted?.key === key ? counted.odds : undefined;
  const keys = Object.fromEntries(fields.map((name) => [name, true]));
  const pathLabel = (/** @type {string} */ path) =>
    path
      .split(".")
      .map((key) => fieldLabel(key, keys))
      .join(" › ");
  const choices = [...fields.map((name) => [name, pathLabel(name)]), ["", t("whole")]];
  const isPastLimit = !isLoading && problems?.some(({ code }) => code === "odds-limit");
  return html`
    <div class=${classes("odds stack", isLoading && value && "stale")} aria-busy=${isLoading}>
      ${fields.length > 0 && html`<${SelectField} label=${t("field")} choices=${choices} value=${field} onValue=${setField} />`}
      ${hasLinks && html`<${Checkbox} label=${t("deep")} checked=${deep} onChecked=${setDeep} />`}
      ${deep && html`<small>${t("deepHint")}</small>`}
      ${
        isPastLimit
          ? html`
            <p>${t(fields.length > 0 && !field ? "tooMany" : "tooManyWhole")}</p>
            <div><${Button} icon="chart" onClick=${() => setSampled(key)}>${t("sample", { count: SAMPLE_SIZE })}<//></div>`
          : html`<${Problems} problems=${isLoading ? [] : problems} />`
      }
      ${isCancelled && html`<div><${Button} icon="chart" onClick=${() => setCancelled("")}>${t("countAgain")}<//></div>`}
      ${isLoading && !isCancelled && html`<${Counting} hasChart=${Boolean(value)} onCancel=${() => setCancelled(key)} />`}
      ${value && html`<${Chart} odds=${value} />`}
    </div>`;
}

/**
 * Says that odds are being counted, and offers to cancel once that has taken a moment.
 * @param {{hasChart: boolean, onCancel: () => void}} props
 */
function Counting({ hasChart, onCancel }) {
  const isSlow = !useLoaded(async () => {}, [], SLOW_MILLISECONDS).isLoading;
  if (hasChart && !isSlow) return null;
  return html`
    <p class="row">
      <span class="muted">${t("counting")}</span>
      ${isSlow && html`<${Button} onClick=${onCancel}>${t("cancel")}<//>`}
    </p>`;
}

/**
 * The engine's note, which is made of English sentences, in the page's language.
 * @param {string} note
 */
function worded(note) {
  if (language() === "en") return note;
  const signs = /** @type {const} */ ([
    ["Exploding", "exploding"],
    ["as written", "asWritten"],
    ["twice", "rolledTwice"],
  ]);
  return signs.flatMap(([sign, key]) => (note.includes(sign) ? t(key) : [])).join(" ");
}

/** @param {Odds} odds */
function rowsOf({ outcomes, rest }) {
  const rows = outcomes.map((outcome) => ({ ...outcome, share: fractionValue(outcome.chance), atLeast: 0 }));
  const areNumbers = rows.every(({ value, table }) => typeof value === "number" && !table);
  // What is not listed, such as the tail of exploding dice, lies above what is.
  let above = fractionValue(rest);
  for (const row of rows.toReversed()) {
    above += row.share;
    row.atLeast = Math.min(1, above);
  }
  return { rows, areNumbers, most: rows.reduce((most, { share }) => Math.max(most, share), 0) };
}

/** @param {{odds: Odds}} props */
function Chart({ odds }) {
  const { rows, areNumbers, most } = useMemo(() => rowsOf(odds), [odds]);
  const [shown, more] = usePaged(rows, 100);
  const isWordy = shown.some(({ value }) => inline(value).length > 80);
  const tableTitle = (/** @type {string} */ name) => {
    const item = catalog.value.items.find((candidate) => candidate.name === name);
    return item ? titleOf(item) : listLabel(name);
  };
  const detail = (/** @type {(typeof rows)[number]} */ { chance, interval }) =>
    interval
      ? interval.map(formatPercent).join(" – ")
      : odds.exact && chance.length <= LONGEST_FRACTION && chance;
  return html`
    <p class="row">
      <span class="chip accent">${odds.exact ? t("exact") : t("estimate", { count: SAMPLE_SIZE })}</span>
      <span class="chip">${t("outcomes", { count: rows.length })}</span>
      ${odds.mean && html`<span class="chip">${t("mean", { mean: formatNumber(fractionValue(odds.mean)) })}</span>`}
      ${odds.rest !== "0" && html`<span class="chip">${t("rest", { chance: formatPercent(fractionValue(odds.rest)) })}</span>`}
    </p>
    ${odds.note && html`<small>${worded(odds.note)}</small>`}
    ${areNumbers && rows.length > 30 && html`<${Curve} rows=${rows} most=${most} />`}
    <table class=${classes("chart", areNumbers && "numbers", isWordy && "wordy")}>
      <thead>
        <tr>
          <th>${t("outcome")}</th><th colspan="2" class="number">${t("chance")}</th>
          ${areNumbers && html`<th class="number">${t("atLeast")}</th>`}
        </tr>
      </thead>
      <tbody>
        ${shown.map(
          (row, index) => html`
            ${row.table && row.table !== shown[index - 1]?.table && html`<tr><th colspan="3" class="eyebrow">${tableTitle(row.table)}</th></tr>`}
            <tr>
              <th scope="row">${inline(row.value) || t("empty")} </th>
              <td class="bar"><span style=${{ width: `${(100 * row.share) / most}%` }}></span></td>
              <td class="number">${formatPercent(row.share)} <small>${detail(row)}</small></td>
              ${areNumbers && html`<td class="number muted">${formatPercent(row.atLeast)}</td>`}
            </tr>`,
        )}
      </tbody>
    </table>
    ${more}`;
}

/**
 * The shape of a distribution that is too long to take in from its rows.
 * @param {{rows: {value: unknown, share: number}[], most: number}} props
 */
const Curve = ({ rows, most }) => html`
  <svg class="curve" viewBox="0 0 ${rows.length} 1" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 1${rows.map(({ share }) => `V${(1 - share / most).toFixed(3)}h1`).join("")}V1z" />
  </svg>
  <small class="curve-ends" aria-hidden="true"><span>${rows[0].value}</span><span>${rows.at(-1)?.value}</span></small>`;
