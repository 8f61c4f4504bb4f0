// Where editing starts: the ways to make a table, the user's tables, and the trash.
import { get, useLoaded } from "../lib/api.js";
import { formatTime } from "../lib/i18n.js";
import { useAction } from "../lib/once.js";
import { href } from "../lib/router.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { fold, matcher } from "../lib/text.js";
import { html, useMemo, useState } from "../lib/ui.js";
import { Button, SearchField } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Tabs } from "../parts/tabs.js";
import { WindowedList } from "../parts/windowed-list.js";
import { summaryOf } from "../play/library.js";
import { usePaged } from "../results/paged.js";
import { restore } from "./actions.js";
import { keyOf } from "./destinations.js";
import { Frame, fileName, LinkButton } from "./frame.js";
import { t } from "./words.js";

/** @import {Item} from "../lib/session.js" */

const STARTS = /** @type {const} */ ([
  ["new", "upload", "pasteOrDrop"],
  ["blank", "pencil", "typeIt"],
  ["wizard", "steps", "wizard"],
  ["new-generator", "code", "newGenerator"],
]);
const MOST_FAULTY = 10;

export function Home() {
  const { problems } = useStore(catalog);
  const [tab, setTab] = useState("yours");
  const faulty = problems.filter(
    ({ code, file }) => code === "file-left-out" && /\.(ya?ml|json)$/i.test(file ?? ""),
  );
  const outdated = problems.filter(({ code }) => ["original-changed", "copy-is-older"].includes(code));
  const tabs = /** @type {const} */ (["yours", "builtinTables", "trash"]).map((key) => [key, t(key)]);
  return html`
    <${Frame} title=${t("yourTables")}>
      <ul class="starts">
        ${STARTS.map(
          ([page, icon, label]) => html`
            <li><a class="card" href=${href("edit", page)}><${Icon} name=${icon} /><b>${t(label)}</b> <small>${t(`${label}Hint`)}</small></a></li>`,
        )}
      </ul>
      ${faulty.slice(0, MOST_FAULTY).map(
        ({ file }) => html`
          <div class="notice warning row">
            <span class="grow">${t("faultyFile", { file: fileName(file ?? "") })}</span>
            <${LinkButton} icon="code" to=${["edit", "source", file]}>${t("mend")}<//>
          </div>`,
      )}
      ${outdated.slice(0, MOST_FAULTY).map(
        ({ file }) => html`
          <div class="notice warning row">
            <span class="grow">${t("outdatedCopy", { file: fileName(file ?? "").replace(/\.yaml$/, "") })}</span>
            <${LinkButton} icon="next" to=${["edit", "source", file]}>${t("choose")}<//>
          </div>`,
      )}
      <${Tabs} label=${t("tables")} tabs=${tabs} value=${tab} onValue=${setTab}>
        ${tab === "trash" ? html`<${Trash} />` : html`<${TableList} key=${tab} isBuiltin=${tab === "builtinTables"} />`}
      <//>
    <//>`;
}

/** @param {{isBuiltin: boolean}} props */
function TableList({ isBuiltin }) {
  const { items } = useStore(catalog);
  const [query, setQuery] = useState("");
  const index = useMemo(() => {
    const listed = items
      .filter(({ builtin }) => builtin === isBuiltin)
      .toSorted((a, b) => Number(a.is_part) - Number(b.is_part));
    return listed.map((item) => ({
      item,
      folded: fold(`${titleOf(item)} ${item.name} ${fileName(item.file)}`),
    }));
  }, [items]);
  const matches = matcher(query);
  const rows = index.filter(({ folded }) => matches(folded)).map(({ item }) => item);
  if (index.length === 0) return html`<p class="empty">${t("noTables")}</p>`;
  // Of a name that is defined twice, only the file tells which is meant.
  const placeOf = (/** @type {Item} */ { kind, name, file }) => {
    const isRepeated = items.some(
      (other) => other.name === name && other.kind === kind && other.file !== file,
    );
    return isRepeated ? ["source", file, name] : [kind === "generator" ? "generator" : "table", name];
  };
  const draw = (/** @type {Item} */ item) => html`
    <a class="table-list-item" href=${href("edit", ...placeOf(item))}>
      <span class="grow"><span class="clip">${titleOf(item)}</span> <small class="clip">${summaryOf(item)} · ${fileName(item.file)}</small></span>
      <${Icon} name="next" />
    </a>`;
  return html`
    <div class="stack tight">
      <${SearchField} label=${t("search")} value=${query} onValue=${setQuery} />
      ${rows.length === 0 && html`<p class="empty" role="status">${t("noMatch")}</p>`}
      <${WindowedList} class="table-list" label=${t("tables")} rows=${rows} rowHeight=${3.25} resetOn=${query} draw=${draw}
        keyOf=${(/** @type {Item} */ item) => keyOf(item)} />
    </div>`;
}

function Trash() {
  const restoring = useAction(restore);
  const { value } = useLoaded(() => get("edit/trash"), [useStore(catalog).version]);
  const [shown, more] = usePaged(
    /** @type {{id: number, title: string, time: string}[]} */ (value ?? []),
    50,
  );
  if (value?.length === 0) return html`<p class="empty">${t("noTrash")}</p>`;
  return html`
    <ul>
      ${shown.map(
        ({ id, title, time }) => html`
          <li key=${id} class="table-list-item">
            <span class="grow"><span class="clip">${title}</span> <small class="clip">${formatTime(time)}</small></span>
            <${Button} icon="undo" aria-label=${t("restoreIt", { title })} onClick=${() => restoring.run(id)}>${t("restore")}<//>
          </li>`,
      )}
    </ul>
    ${more}`;
}
