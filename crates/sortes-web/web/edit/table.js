// The table editor.
import { get, useLoaded } from "../lib/api.js";
import { go } from "../lib/router.js";
import { catalog } from "../lib/session.js";
import { Store, useStore } from "../lib/store.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { OddsPanel } from "../odds/chart.js";
import { Button, IconButton } from "../parts/controls.js";
import { Tabs } from "../parts/tabs.js";
import { toast } from "../parts/toast.js";
import { CopyBuiltin, Delete, Rename } from "./actions.js";
import { draftOf, filledEntries, keptFor, newDraft, rebased, tableOf, useEditing } from "./draft.js";
import { Entries, Rolling, TableProblems } from "./entries.js";
import { ExportButton } from "./export.js";
import { fileName, LinkButton, Unopened } from "./frame.js";
import { LinkedTables } from "./links.js";
import { useReview } from "./review.js";
import { SavingFrame, unlessGone, useActions, write } from "./saving.js";
import { DraftField, Kind, Switches } from "./settings.js";
import { t } from "./words.js";

/** @import {OpenedTable as Opened} from "../lib/api-types.js" */
/** @import {Draft} from "./draft.js" */

/** It outlives the page, which a new name replaces. */
const lastSave = new Store({ name: "", with_dead_links: /** @type {string[]} */ ([]) });

/** @param {string} name */
const open = (name) => get("edit/table", { name });

/** @param {string} [name] None for a new table. */
const pageOf = (name) => (name ? `table/${name}` : "blank");

/**
 * The table as it was when its unsaved changes were made, if there are any: it may have changed or gone since.
 * @param {string} name
 */
async function resume(name) {
  const kept = keptFor(pageOf(name)).value?.opened;
  if (kept) return kept;
  const opened = await open(name);
  return keptFor(pageOf(opened.name)).value?.opened ?? opened;
}

/** @param {{name: string}} props */
export function TablePage({ name }) {
  const { value, problems } = useLoaded(() => resume(name), [name]);
  return value ? html`<${TableEditor} first=${value} />` : html`<${Unopened} problems=${problems} />`;
}

/**
 * A draft, and all the ways from it to the disk.
 * @param {Opened} [first] None for a new table.
 */
function useSaving(first) {
  const [opened, setOpened] = useState(first);
  const [isStale, setIsStale] = useState(false);
  const editing = useEditing(pageOf(first?.name), opened);
  const action = useActions();
  const show = (/** @type {Opened} */ latest, /** @type {Draft | undefined} */ typed = undefined) => {
    editing.restart(draftOf(latest.table), typed);
    setOpened(latest);
    setIsStale(false);
  };

  const { version } = useStore(catalog);
  useEffect(() => {
    if (!opened || action.isBusy) return;
    let isWanted = true;
    const follow = (/** @type {Opened | null} */ latest) => {
      if (!isWanted) return;
      if (latest && latest.version !== opened.version && !editing.isChanged) show(latest);
      else if (latest && latest.changed_original !== opened.changed_original)
        setOpened({ ...opened, changed_original: latest.changed_original });
      else setIsStale(latest?.version !== opened.version);
    };
    unlessGone(open(opened.name)).then(follow, () => {});
    return () => {
      isWanted = false;
    };
  }, [version, opened, action.isBusy]);

  /**
   * @param {Opened | null | undefined} onto
   * @param {Draft} draft
   */
  const store = async (onto, draft, as_new = onto?.origin === "outside") => {
    const before = editing.draft;
    const saved = await write("edit/save", {
      name: onto?.name,
      version: onto?.version,
      as_new,
      table: tableOf(draft),
    });
    lastSave.set(saved);
    toast(saved.updated.length > 0 ? t("savedAndUpdated", { count: saved.updated.length }) : t("saved"));
    const latest = await open(saved.name);
    const places = new Map(filledEntries(draft).map(({ key }, place) => [key, place]));
    const entries = editing.draft.entries.map((entry) => ({ ...entry, from: places.get(entry.key) ?? null }));
    const typedMeanwhile =
      editing.draft === before ? undefined : { ...editing.draft, name: latest.table.name, entries };
    if (latest.name === opened?.name) return show(latest, typedMeanwhile);
    editing.forget();
    if (typedMeanwhile) keptFor(pageOf(latest.name)).set({ draft: typedMeanwhile, opened: latest });
    go("edit", "table", latest.name);
  };
  const storeOnLatest = (/** @type {boolean} */ asNew) =>
    action.run(async () => {
      const latest = opened && (await unlessGone(open(opened.name)));
      const draft = rebased(
        editing.draft,
        opened?.table ?? editing.draft,
        latest?.table ?? { ...editing.draft, entries: [] },
      );
      await store(
        latest,
        asNew ? { ...draft, title: t("copyOf", { title: draft.title || draft.name }) } : draft,
        asNew,
      );
    });
  return {
    opened,
    editing,
    action,
    isStale,
    save: () => action.run(() => store(opened, editing.draft)),
    rename: (/** @type {string} */ name) => store(opened, { ...editing.draft, name }),
    saveAsNew: () => storeOnLatest(true),
    replace: () => storeOnLatest(false),
    discard: () =>
      action.run(async () => {
        const latest = opened && (await unlessGone(open(opened.name)));
        editing.forget();
        if (latest) show(latest);
        else if (opened) go("edit");
        else editing.restart(newDraft());
      }),
  };
}

/** @param {{first?: Opened}} props */
export function TableEditor({ first }) {
  const saving = useSaving(first);
  const { opened, editing, action } = saving;
  const { draft, isChanged } = editing;
  const [tab, setTab] = useState("entries");
  const review = useReview(draft, { name: opened?.name, version: opened?.version });
  const { name: savedName, with_dead_links } = useStore(lastSave);
  const isList = opened?.kind === "list";
  const hasLinks =
    draft.links.length > 0 || draft.entries.some(({ links, again }) => links.length > 0 || again > 0);
  const panels = {
    entries: () => html`
      <div class="title-and-rolling">
        <${DraftField} editing=${editing} field="title" placeholder=${opened?.name} autofocus=${!opened} />
        <${Rolling} ...${{ editing, review, isList }} />
      </div>
      <${TableProblems} editing=${editing} review=${review} />
      <${Entries} editing=${editing} review=${review} part=${isList ? "list" : "all"} />`,
    controls: () =>
      html`<${TableProblems} editing=${editing} review=${review} /><${Controls} saving=${saving} review=${review} />`,
    odds: () => html`
      ${isChanged && html`<p class="notice">${t("oddsOfSaved")}</p>`}
      <${OddsPanel} target=${{ name: opened?.name }} hasLinks=${hasLinks} />`,
  };
  const tabs = /** @type {(keyof typeof panels)[]} */ (["entries", "controls", ...(opened ? ["odds"] : [])]);
  const tools =
    opened &&
    html`
      <${LinkButton} icon="die" to=${["play", opened.name]}>${t("play")}<//>
      <${ExportButton} name=${opened.name} isChanged=${isChanged} />
      ${opened.origin !== "outside" && html`<${LinkButton} icon="code" to=${["edit", "source", opened.file, opened.name]}>${t("source")}<//>`}`;
  const buttons = html`<${IconButton} icon="undo" label=${t("undo")} data-repeats disabled=${!editing.canUndo} onClick=${() => editing.undo()} />`;
  const conflict = {
    onReplace: saving.replace,
    onDiscard: saving.discard,
    onCopy: saving.saveAsNew,
    copyLabel: t("keepBoth"),
  };
  const kind = isList ? "list" : draft.is_event_focus ? "eventFocusTable" : "meaningTable";
  return html`
    <${SavingFrame} title=${draft.title.trim() || opened?.name || t("newTable")}
      ...${{ opened, action, isChanged, tools, buttons, conflict }} onSave=${saving.save} onLeave=${() => editing.forget()}
      eyebrow=${`${t(kind)} · ${t("entryCount", { count: filledEntries(draft).length })}`}>
      ${saving.isStale && html`<p class="notice warning" role="status">${t("changedOnDisk")}</p>`}
      ${savedName === opened?.name && with_dead_links.length > 0 && html`<p class="notice warning" role="status">${t("notUpdated", { files: with_dead_links.map(fileName).join(", ") })}</p>`}
      <${Tabs} label=${t("editor")} tabs=${tabs.map((key) => [key, t(key)])} value=${tab} onValue=${setTab}>
        <div class="stack">${panels[/** @type {keyof typeof panels} */ (tab)]()}</div>
      <//>
    <//>`;
}

/** @param {{saving: ReturnType<typeof useSaving>, review: import("./review.js").Review}} props */
function Controls({ saving: { opened, editing, rename, saveAsNew }, review }) {
  const isList = opened?.kind === "list";
  const isBuiltin = opened?.origin === "builtin";
  const forget = () => editing.forget();
  return html`
    ${isList ? html`<p class="notice">${t("listNotice")}</p>` : html`<${LinkedTables} editing=${editing} review=${review} />`}
    <section class="card stack" aria-label=${t("about")}>
      <h2>${t("about")}</h2>
      ${!isList && html`<${Kind} editing=${editing} /><${Switches} editing=${editing} />`}
      <${DraftField} editing=${editing} field="description" rows=${2} />
    </section>
    ${
      opened &&
      html`<div class="row">
        ${!isBuiltin && html`<${Rename} name=${editing.draft.name} onName=${rename} />`}
        ${isBuiltin && html`<${CopyBuiltin} name=${opened.name} page="table" edited=${() => ({ table: tableOf(editing.draft) })} onCopied=${forget} />`}
        <${Button} icon="copy" onClick=${saveAsNew}>${t("saveAsNew")}<//>
        ${!isBuiltin && html`<${Delete} label=${t("delete")} what=${{ name: opened.name }} version=${opened.version} isChanged=${editing.isChanged} onDeleted=${forget} />`}
      </div>`
    }`;
}
