import { useAction } from "../lib/once.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, Checkbox, IconButton, Segments, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Problems } from "../parts/problems.js";
import { focusTable } from "../play/focus.js";
import { ResultView } from "../results/result.js";
import { useLine } from "./line-form.js";
import { Markdown } from "./markdown.js";
import { EditNoteButton } from "./notes.js";
import { change, closeDialog, journalDialog, useCampaignDraft } from "./store.js";
import { t } from "./words.js";

/** @import {Scene} from "../lib/api-types.js" */
/** @import {Journal} from "./store.js" */

/** @param {{scene: Pick<Scene, "test" | "roll">}} props */
export const SceneTest = ({ scene: { test, roll } }) =>
  test && html`<span class="chip test-${test}">${t(test)} · ${roll}</span>`;

/** @param {{journal: Journal}} props */
export function CurrentScene({ journal }) {
  const scene = journal.scenes.findLast(({ open }) => open);
  if (!scene) return html`<${NewScene} />`;
  return html`
    <div class="card scene-card">
      <p class="eyebrow">${t("scene", { number: scene.number })}</p>
      <h3 class="wraps">${scene.title}</h3>
      <div class="row">
        <span class="grow"><${SceneTest} scene=${scene} /></span>
        <${Button} onClick=${() => journalDialog.set(html`<${EndScene} number=${scene.number} />`)}>${t("endScene")}<//>
      </div>
      ${scene.random_event && html`<div class="random-event scene-event" tabindex="0"><${ResultView} result=${scene.random_event} /></div>`}
    </div>`;
}

function NewScene() {
  const [test, setTest] = useState(true);
  const [rolled, setRolled] = useState("");
  const title = useLine("next-scene", (text) =>
    change("journal/scene", {
      title: text,
      test,
      focus: focusTable(),
      rolled: test && rolled ? Number(rolled) : undefined,
    }),
  );
  return html`
    <form class="card scene-card" onSubmit=${onSubmit(title.submit)}>
      <div class="row single ends">
        <${TextField} class="grow" label=${t("sceneTitle")} placeholder=${t("scenePlaceholder")} required
          value=${title.text} onValue=${title.setText} />
        <${Button} type="submit">${t("startScene")}<//>
      </div>
      <div class="row single">
        <div class="grow"><${Checkbox} label=${t("testScene")} checked=${test} onChecked=${setTest} /></div>
        <${TextField} class="real-die" label=${t("realD10")} title=${t("realD10")} hideLabel placeholder="d10" type="number" min="1" max="10"
          disabled=${!test} value=${rolled} onValue=${setRolled} />
      </div>
      <${Problems} problems=${title.problems} />
    </form>`;
}

/** @param {{number: number}} props */
function EndScene({ number }) {
  const [summary, setSummary, forget] = useCampaignDraft(`summary/${number}`, "");
  const [chaos, setChaos] = useState("0");
  const end = useAction(async () => {
    await change("journal/end-scene", { scene: number, summary, chaos: Number(chaos) });
    forget();
    closeDialog();
  });
  const choices = [
    ["-1", t("calmer")],
    ["0", t("same")],
    ["1", t("wilder")],
  ];
  return html`
    <${Dialog} title=${t("endScene")} onClose=${closeDialog}>
      <form class="stack" onSubmit=${onSubmit(end.run)}>
        <${TextField} label=${t("summary")} rows="4" autofocus value=${summary} onValue=${setSummary} />
        <${Segments} label=${t("control")} choices=${choices} value=${chaos} onValue=${setChaos} />
        <${Problems} problems=${end.problems} />
        <${Button} type="submit" look="primary">${t("endScene")}<//>
      </form>
    <//>`;
}

/** @param {{journal: Journal}} props */
export function Scenes({ journal }) {
  if (journal.scenes.length === 0) return html`<p class="empty">${t("noScenes")}</p>`;
  return html`
    <ol class="records">
      ${journal.scenes.toReversed().map(
        (scene) => html`
          <li key=${scene.number}>
            <div class="row single">
              <div class="grow">
                <p class="eyebrow">${t("scene", { number: scene.number })}${scene.chaos && ` · ${t("chaos", { chaos: scene.chaos })}`}</p>
                <h3 class="wraps">${scene.title}</h3>
              </div>
              ${scene.end && html`<${EditNoteButton} id=${scene.end} kind="end-scene" />`}
              <${IconButton} icon="download" label=${t("exportFromHere", { number: scene.number })}
                onClick=${() => download("journal/export", { format: "markdown", from_scene: scene.number })} />
            </div>
            <${SceneTest} scene=${scene} />
            ${scene.summary && html`<${Markdown} text=${scene.summary} />`}
          </li>`,
      )}
    </ol>`;
}
