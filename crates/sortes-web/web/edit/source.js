// A file as text, beside its problems and some of its results.
import { get, post, problemsOf, useLoaded } from "../lib/api.js";
import { draftOf } from "../lib/drafts.js";
import { go } from "../lib/router.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState, withValue } from "../lib/ui.js";
import { IconButton, SelectField } from "../parts/controls.js";
import { toast } from "../parts/toast.js";
import { tell } from "../problems/tell.js";
import { ResultView } from "../results/result.js";
import { CopyBuiltin, Delete } from "./actions.js";
import { download, ExportButton } from "./export.js";
import { fileName, LinkButton, Unopened } from "./frame.js";
import { CHECK_PAUSE_MILLISECONDS, useLatest } from "./review.js";
import { SavingFrame, unlessGone, useActions, write } from "./saving.js";
import { t } from "./words.js";

/** @import {Problem} from "../lib/api.js" */
/** @import {OpenedSource as Opened} from "../lib/api-types.js" */

const MOST_PROBLEMS = 50;

/**
 * @param {string} file
 * @param {string} [name]
 */
const open = (file, name) => get("edit/source", { file, name });

/**
 * The unsaved text of a file, with the version that it started from. It outlives a reload and a killed tab.
 * @param {string} [file] None for a new one.
 * @returns {import("../lib/store.js").Store<{text: string, opened?: Opened} | undefined>}
 */
const keptFor = (file = "") => draftOf(`edit/source/${file}`);

/** @param {{file: string, name?: string}} props */
export function SourcePage({ file, name }) {
  const { value, problems } = useLoaded(
    async () => keptFor(file).value?.opened ?? open(file, name),
    [file, name],
  );
  return value
    ? html`<${SourceEditor} first=${value} firstName=${name} />`
    : html`<${Unopened} problems=${problems} />`;
}

/** @param {{name: string}} props */
export function GeneratorPage({ name }) {
  const [file] = useState(
    () => catalog.value.items.find((item) => item.name === name && item.kind === "generator")?.file,
  );
  const problem = { severity: "error", code: "unknown-generator", message: t("noSuchGenerator", { name }) };
  return file
    ? html`<${SourcePage} file=${file} name=${name} />`
    : html`<${Unopened} problems=${[problem]} />`;
}

/**
 * Puts the caret at a place, a few lines below the top.
 * @param {HTMLTextAreaElement | null} area
 * @param {number} line
 */
function reveal(area, line, column = 1) {
  if (!area) return;
  const offset = area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  area.setSelectionRange(offset, offset);
  area.scrollTop = Math.max(0, line - 4) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

/** @param {{text: string, onText: (text: string) => void, area: {current: HTMLTextAreaElement | null}}} props */
function Code({ text, onText, area }) {
  const gutter = useRef(/** @type {HTMLElement | null} */ (null));
  const lines = text.split("\n").length;
  const numbers = useMemo(() => Array.from({ length: lines }, (_, index) => index + 1).join("\n"), [lines]);
  const follow = () =>
    gutter.current?.style.setProperty("translate", `0 ${-(area.current?.scrollTop ?? 0)}px`);
  return html`
    <div class="code">
      <div aria-hidden="true"><pre ref=${gutter}>${numbers}</pre></div>
      <textarea ref=${area} aria-label=${t("source")} wrap="off" spellcheck=${false} autocapitalize="off" autocomplete="off"
        value=${text} onInput=${withValue(onText)} onScroll=${follow} />
    </div>`;
}

/** @param {{first?: Opened, firstName?: string}} props */
export function SourceEditor({ first, firstName }) {
  const [opened, setOpened] = useState(first);
  const [example] = useState(() => exampleGenerator());
  const kept = keptFor(first?.file);
  const [text, setText] = useState(kept.value?.text ?? first?.text ?? example);
  const [name, setName] = useState(firstName);
  const [seed, setSeed] = useState(1);
  const { items, version } = useStore(catalog);
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const action = useActions();
  const isChanged = text !== (opened?.text ?? example);
  const show = (/** @type {Opened} */ latest) => {
    setOpened(latest);
    setText(latest.text);
  };
  const forget = () => kept.set(undefined);
  useLayoutEffect(() => kept.set(isChanged ? { text, opened } : undefined), [text, opened]);
  useLayoutEffect(() => reveal(area.current, first?.line ?? 1), []);
  useEffect(() => {
    if (!opened) return;
    let isWanted = true;
    const follow = (/** @type {Opened} */ latest) => {
      if (!isWanted) return;
      // The text area knows of a key that was pressed before the page is drawn again.
      if (latest.version !== opened.version && area.current?.value === opened.text) show(latest);
      else if (latest.changed_original !== opened.changed_original)
        setOpened({ ...opened, changed_original: latest.changed_original });
    };
    open(opened.file).then(follow, () => {});
    return () => {
      isWanted = false;
    };
  }, [version, isChanged, opened]);

  const ask = () =>
    post("edit/source/review", { file: opened?.file, text, name, seed: String(seed) }).catch((error) => ({
      file: "",
      problems: problemsOf(error),
      names: [],
      name: null,
      samples: [],
    }));
  const review = useLatest(ask, [text, name, seed, version], isChanged ? CHECK_PAUSE_MILLISECONDS : 0);
  const store = async (/** @type {Opened | null | undefined} */ onto) => {
    const saved = await write("edit/source/save", { file: onto?.file, version: onto?.version, text, name });
    toast(t("saved"));
    /** @type {Opened} */
    const latest = { origin: "own", line: 1, changed_original: null, ...saved, text };
    if (saved.file === opened?.file) return setOpened(latest);
    forget();
    const typed = area.current?.value ?? text;
    if (typed !== text) keptFor(saved.file).set({ text: typed, opened: latest });
    go("edit", "source", saved.file, saved.name ?? "");
  };
  const save = () => action.run(() => store(opened));
  const reopen = () => open(opened?.file ?? "");
  const discard = async () => {
    if (!opened) return setText(example);
    const latest = await unlessGone(reopen());
    forget();
    if (latest) show(latest);
    else go("edit");
  };

  const item = items.findLast((item) => item.file === opened?.file && item.name === (review?.name ?? name));
  const tools = html`
    ${
      item &&
      html`<${LinkButton} icon="die" to=${["play", item.name]}>${t("play")}<//>
      <${ExportButton} name=${item.name} isGenerator=${item.kind === "generator"} isChanged=${isChanged} />`
    }
    ${item && item.kind !== "generator" && html`<${LinkButton} icon="pencil" to=${["edit", "table", item.name]}>${t("tableEditor")}<//>`}`;
  const problem = (/** @type {Problem} */ found) => {
    const { severity, file, line, column } = found;
    const { message, hint } = tell(found, { inSource: true });
    const goThere = () => {
      area.current?.focus();
      reveal(area.current, line ?? 1, column ?? 1);
    };
    return html`
      <li class="notice ${severity}">
        <p>${message}</p>${hint && html`<p class="muted">${hint}</p>`}
        ${line && file === review?.file ? html`<button type="button" class="to-line" onClick=${goThere}>${t("toLine", { line: String(line) })}</button>` : file && html`<p class="mono">${fileName(file)}</p>`}
      </li>`;
  };
  const conflict = {
    onReplace: () => action.run(async () => store(await unlessGone(reopen()))),
    onDiscard: () => action.run(discard),
    onCopy: () => download({ name: fileName(opened?.file ?? ""), text }),
    copyLabel: t("downloadMine"),
  };
  return html`
    <${SavingFrame} inSource class="wide" title=${item ? titleOf(item) : opened ? fileName(opened.file) : t("newGenerator")}
      ...${{ opened, action, isChanged, tools, conflict }} onSave=${save} onLeave=${forget}
      eyebrow=${[t("source"), opened && fileName(opened.file)].filter(Boolean).join(" · ")}>
      <div class="halves source">
        <div class="stack">
          <${Code} text=${text} onText=${setText} area=${area} />
          <div class="row">
            ${
              opened?.origin === "builtin" &&
              item &&
              html`<${CopyBuiltin} name=${item.name} page=${item.kind === "generator" ? "generator" : "table"}
              edited=${() => ({ text })} onCopied=${forget} />`
            }
            ${opened?.origin === "own" && html`<${Delete} label=${t("deleteFile")} what=${{ file: opened.file }} version=${opened.version} isChanged=${isChanged} onDeleted=${forget} />`}
          </div>
        </div>
        <div class="stack">
          <section class="stack tight" aria-label=${t("problems")}>
            <h2 class="eyebrow" aria-live="polite">${(review && (review.problems.length > 0 ? t("problemCount", { count: review.problems.length }) : t("noProblems"))) || t("checking")}</h2>
            ${review && review.problems.length > 0 && html`<ul class="problems">${review.problems.slice(0, MOST_PROBLEMS).map(problem)}</ul>`}
          </section>
          ${
            review?.name &&
            html`<section class="stack tight" aria-label=${t("samples")}>
              <div class="row ends single">
                <${SelectField} class="grow" label=${t("samples")} choices=${[...new Set(review.names)].map((name) => [name, name])} value=${review.name} onValue=${setName} />
                <${IconButton} icon="redo" label=${t("otherSamples")} data-repeats onClick=${() => setSeed(seed + 1)} />
              </div>
              ${review.samples.map((/** @type {unknown} */ result) => html`<div class="card sample"><${ResultView} result=${result} /></div>`)}
            </section>`
          }
        </div>
      </div>
    <//>`;
}

const exampleGenerator = () => `lists:
  inn-beasts: [${t("exampleBeasts")}]

generators:
  inn:
    title: ${t("exampleTitle")}
    fields:
      ${t("exampleSign")}: "${t("exampleArticle")} {{ pick('inn-beasts')|title }}"
      ${t("exampleRooms")}: "{{ roll('2d6') }}"
`;
