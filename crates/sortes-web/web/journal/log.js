import { get, useLoaded } from "../lib/api.js";
import { formatTime } from "../lib/i18n.js";
import { href } from "../lib/router.js";
import { titleOf } from "../lib/session.js";
import { html, useState } from "../lib/ui.js";
import { Button, SearchField } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { Markdown } from "./markdown.js";
import { EditNoteButton, NoteForm } from "./notes.js";
import { SceneTest } from "./scenes.js";
import { LOG_PAGE } from "./store.js";
import { t } from "./words.js";

/** @import {Journal, LogEntry} from "./store.js" */

/**
 * The latest entries that hold the words, newest first.
 * @param {string} words
 * @param {number} pages
 */
async function loadLog(words, pages) {
  /** @type {LogEntry[]} */
  const entries = [];
  for (let page = 0; page < pages && entries.length === page * LOG_PAGE; page++) {
    entries.push(
      ...(await get("journal/log", { words, last: LOG_PAGE, before: entries.at(-1)?.id })).toReversed(),
    );
  }
  return entries;
}

/** @param {{journal: Journal}} props */
export function Log({ journal }) {
  const [words, setWords] = useState("");
  const [pages, setPages] = useState(1);
  const isLatest = !words.trim() && pages === 1;
  const found = useLoaded(
    async () => (isLatest ? null : loadLog(words, pages)),
    [words, pages, journal.version],
    120,
  );
  const entries = (!isLatest && found.value) || journal.log.toReversed();
  const search = (/** @type {string} */ typed) => {
    setWords(typed);
    setPages(1);
  };
  return html`
    <div class="stack tight">
      <${NoteForm} />
      ${journal.log.length > 0 && html`<${SearchField} label=${t("searchLog")} value=${words} onValue=${search} />`}
      <${Problems} problems=${found.problems} />
      <ol class="records" aria-label=${t("log")}>
        ${entries.map((entry) => html`<li key=${entry.id} class="logged-${entry.kind}"><${Logged} entry=${entry} /></li>`)}
      </ol>
      ${entries.length === 0 && html`<p class="empty">${t(words ? "noMatch" : "emptyLog")}</p>`}
      ${entries.length === pages * LOG_PAGE && html`<${Button} look="quiet" onClick=${() => setPages(pages + 1)}>${t("earlier")}<//>`}
    </div>`;
}

/** @param {LogEntry} entry */
export function headingOf(entry) {
  if (entry.kind === "note") return t("note");
  if (entry.kind === "end-scene") return t("sceneEnded");
  return entry.kind === "scene" ? t("scene", { number: entry.scene ?? "" }) : titleOf(entry);
}

/** @param {{entry: LogEntry}} props */
function Logged({ entry }) {
  const [result] = entry.results;
  const event = result?.random_event;
  /** @type {Record<string, () => import("../lib/ui.js").View>} */
  const bodies = {
    scene: () =>
      html`<h3 class="wraps">${entry.title}</h3><${SceneTest} scene=${result} />${event && html`<p class="lines">${excerptOf(entry.text.replace(/.*/, ""))}</p>`}`,
    "end-scene": () =>
      html`<${Markdown} text=${entry.text} />${result?.chaos && html`<span class="chip">${t("chaos", result)}</span>`}`,
    note: () => html`<${Markdown} text=${entry.text} />`,
  };
  const body = bodies[entry.kind];
  return html`
    <div class="row single">
      <a class="heading clip" href=${href("play", entry.name, String(entry.id))}>${headingOf(entry)}</a>
      ${entry.kept && html`<span class="kept-mark" role="img" aria-label=${t("isKept")}><${Icon} name="bookmark" /></span>`}
      <time datetime=${entry.time}>${formatTime(entry.time)}</time>
      ${["note", "end-scene"].includes(entry.kind) && html`<${EditNoteButton} id=${entry.id} kind=${entry.kind} />`}
    </div>
    ${entry.question && html`<p class="question">${entry.question}</p>`}
    ${body ? body() : html`<p class="excerpt">${excerptOf(entry.text)}</p>`}`;
}

/**
 * A result's text without the frames, padding and wrapping that only suit a terminal.
 * @param {string} text
 */
export const excerptOf = (text) =>
  text
    .split("\n")
    .map((line) =>
      line
        .replace(/[\u2500-\u257f]/g, " ")
        .replace(/\s{2,}/g, "\u2002")
        .trim(),
    )
    .filter(Boolean)
    .join("\n")
    .replace(/(?<=.{55})\n(?=\p{Ll})/gu, " ");
