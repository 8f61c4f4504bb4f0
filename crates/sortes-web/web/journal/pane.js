import { html, useState } from "../lib/ui.js";
import { Tabs } from "../parts/tabs.js";
import { KeptResults } from "./kept.js";
import { Lists } from "./lists.js";
import { Log } from "./log.js";
import { CurrentScene, Scenes } from "./scenes.js";
import { StrandedDrafts } from "./stranded.js";
import { UndoButtons } from "./undo.js";
import { t } from "./words.js";

const PANELS = { log: Log, lists: Lists, kept: KeptResults, scenes: Scenes };
const TABS = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS));

/** @param {{journal: import("./store.js").Journal}} props */
export function JournalPane({ journal }) {
  const [tab, setTab] = useState(TABS[0]);
  return html`
    <section class="pane journal" aria-labelledby="journal-title">
      <div class="row single journal-head">
        <h2 id="journal-title" class="grow">${t("journal")}</h2>
        <span class="chip accent">${t("chaos", { chaos: journal.chaos })}</span>
        <${UndoButtons} journal=${journal} />
      </div>
      <${StrandedDrafts} journal=${journal} />
      <${CurrentScene} key=${journal.campaign} journal=${journal} />
      <${Tabs} label=${t("journal")} tabs=${TABS.map((name) => [name, t(name)])} value=${tab} onValue=${setTab}>
        <${PANELS[tab]} key=${journal.campaign} journal=${journal} />
      <//>
    </section>`;
}
