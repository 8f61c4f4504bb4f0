// Saving and restoring the one file that holds all tables, campaigns and favourites.
import { fetchFile, request } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { showOpenCampaign } from "../lib/session.js";
import { html, useState } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { saveFile } from "../parts/download.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { t } from "./words.js";

/** @import {RestoreReport} from "../lib/api-types.js" */

const MOST_NAMED = 20;

/**
 * A button that asks for a file.
 * @param {{label: string, accept: string, onFile: (file: File) => void}} props
 */
export function FileButton({ label, accept, onFile }) {
  const take = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) onFile(file);
  };
  return html`
    <label class="button quiet file-button">
      <${Icon} name="upload" />${label}
      <input class="visually-hidden" type="file" accept=${accept} onChange=${take} />
    </label>`;
}

/** @param {{attached: string[], onRestored: () => void}} props `attached` are the folders that the campaign uses besides the table folder. */
export function BackupSection({ attached, onRestored }) {
  const [asked, setAsked] = useState(/** @type {{file: File, differing: string[]} | null} */ (null));
  const [report, setReport] = useState(/** @type {RestoreReport | null} */ (null));
  const save = useAction((/** @type {boolean} */ skip_damaged) =>
    fetchFile("GET", "backup", { query: { skip_damaged } }).then(saveFile),
  );
  const restoring = useAction((/** @type {() => Promise<void>} */ act) => act());
  /** @type {(file: File, replace: boolean) => Promise<void>} */
  const restore = async (file, replace) => {
    const done = await request("POST", "restore", { body: file, query: { replace } });
    await showOpenCampaign();
    setAsked(null);
    setReport(done);
    onRestored();
  };
  const check = async (/** @type {File} */ file) => {
    setAsked(null);
    setReport(null);
    /** @type {RestoreReport} */
    const { tables, campaigns } = await request("POST", "restore", { body: file, query: { dry_run: true } });
    const differing = [...campaigns.kept, ...tables.kept];
    if (differing.length > 0) setAsked({ file, differing });
    else await restore(file, false);
  };
  return html`
    <h3>${t("backup")}</h3>
    <p class="muted">${t("backupText")} ${attached.length > 0 && t("notBackedUp", { names: attached.join(", ") })}</p>
    <div class="row">
      <${Button} icon="download" disabled=${save.isBusy} onClick=${() => save.run(false)}>${t("saveBackup")}<//>
      <${FileButton} label=${t("restoreBackup")} accept=".zip,application/zip"
        onFile=${(/** @type {File} */ file) => restoring.run(() => check(file))} />
    </div>
    <${Problems} problems=${[...save.problems, ...restoring.problems]} />
    ${save.problems[0]?.code === "backup-incomplete" && html`<${Button} onClick=${() => save.run(true)}>${t("backUpTheRest")}<//>`}
    ${
      asked &&
      html`<${Question} differing=${asked.differing} onCancel=${() => setAsked(null)}
        onChoice=${(/** @type {boolean} */ replace) => restoring.run(() => restore(asked.file, replace))} />`
    }
    <div role="status">${report && html`<${Report} report=${report} />`}</div>`;
}

/** @param {HTMLElement | null} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** @param {{differing: string[], onChoice: (replace: boolean) => void, onCancel: () => void}} props */
const Question = ({ differing, onChoice, onCancel }) => html`
  <div ref=${reveal} class="notice warning stack tight" role="alert">
    <p>${t("backupDiffers", { count: differing.length })}</p>
    <p class="mono">${differing.slice(0, MOST_NAMED).join(", ")}${differing.length > MOST_NAMED && "…"}</p>
    <p>${t("keepMineText")}</p>
    <div class="row">
      <${Button} look="primary" onClick=${() => onChoice(false)}>${t("keepMine")}<//>
      <${Button} look="danger" onClick=${() => onChoice(true)}>${t("replaceMine")}<//>
      <${Button} look="quiet" onClick=${onCancel}>${t("cancel")}<//>
    </div>
  </div>`;

/** @param {{report: RestoreReport}} props */
function Report({ report: { tables, campaigns, favourites } }) {
  const names = [...campaigns.added, ...campaigns.replaced];
  const files = tables.added.length + tables.replaced.length;
  return html`
    <div ref=${reveal} class="notice">
      <p>${names.length + files + favourites > 0 ? t("restored", { files, favourites }) : t("nothingRestored")}</p>
      ${names.length > 0 && html`<p>${t("restoredCampaigns", { count: names.length, names: names.join(", ") })}</p>`}
    </div>`;
}
