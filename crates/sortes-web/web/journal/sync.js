// The Markdown file in which the story is kept up to date.
import { get, useLoaded } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, SelectField, TextField } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { change, useCampaignDraft } from "./store.js";
import { t } from "./words.js";

/** @param {{journal: import("./store.js").Journal, title: string}} props */
export function StorySync({ journal: { sync }, title }) {
  const { value: folders = [] } = useLoaded(() => get("journal/sync"), []);
  const [chosen, setChosen] = useState("");
  const [name, setName, forget] = useCampaignDraft("story-file", `${title.replace(/\.sortes$/, "")}.md`);
  const folder = chosen || folders[0];
  const set = useAction((/** @type {string | null} */ file) => change("journal/sync", { file }).then(forget));
  const start = () => set.run(`${folder}/${name.trim().replace(/(\.md)?$/i, ".md")}`);
  const form = html`
    <form class="stack tight" onSubmit=${onSubmit(start)}>
      <${SelectField} label=${t("storyFolder")} hint=${t("storyFolderHint")} choices=${folders.map((path) => [path, path])} value=${folder} onValue=${setChosen} />
      <div class="row single ends">
        <${TextField} class="grow" label=${t("storyFile")} required value=${name} onValue=${setName} />
        <${Button} type="submit" disabled=${!folder}>${t("startSync")}<//>
      </div>
    </form>`;
  const state = html`
    <div class="row single">
      <p class="grow wraps">${t("syncedTo", { file: sync?.file ?? "" })}</p>
      <${Button} onClick=${() => set.run(null)}>${t("stopSync")}<//>
    </div>`;
  return html`
    <h3>${t("storyInNotes")}</h3>
    ${sync ? state : form}
    <${Problems} problems=${set.problems} />`;
}
