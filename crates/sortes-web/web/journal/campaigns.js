import { get, post, problemsOf, request, useLoaded } from "../lib/api.js";
import { go, route } from "../lib/router.js";
import { refresh } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, Checkbox, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { journal } from "./store.js";
import { t } from "./words.js";

const OPTIONS = /** @type {const} */ ([
  ["paper-sections", "paper_sections", "paperSections"],
  ["auto-link", "auto_link", "autoLink"],
  ["auto-dice", "auto_dice", "autoDice"],
]);

export function CampaignMenu() {
  const open = useStore(journal);
  const [isOpen, setOpen] = useState(false);
  if (!open) return null;
  return html`
    <${Button} look="quiet" class="campaign-button" aria-label=${t("campaignMenu", { name: open.campaign })} onClick=${() => setOpen(true)}>
      <span class="clip">${open.campaign}</span><${Icon} name="down" />
    <//>
    ${isOpen && html`<${Campaigns} open=${open} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{open: import("./store.js").Journal, onClose: () => void}} props */
function Campaigns({ open, onClose }) {
  const listing = useLoaded(() => get("campaigns"), []);
  const [name, setName] = useState("");
  const [problems, setProblems] = useState(/** @type {import("../lib/api.js").Problem[]} */ ([]));
  const fail = (/** @type {unknown} */ error) => setProblems(problemsOf(error));
  const switched = async () => {
    // The entry that the page shows belongs to the campaign that was left.
    if (route.value[0] === "play") go("play");
    await refresh();
    onClose();
  };
  const switchBy = (/** @type {Promise<unknown>} */ call) => call.then(switched, fail);
  const importFile = (/** @type {Event} */ event) => {
    const file = /** @type {HTMLInputElement} */ (event.currentTarget).files?.[0];
    const query = { name: name.trim() || file?.name.replace(/\.[^.]*$/, "") };
    if (file) switchBy(request("POST", "campaigns/import", { body: file, query }));
  };
  const drawChoice = (/** @type {{name: string, open: boolean, file: boolean}} */ campaign) => html`
    <li>
      <button type="button" aria-current=${campaign.open}
        onClick=${() => switchBy(post("campaigns/open", campaign.file ? {} : { name: campaign.name }))}>
        <span class="grow clip">${campaign.name}</span>${campaign.open && html`<${Icon} name="check" />`}
      </button>
    </li>`;
  const drawExport = (/** @type {string} */ format, /** @type {string} */ label) =>
    html`<${Button} icon="download" onClick=${() => download("journal/export", { format })}>${label}<//>`;
  return html`
    <${Dialog} title=${t("campaigns")} onClose=${onClose}>
      <${Problems} problems=${listing.problems ?? problems} />
      <ul class="campaigns">${listing.value?.map(drawChoice)}</ul>
      <form class="row single ends" onSubmit=${onSubmit(() => switchBy(post("campaigns", { name })))}>
        <${TextField} class="grow" label=${t("newCampaign")} required value=${name} onValue=${setName} />
        <${Button} type="submit">${t("create")}<//>
      </form>
      <label class="button quiet file-button">
        <${Icon} name="upload" />${t("importCampaign")}
        <input class="visually-hidden" type="file" accept=".json,application/json" onChange=${importFile} />
      </label>
      <h3>${t("thisCampaign")}</h3>
      <div class="row">${drawExport("markdown", t("exportStory"))}${drawExport("json", t("exportAll"))}</div>
      <div>
        ${OPTIONS.map(
          ([setting, key, word]) => html`
            <${Checkbox} label=${t(word)} checked=${open[key]}
              onChecked=${(/** @type {boolean} */ on) => post("journal/set", { name: setting, value: on ? "on" : "off" }).then(refresh, fail)} />`,
        )}
      </div>
    <//>`;
}
