// A new table, one question at a time. Every step works on the same draft, so going back loses nothing.
import { go } from "../lib/router.js";
import { html, onSubmit, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { toast } from "../parts/toast.js";
import { filledEntries, tableOf, useEditing } from "./draft.js";
import { Entries, Rolling, TableProblems } from "./entries.js";
import { Frame } from "./frame.js";
import { LinkedTables } from "./links.js";
import { Preview } from "./preview.js";
import { useReview } from "./review.js";
import { Refused, Unsaved, useActions, write } from "./saving.js";
import { DraftField, Kind, Switches } from "./settings.js";
import { t } from "./words.js";

const STEPS = /** @type {const} */ ([
  "stepTitle",
  "stepEntries",
  "stepLinks",
  "stepTableLinks",
  "stepReview",
]);

export function Wizard() {
  const editing = useEditing("wizard");
  const { draft } = editing;
  const review = useReview(draft);
  const action = useActions();
  const [place, setPlace] = useState(0);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    heading.current?.closest("main")?.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [place]);

  const step = STEPS[place];
  const canGoOn = step === "stepTitle" ? Boolean(draft.title.trim()) : filledEntries(draft).length > 0;
  const save = async () => {
    const { name } = await write("edit/save", { table: tableOf(draft) });
    editing.forget();
    toast(t("saved"));
    go("edit", "table", name);
  };
  const next = () => canGoOn && (step === "stepReview" ? action.run(save) : setPlace(place + 1));
  const panels = {
    stepTitle: () => html`
      <form onSubmit=${onSubmit(next)}><${DraftField} editing=${editing} field="title" /></form>
      <${DraftField} editing=${editing} field="description" rows=${2} />
      <${Kind} editing=${editing} />`,
    stepEntries: () => html`
      <${Rolling} editing=${editing} review=${review} />
      <${TableProblems} editing=${editing} review=${review} />
      <${Entries} key="text" editing=${editing} review=${review} part="text" />`,
    stepLinks: () => html`<${Entries} key="links" editing=${editing} review=${review} part="links" />`,
    stepTableLinks: () =>
      html`<${LinkedTables} editing=${editing} review=${review} /><${Switches} editing=${editing} />`,
    stepReview: () => html`
      <${Preview} table=${{ ...draft, entries: filledEntries(draft) }} chances=${review.chances} />
      <${Problems} problems=${[...review.findings.values()].flat()} />`,
  };
  const foot = html`
    <${Button} icon="back" disabled=${place === 0} onClick=${() => setPlace(place - 1)}>${t("back")}<//>
    <span class="grow" />
    <${Button} look="primary" disabled=${!canGoOn} aria-busy=${action.isBusy} onClick=${next}>${t(step === "stepReview" ? "save" : "next")}<//>`;
  return html`
    <${Frame} class="narrow" title=${t("newTable")} eyebrow=${t("stepOf", { step: place + 1, steps: STEPS.length })} foot=${foot}>
      <div class="steps" aria-hidden="true">${STEPS.map((_, index) => html`<span class=${index <= place ? "reached" : undefined} />`)}</div>
      <div class="stack tight">
        <h2 ref=${heading} tabindex="-1" class="step-heading">${t(step)}</h2>
        <p class="muted">${t(`${step}Hint`)}</p>
      </div>
      ${panels[step]()}
      <${Refused} action=${action} />
      <${Unsaved} isChanged=${editing.isChanged} onLeave=${() => editing.forget()} />
    <//>`;
}
