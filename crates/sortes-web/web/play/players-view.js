// A result without its secrets, on a screen that can be turned to the table. The server leaves them out.
import { headingOf } from "../journal/log.js";
import { change, isRoll, journal } from "../journal/store.js";
import { get, useLoaded } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { go } from "../lib/router.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Button, Checkbox, IconButton } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { usePaged } from "../results/paged.js";
import { ResultView } from "../results/result.js";
import { t } from "./words.js";

/** @import {Journal, LogEntry} from "../journal/store.js" */

/** @param {{id: number}} props */
export const PlayersButton = ({ id }) =>
  html`<${IconButton} icon="players" label=${t("playersView")} onClick=${() => go("players", String(id))} />`;

/**
 * `#/players/ID` shows one entry of the log, and `#/players` whichever was rolled last, on any device.
 * @param {{parts: string[]}} props
 */
export function PlayersPage({ parts: [fixed] }) {
  const open = useStore(journal);
  if (!open) return html`<main class="page"></main>`;
  const latest = open.log.findLast((entry) => isRoll(entry) || entry.kind === "ask")?.id;
  const id = Number(fixed) || latest;
  const follow = (/** @type {boolean} */ follows) => (follows ? go("players") : go("players", String(id)));
  return html`
    <main class="page players-page"><div class="stack">
      <div class="row single">
        <${IconButton} icon="back" label=${t("leavePlayersView")} onClick=${() => (id ? go("play", "-", String(id)) : go("play"))} />
        <h1 class="eyebrow grow">${t("playersView")}</h1>
        ${id && html`<${Checkbox} label=${t("followRolls")} checked=${!fixed} onChecked=${follow} />`}
      </div>
      ${id ? html`<${Shown} id=${id} journal=${open} isFixed=${Boolean(fixed)} />` : html`<p class="empty">${t("notRolled")}</p>`}
    </div></main>`;
}

/** @param {{id: number, journal: Journal, isFixed: boolean}} props */
function Shown({ id, journal, isFixed }) {
  const { value: entry, problems } = useLoaded(
    () => get("journal/entry", { id, players: true }),
    [id, journal.version],
  );
  const again = useAction(async (/** @type {Record<string, unknown>} */ request) => {
    // The journal carries the state on.
    const { seed, rolled, state, ...rest } = request;
    const played = await change("roll", { ...rest, players: true });
    if (isFixed) go("players", String(played.id));
  });
  if (!entry) return html`<${Problems} problems=${problems} withoutHints />`;
  // Only the game master's entry tells how it was rolled.
  const whole = journal.log.find((logged) => logged.id === entry.id);
  const request = whole && isRoll(whole) && whole.inputs?.request;
  return html`
    <div class="stage-head">
      <h2 class="stage-title grow">${entry.kept?.name || headingOf(entry)}</h2>
      ${request && html`<${Button} icon="die" onClick=${() => again.run(request)}>${t("roll")}<//>`}
    </div>
    <${Problems} problems=${again.problems} withoutHints />
    <article class="card result" data-entry=${entry.id} aria-label=${t("result")} aria-live="polite">
      <div key=${entry.id} class="result-body"><${Results} entry=${entry} /></div>
    </article>`;
}

/** @param {{entry: LogEntry}} props */
function Results({ entry }) {
  const [results, more] = usePaged(entry.results, 20);
  if (!isRoll(entry))
    return html`${entry.question && html`<p class="question">${entry.question}</p>`}<p class="said lines">${entry.text}</p>`;
  const text = entry.results.length === 1 ? entry.text : undefined;
  return html`${results.map((result) => html`<div class="one-result"><${ResultView} result=${result} text=${text} /></div>`)}${more}`;
}
