import { PasteYours } from "../edit/frame.js";
import { attempt } from "../journal/store.js";
import { get, useLoaded } from "../lib/api.js";
import { formatNumber } from "../lib/i18n.js";
import { href } from "../lib/router.js";
import { catalog, session, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { classes, html, onSubmit, useMemo, useState } from "../lib/ui.js";
import { Button, IconButton, SearchField } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { toastError } from "../parts/toast.js";
import { WindowedList } from "../parts/windowed-list.js";
import { keyOfLabel } from "../results/words.js";
import { exactlyNamed, folderRows, indexOf, searchRows } from "./library-rows.js";
import { roll, setUp, setupOf } from "./rolling.js";
import { TogetherButton } from "./together.js";
import { t } from "./words.js";

/** @import {FolderRow, ItemRow} from "./library-rows.js" */

const COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];
/** Enough to offer a roll; the server reads the notation. */
const LOOKS_LIKE_DICE = /^[({\d\s+*-]*d[\d%f({]([^a-z]|$|[a-z]{1,3}\b|[a-z]{1,3}\d)/i;

/**
 * What an item is, in a few words.
 * @param {import("../lib/session.js").Item} item
 */
export const summaryOf = ({ kind, dice, entries, is_event_focus }) =>
  [t(is_event_focus ? "eventFocus" : kind), dice, entries !== null && t("entryCount", { count: entries })]
    .filter(Boolean)
    .join(" · ");

/**
 * What the server finds by entries and by the choices of a state, which it knows by their English keys.
 * @param {string} words
 */
async function find(words) {
  const queries = words.length > 2 ? [words, keyOfLabel(words) ?? words] : [];
  const answers = await Promise.all([...new Set(queries)].map((query) => get("search", { words: query })));
  return answers.flat();
}

/**
 * Rolls a row's item, set to the choice that it was found by.
 * @param {ItemRow} row
 */
async function rollRow({ item: { name }, choice }) {
  if (choice) {
    const { state } = await get("target", { name });
    const declared = state.find(({ choices }) => choices.includes(choice));
    if (declared) setUp(name, { state: { ...setupOf(name).state, [declared.name]: choice } });
  }
  await roll(name);
}

/** @param {{current?: string}} props */
export function LibraryPane({ current }) {
  const { items, version } = useStore(catalog);
  const favourites = useStore(session)?.favourites ?? [];
  const [query, setQuery] = useState("");
  const [toggled, setToggled] = useState(/** @type {Set<string>} */ (new Set()));
  const words = query.trim();
  const { value: search } = useLoaded(
    async () => ({ words, found: await find(words) }),
    [words, version],
    200,
  );
  const found = search?.words === words ? search.found : undefined;
  const index = useMemo(() => indexOf(items), [items]);
  const rows = useMemo(
    () => (words ? searchRows(index, words, found ?? []) : folderRows(index, favourites, toggled)),
    [index, words, found, favourites.join("\n"), toggled],
  );
  const isDice = LOOKS_LIKE_DICE.test(words) && !items.some(({ name }) => name === words);
  const rollFirst = async () => {
    if (!words) return;
    if (isDice) return roll(words);
    // Enter may come before the server has answered.
    const isSettled = found || exactlyNamed(index, words).length > 0;
    const [first] = /** @type {ItemRow[]} */ (isSettled ? rows : searchRows(index, words, await find(words)));
    if (first) await rollRow(first);
  };
  const toggle = (/** @type {string} */ key) => {
    const next = new Set(toggled);
    if (!next.delete(key)) next.add(key);
    setToggled(next);
  };
  const draw = (/** @type {ItemRow | FolderRow} */ row) =>
    "item" in row
      ? html`<${LibraryItem} row=${row} isCurrent=${row.item.name === current} isFavourite=${favourites.includes(row.item.name)} />`
      : html`<${LibraryFolder} row=${row} onClick=${() => toggle(row.key)} />`;
  return html`
    <section class="pane library" aria-label=${t("library")}>
      <form role="search" onSubmit=${onSubmit(() => rollFirst().catch(toastError))}><${SearchField} label=${t("search")} value=${query} onValue=${setQuery} /></form>
      ${
        isDice
          ? html`<${Button} look="primary" icon="die" onClick=${rollFirst}><span class="clip">${t("rollIt", { title: words })}</span><//>`
          : html`<div class="dice-tray" role="group" aria-label=${t("dice")}>
              ${COMMON_DICE.map((dice) => html`<button type="button" onClick=${() => roll(dice)}>${dice}</button>`)}
            </div>`
      }
      ${!words && items.every(({ builtin }) => builtin) && html`<${PasteYours} />`}
      <p role="status" class=${rows.length > 0 || isDice || !words ? "visually-hidden" : "empty"}>
        ${words && (rows.length > 0 ? t("matches", { count: rows.length }) : t("noMatch"))}
      </p>
      <${WindowedList} class="grow" label=${t("library")} rows=${rows} rowHeight=${2.875} resetOn=${words}
        keyOf=${(/** @type {ItemRow} */ row) => row.key} draw=${draw} />
      <${TogetherButton} />
      <a class="button" href=${href("edit", "new")}><${Icon} name="plus" />${t("newTable")}</a>
    </section>`;
}

/** @param {number} depth */
const indent = (depth) => ({ paddingLeft: `${Math.min(depth, 4) * 0.75}rem` });

/** @param {{row: FolderRow, onClick: () => void}} props */
const LibraryFolder = ({ row: { label, count, depth, isOpen }, onClick }) => html`
  <button type="button" class="library-folder" style=${indent(depth)} aria-expanded=${isOpen} onClick=${onClick}>
    <${Icon} name=${isOpen ? "down" : "next"} />
    <span class=${classes("grow clip", depth === 0 && "eyebrow")}>${label}</span>
    <small>${formatNumber(count)}</small>
  </button>`;

/** @param {{row: ItemRow, isCurrent: boolean, isFavourite: boolean}} props */
function LibraryItem({ row, isCurrent, isFavourite }) {
  const { item, depth, detail } = row;
  const title = titleOf(item);
  return html`
    <div class=${classes("library-item", isCurrent && "current")} style=${indent(depth)}>
      <button type="button" class="grow" onClick=${() => rollRow(row).catch(toastError)}>
        <span class="clip">${title}</span>
        <small class="clip">${detail ?? (item.kind === "generator" && item.description ? item.description : summaryOf(item))}</small>
      </button>
      <${IconButton} icon="star" class="star" label=${t("favourite", { title })} aria-pressed=${isFavourite}
        onClick=${() => attempt("favourites", { name: item.name, favourite: !isFavourite })} />
      <a class="icon-button" href=${href("play", item.name)} aria-label=${t("openIt", { title })} title=${t("openIt", { title })}>
        <${Icon} name="next" />
      </a>
    </div>`;
}
