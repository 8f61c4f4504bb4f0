// Links as chips, and the two pickers that choose them.
import { journal } from "../journal/store.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { fold, matcher } from "../lib/text.js";
import { classes, html, useMemo, useState } from "../lib/ui.js";
import { Button, Checkbox, SearchField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Tabs } from "../parts/tabs.js";
import { WindowedList } from "../parts/windowed-list.js";
import { t } from "./words.js";

/** @import {Item} from "../lib/session.js" */
/** @import {Link} from "./draft.js" */

/** @typedef {{link: Link, title: string, detail: string, folded: string, item?: Item}} Choice */

const STANDARD_LISTS = /** @type {const} */ (["Characters", "Threads", "Features"]);
const PC_LISTS = /** @type {const} */ (["PC NPCs", "PC Threads"]);

/** @type {WeakMap<Item[], Map<string, Choice>>} */
const indexes = new WeakMap();

/** Each item by its name, the user's own first. As in a link, a table hides a generator of its name. */
export function itemChoices() {
  const { items } = catalog.value;
  const known = indexes.get(items);
  if (known) return known;
  /** @type {Map<string, Choice>} */
  const index = new Map();
  for (const item of items.toSorted((a, b) => Number(a.builtin) - Number(b.builtin))) {
    if (item.kind === "generator" && index.has(item.name)) continue;
    const kind = item.is_event_focus ? "eventFocusTable" : item.kind === "table" ? "meaningTable" : item.kind;
    const detail = [t(kind), item.builtin ? t("builtin") : item.name].join(" · ");
    const [link, title] = [{ to: item.name, target: item.name }, titleOf(item)];
    index.set(item.name, { link, title, detail, folded: fold(`${title} ${item.name}`), item });
  }
  indexes.set(items, index);
  return index;
}

/** @returns {Choice[]} */
function adventureChoices() {
  const lists = journal.value?.lists ?? [];
  const same = (/** @type {string} */ a, /** @type {string} */ b) => a.toLowerCase() === b.toLowerCase();
  const custom = lists.filter(({ name, custom }) => custom && !PC_LISTS.some((pc) => same(pc, name)));
  const choice = (/** @type {string} */ to, title = to) => {
    const count = lists.find(({ name }) => same(name, to))?.entries.filter(Boolean).length;
    const detail = count === undefined ? t("noSuchList") : t("entryCount", { count });
    return { link: { to }, title, detail, folded: fold(`${title} ${to}`) };
  };
  return [
    ...STANDARD_LISTS.map((name) => choice(name, t(name))),
    ...custom.map(({ name }) => choice(name)),
    ...PC_LISTS.map((name) => choice(name, t(name))),
  ];
}

/**
 * The same for all links to one thing.
 * @param {Link} link
 */
const identityOf = ({ to, target }) => (target ? `item ${target}` : `list ${to.toLowerCase()}`);

/** @param {Link} link */
const choiceOf = (link) =>
  link.target
    ? itemChoices().get(link.target)
    : adventureChoices().find((list) => identityOf(list.link) === identityOf(link));

/** @param {Link} link */
const optionsOf = ({ times, dice, modifier, chance }) =>
  [
    times && `× ${times}`,
    dice,
    modifier && (modifier > 0 ? `+${modifier}` : modifier),
    typeof chance === "number" && `${chance}%`,
  ]
    .filter(Boolean)
    .join(" ");

/**
 * Links in the order that they are followed.
 * @param {{links: Link[], onLinks?: (links: Link[]) => void}} props
 */
export function LinkChips({ links, onLinks }) {
  useStore(catalog);
  if (links.length === 0) return null;
  const chip = (/** @type {Link} */ link, /** @type {number} */ place) => {
    const choice = choiceOf(link);
    const title = choice?.title ?? link.to;
    const remove = (/** @type {Event} */ event) => {
      // The button is about to go, and the keyboard's place with it.
      const holder = /** @type {HTMLElement} */ (event.currentTarget).closest(".with-links");
      /** @type {HTMLElement | null | undefined} */ (holder?.querySelector(".add-links"))?.focus();
      onLinks?.(links.toSpliced(place, 1));
    };
    return html`
      <li class=${classes("chip link-chip", choice && "accent")}>
        <${Icon} name=${!choice ? "link" : choice.item ? "die" : "book"} />
        <span class="clip">${title}</span>${optionsOf(link) && html`<span class="link-options">${optionsOf(link)}</span>`}
        ${onLinks && html`<button type="button" aria-label=${t("removeLink", { title })} onClick=${remove}><${Icon} name="close" /></button>`}
      </li>`;
  };
  return html`<ol class="link-chips" aria-label=${t("links")}>${links.map(chip)}</ol>`;
}

/** @typedef {{links: Link[], onLinks: (links: Link[]) => void}} Linking */

/** @param {Linking & {choices: Choice[], label: string}} props */
function Choices({ choices, label, links, onLinks }) {
  const [query, setQuery] = useState("");
  const rows = useMemo(() => {
    const matches = matcher(query);
    return choices.filter(({ folded }) => matches(folded));
  }, [choices, query]);
  const draw = (/** @type {Choice} */ { link, title, detail }) => {
    const isOther = (/** @type {Link} */ other) => identityOf(other) !== identityOf(link);
    const isTicked = !links.every(isOther);
    return html`
      <label class="checkbox link-choice">
        <input type="checkbox" checked=${isTicked} onChange=${() => onLinks(isTicked ? links.filter(isOther) : [...links, link])} />
        <span class="grow"><span class="clip">${title}</span> <small class="clip">${detail}</small></span>
      </label>`;
  };
  return html`
    <div class="stack tight link-choices">
      <${SearchField} label=${t("search")} value=${query} onValue=${setQuery} />
      <p role="status" class=${rows.length > 0 ? "visually-hidden" : "empty"}>${rows.length > 0 ? t("matches", { count: rows.length }) : t("noMatch")}</p>
      <${WindowedList} class="grow" label=${label} rows=${rows} rowHeight=${3} resetOn=${query} draw=${draw}
        keyOf=${(/** @type {Choice} */ { link }) => identityOf(link)} />
    </div>`;
}

/**
 * Ticks count at once, so closing it in any way loses none.
 * @param {Linking & {title: string, onClose: () => void, children?: import("../lib/ui.js").View}} props
 */
function Picker({ title, links, onLinks, onClose, children }) {
  const footer = html`
    <div class="grow picked">${links.length > 0 ? html`<${LinkChips} ...${{ links, onLinks }} />` : html`<small>${t("noLinks")}</small>`}</div>
    <${Button} look="primary" class="add-links" onClick=${onClose}>${t("done")}<//>`;
  return html`<div class="picker with-links"><${Dialog} ...${{ title, onClose, footer }}>${children}<//></div>`;
}

const isAnything = () => true;
const isTable = (/** @type {Item} */ { kind }) => kind === "table";
const isMeaningTable = (/** @type {Item} */ item) => isTable(item) && !item.is_event_focus;

/**
 * What can be offered, with what is already linked on top.
 * @param {Link[]} links
 * @param {(item: Item) => boolean} isOffered
 */
function useTables(links, isOffered) {
  const { items } = useStore(catalog);
  const [linked] = useState(() => new Set(links.map(({ target }) => target)));
  return useMemo(() => {
    const all = [...itemChoices().values()];
    const isLinked = (/** @type {Choice} */ { link }) => linked.has(link.target);
    // The parts of the built-in generators would bury the tables.
    const isListed = (/** @type {Choice} */ { item }) =>
      item && isOffered(item) && !(item.builtin && item.is_part);
    return [...all.filter(isLinked), ...all.filter((choice) => !isLinked(choice) && isListed(choice))];
  }, [items, isOffered]);
}

/** @param {Linking & {text: string, onClose: () => void}} props */
export function EntryLinkPicker({ text, onClose, ...linking }) {
  const [tab, setTab] = useState("tables");
  useStore(journal);
  const [showsAll, setShowsAll] = useState(false);
  const tables = useTables(linking.links, showsAll ? isAnything : isTable);
  const tabs = [
    ["tables", t("tables")],
    ["adventureLists", t("adventureLists")],
  ];
  return html`
    <${Picker} title=${t("addLinks")} onClose=${onClose} ...${linking}>
      ${text && html`<p class="muted clip">${t("whenRolled", { text })}</p>`}
      <${Tabs} label=${t("linkTo")} tabs=${tabs} value=${tab} onValue=${setTab}>
        <${Choices} key=${tab} label=${t(tab === "tables" ? tab : "adventureLists")} ...${linking}
          choices=${tab === "tables" ? tables : adventureChoices()} />
        ${tab === "tables" && html`<${Checkbox} label=${t("showAll")} checked=${showsAll} onChecked=${setShowsAll} />`}
      <//>
    <//>`;
}

/** @param {Linking & {onClose: () => void, warning: import("../lib/ui.js").View}} props */
function TableLinkPicker({ onClose, warning, ...linking }) {
  const tables = useTables(linking.links, isMeaningTable);
  const choices = useMemo(
    () =>
      tables.map((choice) =>
        choice.item?.is_event_focus ? { ...choice, detail: t("skippedFocus") } : choice,
      ),
    [tables],
  );
  return html`
    <${Picker} title=${t("linkedTables")} onClose=${onClose} ...${linking}>
      ${warning}<${Choices} label=${t("tables")} choices=${choices} ...${linking} />
    <//>`;
}

/** @param {{editing: import("./draft.js").Editing, review: import("./review.js").Review}} props */
export function LinkedTables({ editing, review }) {
  const [isPicking, setIsPicking] = useState(false);
  const { links, is_event_focus } = editing.draft;
  const onLinks = (/** @type {Link[]} */ links) => editing.change({ links });
  const warning = () =>
    review.usesWeights &&
    !is_event_focus &&
    html`<p class="notice warning" role="status">${t("weightsSkip")}</p>`;
  return html`
    <section class="card stack tight with-links linked-tables" aria-label=${t("linkedTables")}>
      <h2>${t("linkedTables")}</h2>
      <p class="muted">${t("linkedTablesHint")}</p>
      ${warning()}
      <div class="row">
        <${LinkChips} links=${links} onLinks=${onLinks} />
        <${Button} icon="link" class="add-links" onClick=${() => setIsPicking(true)}>${t("chooseTables")}<//>
      </div>
      ${isPicking && html`<${TableLinkPicker} ...${{ links, onLinks }} warning=${warning()} onClose=${() => setIsPicking(false)} />`}
    </section>`;
}
