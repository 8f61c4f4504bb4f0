import { attempt } from "../journal/store.js";
import { html, onSubmit, useId, useState } from "../lib/ui.js";
import { Button, Checkbox, IconButton, TextField } from "../parts/controls.js";
import { StateField } from "../results/state-field.js";
import { labelOf } from "../results/words.js";
import { refusal, setUp, useSetup } from "./rolling.js";
import { t } from "./words.js";

/** @import {Details} from "./stage.js" */
/** @import {Journal} from "../journal/store.js" */

/**
 * The button that shows or hides a form's options, and tells how many of them are set.
 * @param {{isOpen: boolean, setOpen: (isOpen: boolean) => void, controls: string, count: number}} props
 */
export const OptionsButton = ({ isOpen, setOpen, controls, count }) => html`
  <${Button} look="quiet" icon=${isOpen ? "up" : "down"} aria-expanded=${isOpen} aria-controls=${controls} onClick=${() => setOpen(!isOpen)}>
    ${t("options")}${count > 0 && html`<span class="chip accent">${count}</span>`}
  <//>`;

/** @param {{name: string, details: Details, journal: Journal, isLocked: boolean, onRoll: () => void, children: unknown}} props Its children go under the Roll button. */
export function Controls({ name, details, journal, isLocked, onRoll, children }) {
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const setup = useSetup(name);
  /** @type {Record<string, string>} */
  const saved = { ...journal.state[name] };
  if (name === "table.oracle") saved.chaos = String(journal.chaos);
  else if (name.startsWith("table.") && journal.tone) saved.tone = journal.tone;
  const isTable = details.item?.kind === "table";
  const drawn = journal.decks.find((deck) => deck.name === name)?.drawn ?? 0;
  /** @type {(group: "state" | "parameters", key: string) => (value: string) => void} */
  const setIn = (group, key) => (value) => setUp(name, { [group]: { ...setup[group], [key]: value } });
  const option = (
    /** @type {"seed" | "count" | "modifier" | "dice" | "rolled"} */ key,
    /** @type {object} */ rest,
  ) =>
    html`<${TextField} value=${setup[key]} onValue=${(/** @type {string} */ value) => setUp(name, { [key]: value })} ...${rest} />`;
  const check = (/** @type {"twice" | "unique" | "noRepeats"} */ key, /** @type {boolean} */ checked) =>
    html`<${Checkbox} label=${t(key)} checked=${checked} onChecked=${(/** @type {boolean} */ value) => setUp(name, { [key]: value })} />`;
  const inputs = [
    ...details.state.map(
      (
        declared,
      ) => html`<${StateField} key=${declared.name} declared=${declared} onValue=${setIn("state", declared.name)}
        value=${setup.state[declared.name] ?? saved?.[declared.name] ?? declared.start ?? ""} />`,
    ),
    ...details.parameters.map(
      (key) =>
        html`<${TextField} key=${key} label=${labelOf(key)} value=${setup.parameters[key] ?? ""} onValue=${setIn("parameters", key)} />`,
    ),
  ];
  const shuffle = async () => {
    if (await attempt("journal/shuffle", { name })) refusal.set(null);
  };
  const setCount = [
    setup.seed,
    setup.count,
    setup.modifier,
    setup.dice,
    setup.rolled,
    setup.unique,
    setup.noRepeats,
  ].filter(Boolean).length;
  return html`
    <form class="stack controls" novalidate onSubmit=${onSubmit(onRoll)}>
      ${inputs.length > 0 && html`<div class="state">${inputs}</div>`}
      <div class="row">
        <${Button} type="submit" look="primary" class="large" icon=${isLocked ? "redo" : "die"}>${t(isLocked ? "reroll" : "roll")}<//>
        <${OptionsButton} isOpen=${isOpen} setOpen=${setOpen} controls=${id} count=${setCount} />
        ${isLocked && html`<${IconButton} icon="unlock" label=${t("unlockAll")} onClick=${() => setUp(name, { locks: [] })} />`}
        ${
          saved &&
          details.state.some(({ moves }) => moves) &&
          html`<${Button} look="quiet" icon="undo" onClick=${() => attempt("journal/forget-state", { name })}>${t("startOver")}<//>`
        }
        ${
          drawn > 0 &&
          html`<${Button} look="quiet" icon="redo" onClick=${shuffle}>
            ${t("shuffle")}<span class="chip">${t("drawn", { count: drawn })}</span>
          <//>`
        }
      </div>
      ${children}
      <div id=${id} class="options columns" hidden=${!isOpen}>
        ${option("seed", { label: t("seed") })}
        ${option("count", { label: t("count"), type: "number", min: 1, placeholder: "1" })}
        ${(isTable || !details.item) && option("modifier", { label: t("modifier"), type: "number", placeholder: "0" })}
        ${isTable && option("dice", { label: t("otherDice"), placeholder: details.item?.dice })}
        ${option("rolled", { label: t("rolled"), type: "number" })}
        ${isTable && check("twice", setup.twice ?? details.rolls_twice)}
        ${check("unique", setup.unique)}
        ${details.item && check("noRepeats", setup.noRepeats)}
      </div>
    </form>`;
}
