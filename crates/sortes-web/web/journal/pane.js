import { html, useState } from "../lib/ui.js";
import { IconButton } from "../parts/controls.js";
import { Tabs } from "../parts/tabs.js";
import { KeptResults } from "./kept.js";
import { Lists } from "./lists.js";
import { Log } from "./log.js";
import { CurrentScene, Scenes } from "./scenes.js";
import { describe, undo } from "./undo.js";
import { t } from "./words.js";

const PANELS = { log: Log, lists: Lists, kept: KeptResults, scenes: Scenes };
const TABS = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS));

/** @param {{journal: import("./store.js").Journal}} props */
export function JournalPane({ journal }) {
  const [tab, setTab] = useState(TABS[0]);
  return html`
    <section class="pane journal" aria-labelledby="journal-title">
      <div class="row single">
        <h2 id="journal-title" class="grow">${t("journal")}</h2>
        <span class="chip accent">${t("chaos", { chaos: journal.chaos })}</span>
        <${IconButton} icon="undo" disabled=${!journal.undo} onClick=${undo}
          label=${journal.undo ? t("undoThat", { what: describe(journal.undo) }) : t("undo")} />
      </div>
      <${CurrentScene} journal=${journal} />
      <${Tabs} label=${t("journal")} tabs=${TABS.map((name) => [name, t(name)])} value=${tab} onValue=${setTab}>
        <${PANELS[tab]} key=${journal.campaign} journal=${journal} />
      <//>
    </section>`;
}
