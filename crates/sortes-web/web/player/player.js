// The screen of a published page.
import { problemsOf } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { OddsPanel } from "../odds/chart.js";
import { Button, IconButton, SelectField, TextField } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { Tabs } from "../parts/tabs.js";
import { copyText, Toast } from "../parts/toast.js";
import { passagesBeyond } from "../results/layout-text.js";
import { ResultView } from "../results/result.js";
import { isCharacter, numberPaths } from "../results/shapes.js";
import { StateField } from "../results/state-field.js";
import { labelOf } from "../results/words.js";
import { call } from "./engine.js";
import { asTexts, freshSeed, linkTo, questionOf, rollInAddress } from "./link.js";
import { t } from "./words.js";

/** @import {Content} from "./engine.js" */
/** @import {Roll} from "./link.js" */

/**
 * @typedef {object} Screen
 * @property {Roll} roll The last one.
 * @property {{text: string, report: {results: unknown[], state: Record<string, string>, short: boolean}}} [answer] Unless it was refused.
 * @property {import("../lib/api.js").Problem[]} [problems]
 * @property {Record<string, string>} state For the next roll.
 * @property {Record<string, string>} parameters
 * @property {string[]} locks
 */

/**
 * Rolls, and gives the screen that follows.
 * @param {Roll} roll
 * @returns {Screen}
 */
function screenAfter(roll) {
  const { target, pins } = roll;
  const parameters = Object.fromEntries(
    Object.entries(pins).filter(([name]) => !target.fields.includes(name)),
  );
  const screen = {
    roll,
    state: roll.state,
    parameters,
    locks: target.fields.filter((field) => field in pins),
  };
  try {
    const answer = call("roll", questionOf(roll));
    // Once anything moves on, each result follows from the last, as in `sortes roll -n`.
    return {
      ...screen,
      answer,
      state: target.state.some(({ moves }) => moves) ? answer.report.state : roll.state,
    };
  } catch (error) {
    return { ...screen, problems: problemsOf(error) };
  }
}

/** @param {{content: Content}} props */
export function Player({ content: { targets, credits } }) {
  const [screen, setScreen] = useState(() => screenAfter(rollInAddress(targets)));
  const [tab, setTab] = useState("result");
  useEffect(() => {
    const follow = () => setScreen(screenAfter(rollInAddress(targets)));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const { roll, answer, state, parameters, locks } = screen;
  const { target } = roll;
  const [result] = /** @type {any[]} */ (answer?.report.results ?? []);
  const given = Object.entries(parameters).filter(([, value]) => value !== "");
  const locked = result ? locks.map((field) => [field, result[field]]) : [];
  const pins = asTexts(Object.fromEntries([...given, ...locked]));

  const rollNext = (/** @type {Omit<Roll, "seed">} */ next) => {
    const seeded = { ...next, seed: freshSeed() };
    setScreen(screenAfter(seeded));
    setTab("result");
    // An address that names a result goes on naming the one that is shown.
    if (location.hash) history.replaceState(null, "", linkTo(seeded, targets));
  };
  /** @type {(group: "state" | "parameters", name: string) => (value: string) => void} */
  const setIn = (group, name) => (value) =>
    setScreen({ ...screen, [group]: { ...screen[group], [name]: value } });
  const fieldLocks = {
    has: (/** @type {string} */ field) => locks.includes(field),
    toggle: (/** @type {string} */ field) =>
      setScreen({
        ...screen,
        locks: locks.includes(field) ? locks.filter((other) => other !== field) : [...locks, field],
      }),
  };
  const inputs = [
    targets.length > 1 &&
      html`<${SelectField} label=${t("table")} value=${String(targets.indexOf(target))}
        choices=${targets.map(({ title }, index) => [String(index), title])}
        onValue=${(/** @type {string} */ index) => rollNext({ target: targets[Number(index)], state: {}, pins: {} })} />`,
    ...target.state.map(
      (
        declared,
      ) => html`<${StateField} key=${declared.name} declared=${declared} onValue=${setIn("state", declared.name)}
        value=${state[declared.name] ?? declared.start ?? ""} />`,
    ),
    ...target.parameters.map(
      (name) =>
        html`<${TextField} key=${name} label=${labelOf(name)} value=${parameters[name] ?? ""} onValue=${setIn("parameters", name)} />`,
    ),
  ].filter(Boolean);
  const index = targets.indexOf(target);
  const oddsFields = target.fields.flatMap((field) => [field, ...numberPaths(field, result?.[field])]);
  const rollAgain = () => rollNext({ target, state, pins });
  // A frame that may run scripts and nothing else submits no form, so the button does not rely on one.
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    rollAgain();
  };
  const card = html`
    <div aria-live="polite">
      ${answer && html`<${Card} roll=${roll} answer=${answer} link=${linkTo(roll, targets)} locks=${target.fields.length > 0 ? fieldLocks : undefined} />`}
    </div>`;
  const withOdds = html`
    <${Tabs} label=${t("views")} tabs=${[["result", t("result")], ["odds", t("odds")]]} value=${tab} onValue=${setTab}>
      ${tab === "odds" ? html`<${OddsPanel} key=${index} target=${{ index, state, pins }} fields=${oddsFields} hasLinks=${target.has_links} />` : card}
    <//>`;
  return html`
    <main class="player stack">
      <header>
        <h1>${document.title}</h1>
        ${target.description && html`<p class="muted lines">${target.description}</p>`}
      </header>
      <div class="stack controls" onKeyDown=${onKeyDown}>
        ${inputs.length > 0 && html`<div class="state">${inputs}</div>`}
        <div class="row">
          <${Button} look="primary" class="large" icon=${locks.length > 0 ? "redo" : "die"} onClick=${rollAgain}>
            ${t(locks.length > 0 ? "reroll" : "roll")}
          <//>
          ${locks.length > 0 && html`<${IconButton} icon="unlock" label=${t("unlockAll")} onClick=${() => setScreen({ ...screen, locks: [] })} />`}
        </div>
        <${Problems} problems=${screen.problems} withoutHints />
      </div>
      ${target.keeps_secrets ? card : withOdds}
      <footer class="provenance">
        ${credits.map((credit) => html`<p>${t("from", { credit })}</p>`)}
        <p>${t("madeWith")}</p>
      </footer>
      <${Toast} />
    </main>`;
}

/** @param {{roll: Roll, answer: NonNullable<Screen["answer"]>, link: string, locks?: import("../results/locks.js").Locks}} props */
function Card({ roll, answer: { text, report }, link, locks }) {
  const [result] = report.results;
  const saysMore = Boolean(locks) && !isCharacter(result) && passagesBeyond(text, result).length > 0;
  const copyLink = (/** @type {Event} */ event) => {
    event.preventDefault();
    copyText(link);
  };
  return html`
    <article class="card result" aria-label=${t("result")}>
      <div key=${roll.seed} class="result-body"><${ResultView} result=${result} text=${text} locks=${locks} /></div>
      ${report.short && html`<p class="notice warning">${t("short")}</p>`}
      <details key=${roll.target.name} open=${saysMore} aria-live="off">
        <summary class="muted">${t("asText")}</summary>
        <pre class="as-text" tabindex="0">${text}</pre>
      </details>
      <div class="result-actions" aria-live="off">
        <${Button} look="quiet" icon="copy" onClick=${() => copyText(text)}>${t("copy")}<//>
        <a class="button quiet" href=${link} onClick=${copyLink}><${Icon} name="link" />${t("link")}</a>
        <small class="grow seed">${t("seedIs", { seed: roll.seed })}</small>
      </div>
    </article>`;
}
