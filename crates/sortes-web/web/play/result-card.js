import { PrintButton } from "../journal/booklet.js";
import { KeepButton } from "../journal/kept.js";
import { get, useLoaded } from "../lib/api.js";
import { html } from "../lib/ui.js";
import { Button, IconButton } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { copyText } from "../parts/toast.js";
import { passagesBeyond } from "../results/layout-text.js";
import { usePaged } from "../results/paged.js";
import { Tools } from "../results/part.js";
import { mayBePerson } from "../results/person.js";
import { ResultView } from "../results/result.js";
import { inline, isCharacter, isDice, isMap, isRecord, isTable } from "../results/shapes.js";
import { AddCharacter } from "./add-character.js";
import { PartTools } from "./part-tools.js";
import { PlayersButton } from "./players-view.js";
import { t } from "./words.js";

/** @import {Journal, LogEntry} from "../journal/store.js" */

/**
 * A whole entry of the log, if there is an id.
 * @param {number | undefined} id
 * @param {Journal} journal
 * @returns {ReturnType<typeof useLoaded<LogEntry | null>>}
 */
export function useEntry(id, { newest, version }) {
  const known = id === newest?.id ? newest : undefined;
  const loaded = useLoaded(async () => known ?? (id ? get("journal/entry", { id }) : null), [id, version]);
  return known ? { value: known, isLoading: false } : loaded;
}

/**
 * Whether a generator's layout says more than its fields, so that paper needs the layout. A sheet shows both.
 * @param {LogEntry} entry
 */
function printsAsText({ results, text }) {
  const [first] = results;
  const hasFields = isRecord(first) && mayBePerson(first) && !isTable(first) && !isCharacter(first);
  return hasFields && passagesBeyond(text, results).length > 0;
}

/**
 * One of an entry's results, as a part of it.
 * @param {LogEntry} entry
 * @param {number} index
 * @returns {import("../results/part.js").Part}
 */
function rowOf({ id, results }, index) {
  const isSingle = results.length === 1;
  return {
    path: isSingle ? "" : String(index + 1),
    label: isSingle ? "" : t("resultNumber", { number: index + 1 }),
    tools: ({ path, label }) => html`<${PartTools} id=${id} path=${path} label=${label} />`,
  };
}

/** @param {{entry: LogEntry & {problems?: import("../lib/api.js").Problem[]}, locks?: import("../results/locks.js").Locks}} props */
export function ResultCard({ entry, locks }) {
  const [results, more] = usePaged(entry.results, 20);
  const request = entry.inputs?.request ?? {};
  const isSingle = entry.results.length === 1;
  const texts = isSingle ? [entry.text] : entry.text.split("\n\n");
  const draw = (/** @type {any} */ result, /** @type {number} */ index) => {
    if (entry.kind === "ask") return html`<${Answer} question=${entry.question} result=${result} />`;
    const part = rowOf(entry, index);
    // The only result of an entry is worked on by its fields or cells, if it has any.
    const hasOwnTools = !isSingle || !isRecord(result) || isTable(result) || isDice(result);
    return html`
      ${hasOwnTools && html`<div class="part-head"><span class="eyebrow">${part.path}</span><${Tools} part=${part} /></div>`}
      <${ResultView} result=${result} part=${part} text=${texts.length === entry.results.length ? texts[index] : undefined} locks=${isSingle ? locks : undefined} request=${request} />`;
  };
  const isDrawn = ["roll", "ask", "event"].includes(entry.kind);
  return html`
    <article class="card result" data-entry=${entry.id} aria-label=${t("result")}>
      <div key=${`${entry.id} ${entry.seed}`} class="result-body">
        ${isDrawn ? results.map((result, index) => html`<div class="one-result">${draw(result, index)}</div>`) : html`<p class="said">${entry.text}</p>`}
        ${more}
      </div>
      ${isDrawn && printsAsText(entry) && html`<pre class="printed-text">${entry.text}</pre>`}
      <${Problems} problems=${entry.problems} />
      ${request.count > entry.results.length && html`<p class="notice warning">${t("short", { count: entry.results.length })}</p>`}
      <${Actions} entry=${entry} />
      <p class="provenance">
        ${[entry.seed && t("seedIs", { seed: entry.seed }), ...entry.attributions.map(inline)].filter(Boolean).join(" · ")}
      </p>
    </article>`;
}

/** @param {{question: string | null, result: Record<string, any>}} props */
const Answer = ({ question, result: { answer, roll, random_event: event } }) => html`
  ${question && html`<p class="question">${question}</p>`}
  <div class="entry">
    <p class="answer grow">${answer}</p>
    <span class="roll"><small>1d100</small><b>${roll}</b></span>
  </div>
  ${
    event &&
    html`<div class="random-event">
      <p class="eyebrow"><${Icon} name="spark" />${t("randomEvent")}</p>
      <${ResultView} result=${event} />
    </div>`
  }`;

/** @param {{entry: LogEntry}} props */
function Actions({ entry }) {
  const { id, results } = entry;
  const [first] = results;
  const name = entry.question ?? (typeof first?.name === "string" ? first.name : undefined);
  const canBeCharacter = entry.kind === "roll" && results.length === 1 && mayBePerson(first);
  return html`
    <div class="result-actions" aria-live="off">
      <${KeepButton} entry=${entry} name=${name} />
      ${canBeCharacter && html`<${AddCharacter} result=${first} />`}
      ${isMap(first) && html`<${Button} look="quiet" icon="download" onClick=${() => download("journal/map", { id })}>${t("saveMap")}<//>`}
      <div class="result-tools">
        <${PlayersButton} id=${id} />
        <${IconButton} icon="copy" label=${t("copy")} onClick=${() => copyText(entry.text)} />
        ${isCharacter(first) ? html`<${IconButton} icon="print" label=${t("print")} onClick=${() => print()} />` : html`<${PrintButton} id=${id} />`}
      </div>
    </div>`;
}
