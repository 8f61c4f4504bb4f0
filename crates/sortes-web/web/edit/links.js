// The two pickers that choose links.
import { journal } from "../journal/store.js";
import { catalog } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { matcher } from "../lib/text.js";
import { html, useMemo, useState } from "../lib/ui.js";
import { Button, Checkbox, SearchField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Tabs } from "../parts/tabs.js";
import { WindowedList } from "../parts/windowed-list.js";
import { adventureChoices, destinationOf, itemChoices, keyOf, reached, tickedLink } from "./destinations.js";
import { LinkChips } from "./link-chips.js";
import { t } from "./words.js";

/** @import {Item} from "../lib/session.js" */
/** @import {Choice} from "./destinations.js" */
/** @import {Link} from "./draft.js" */

/** @typedef {{links: Link[], onLinks: (links: Link[]) => void}} Linking */

/** @param {Linking & {choices: Choice[], label: string}} props */
function Choices({ choices, label, links, onLinks }) {
  useStore(reached);
  const [query, setQuery] = useState("");
  const rows = useMemo(() => {
    const matches = matcher(query);
    return choices.filter(({ folded }) => matches(folded));
  }, [choices, query]);
  const draw = (/** @type {Choice} */ { key, destination, title, detail }) => {
    const isOther = (/** @type {Link} */ other) => keyOf(destinationOf(other)) !== key;
    const isTicked = !links.every(isOther);
    return html`
      <label class="checkbox link-choice">
        <input type="checkbox" checked=${isTicked} onChange=${() => onLinks(isTicked ? links.filter(isOther) : [...links, tickedLink(destination)])} />
        <span class="grow"><span class="clip">${title}</span> <small class="clip">${detail}</small></span>
      </label>`;
  };
  return html`
    <div class="stack tight link-choices">
      <${SearchField} label=${t("search")} value=${query} onValue=${setQuery} />
      <p role="status" class=${rows.length > 0 ? "visually-hidden" : "empty"}>${rows.length > 0 ? t("matches", { count: rows.length }) : t("noMatch")}</p>
      <${WindowedList} class="grow" label=${label} rows=${rows} rowHeight=${3} resetOn=${query} draw=${draw}
        keyOf=${(/** @type {Choice} */ { key }) => key} />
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
  const [linked] = useState(() => new Set(links.map((link) => keyOf(destinationOf(link)))));
  return useMemo(() => {
    const all = [...itemChoices().values()];
    const isLinked = (/** @type {Choice} */ { key }) => linked.has(key);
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
