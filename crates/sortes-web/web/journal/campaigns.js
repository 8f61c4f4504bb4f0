import { get, hasNoServer, post, request, useLoaded } from "../lib/api.js";
import { useDraft } from "../lib/drafts.js";
import { useAction } from "../lib/once.js";
import { session, showOpenCampaign } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, Checkbox, SelectField, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { BackupSection, FileButton } from "./backup.js";
import { PrintButtons } from "./booklet.js";
import { change, journal, journalDialog } from "./store.js";
import { StorySync } from "./sync.js";
import { t } from "./words.js";

const TONES = /** @type {const} */ (["any", "plain", "grim", "wry"]);

const OPTIONS = /** @type {const} */ ([
  ["paper-sections", "paper_sections", "paperSections"],
  ["auto-link", "auto_link", "autoLink"],
  ["auto-dice", "auto_dice", "autoDice"],
]);

/** @param {string} name The first campaign may have been named before any browser told its language. */
const labelOf = (name) => (name === "My campaign" ? t("firstCampaign") : name);

/** What the shell draws for the journal on every page: its notices, and the dialog that is open. */
export function CampaignNotices() {
  const { campaign, shown, problems } = useStore(session) ?? {};
  const behind = useStore(journal)?.sync?.problem;
  const names = { open: labelOf(campaign ?? ""), shown: labelOf(shown ?? "") };
  return html`
    <div role="status">
      ${
        shown &&
        campaign !== shown &&
        html`<p class="banner">${t("openedElsewhere", names)} <${Button} onClick=${showOpenCampaign}>${t("goThere", names)}<//></p>`
      }
      <${Problems} problems=${[...(problems ?? []), ...(behind ? [behind] : [])]} />
    </div>
    ${useStore(journalDialog)}`;
}

export function CampaignMenu() {
  const open = useStore(journal);
  const [isOpen, setOpen] = useState(false);
  if (!open) return null;
  return html`
    <${Button} look="quiet" class="campaign-button" aria-label=${t("campaignMenu", { name: labelOf(open.campaign) })} onClick=${() => setOpen(true)}>
      <span class="clip">${labelOf(open.campaign)}</span><${Icon} name="down" />
    <//>
    ${isOpen && html`<${Campaigns} open=${open} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{open: import("./store.js").Journal, onClose: () => void}} props */
function Campaigns({ open, onClose }) {
  const [listed, setListed] = useState(0);
  const listing = useLoaded(() => get("campaigns"), [listed]);
  const [name, setName, forgetName] = useDraft("new-campaign", "");
  const takeUp = async (/** @type {() => Promise<unknown>} */ call) => {
    await call();
    await showOpenCampaign();
    onClose();
  };
  const switchBy = useAction(takeUp);
  const create = useAction(takeUp);
  const set = useAction((/** @type {string} */ name, /** @type {string} */ value) =>
    change("journal/set", { name, value }),
  );
  const importFile = (/** @type {File} */ file) => {
    const query = { name: name.trim() || file.name.replace(/(?<=.)\.[^.]*$/, "") };
    create.run(() => request("POST", "campaigns/import", { body: file, query }).then(forgetName));
  };
  const nameIn = (/** @type {string} */ name) =>
    listing.value?.some((other) => other.name === labelOf(name)) ? name : labelOf(name);
  const drawChoice = (/** @type {{name: string, open: boolean, file: boolean}} */ campaign) => html`
    <li>
      <button type="button" aria-current=${campaign.name === open.campaign}
        onClick=${() => switchBy.run(() => post("campaigns/open", campaign.file ? {} : { name: campaign.name }))}>
        <span class="grow clip">${nameIn(campaign.name)}</span>${campaign.name === open.campaign && html`<${Icon} name="check" />`}
      </button>
    </li>`;
  const drawExport = (/** @type {string} */ format, /** @type {string} */ label) =>
    html`<${Button} icon="download" onClick=${() => download("journal/export", { format })}>${label}<//>`;
  return html`
    <${Dialog} title=${t("campaigns")} onClose=${onClose}>
      <${Problems} problems=${listing.problems ?? switchBy.problems} />
      <ul class="campaigns">${listing.value?.map(drawChoice)}</ul>
      <form class="row single ends" onSubmit=${onSubmit(() => create.run(() => post("campaigns", { name }).then(forgetName)))}>
        <${TextField} class="grow" label=${t("newCampaign")} required value=${name} onValue=${setName} />
        <${Button} type="submit">${t("create")}<//>
      </form>
      <${Problems} problems=${create.problems} />
      <${FileButton} label=${t("importCampaign")} accept=".json,application/json" onFile=${importFile} />
      <h3>${t("thisCampaign")}</h3>
      <div class="row">${drawExport("markdown", t("exportStory"))}${drawExport("json", t("exportAll"))}</div>
      <${PrintButtons} subject="story" onChoice=${onClose} />
      <div>
        ${OPTIONS.map(
          ([setting, key, word]) => html`
            <${Checkbox} label=${t(word)} checked=${open[key]}
              onChecked=${(/** @type {boolean} */ on) => set.run(setting, on ? "on" : "off")} />`,
        )}
      </div>
      <${SelectField} label=${t("tone")} choices=${TONES.map((tone) => [tone, t(`tone-${tone}`)])} value=${open.tone ?? "any"}
        onValue=${(/** @type {string} */ tone) => set.run("tone", tone)} />
      <${Problems} problems=${set.problems} />
      ${open.unattached.length > 0 && html`<p class="notice">${t("unattached", { names: open.unattached.join(", ") })}</p>`}
      ${!hasNoServer && html`<${StorySync} journal=${open} title=${labelOf(open.campaign)} />`}
      <${BackupSection} attached=${open.folders} onRestored=${() => setListed(listed + 1)} />
    <//>`;
}
