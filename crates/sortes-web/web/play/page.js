import { JournalPane } from "../journal/pane.js";
import { isRoll, journal } from "../journal/store.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { WhenShown } from "../parts/when-shown.js";
import { LibraryPane } from "./library.js";
import { Oracle } from "./oracle.js";
import { PastEntry, Stage, Welcome } from "./stage.js";
import { isTogether } from "./together.js";

/**
 * The library, the stage and the journal. The style sheet shows as many of them as there is room for.
 * `#/play/NAME` is a target with its last result, and `#/play/NAME/ID` an entry of the log.
 * @param {{page: string, parts: string[]}} props
 */
export function PlayPage({ page, parts: [named, id] }) {
  const open = useStore(journal);
  if (!open) return html`<main class="page"><p class="empty">${t("loading")}</p></main>`;
  const name = named ?? open.log.findLast(isRoll)?.name;
  const last = open.log.findLast((entry) => isRoll(entry) && entry.name === name);
  let stage = html`<${Welcome} />`;
  if (page === "oracle") stage = html`<${Oracle} journal=${open} />`;
  else if (Number(id) > 0) stage = html`<${PastEntry} id=${Number(id)} journal=${open} />`;
  else if (last && isTogether(last)) stage = html`<${PastEntry} id=${last.id} journal=${open} />`;
  else if (name) stage = html`<${Stage} name=${name} journal=${open} />`;
  return html`
    <main class="table-top" data-page=${page}>
      <h1 class="visually-hidden">${t(/** @type {"play"} */ (page))}</h1>
      <${WhenShown} class="pane library"><${LibraryPane} current=${page === "oracle" ? "" : name} /><//>
      <div key=${page === "oracle" ? page : `${name}/${id}`} class="pane stage"><div class="stack">${stage}</div></div>
      <${WhenShown} class="pane journal"><${JournalPane} journal=${open} /><//>
    </main>`;
}
