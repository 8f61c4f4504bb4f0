import { post } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { html, useState } from "../lib/ui.js";
import { Button, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { saveFile } from "../parts/download.js";
import { Problems } from "../parts/problems.js";
import { copyText } from "../parts/toast.js";
import { t } from "./words.js";

/**
 * The button that saves a target as one web page, and then tells what to do with it. Where the target has secrets, it
 * first asks whom the page is for.
 * @param {{name: string}} props
 */
export function Share({ name }) {
  const [isOpen, setOpen] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [page, setPage] = useState(/** @type {import("../lib/api-types.js").PublishedPage | null} */ (null));
  const publishing = useAction(async (/** @type {"players" | "master" | undefined} */ reader) => {
    setPage(null);
    setAsking(false);
    setOpen(true);
    const published = await post("publish", { names: [name], players: reader === "players" });
    if (published.has_secrets && !reader) return setAsking(true);
    saveFile(new File([published.html], published.file, { type: "text/html" }));
    setPage(published);
  });
  const dialog = html`
    <${Dialog} title=${t("shareTitle")} onClose=${() => setOpen(false)}>
      ${publishing.isBusy ? html`<p class="muted">${t("sharing")}</p>` : html`<${Problems} problems=${page?.problems ?? publishing.problems} />`}
      ${
        isAsking &&
        html`
          <p>${t("shareSecrets")}</p>
          <div class="row">
            <${Button} look="primary" icon="players" onClick=${() => publishing.run("players")}>${t("shareWithPlayers")}<//>
            <${Button} onClick=${() => publishing.run("master")}>${t("shareEverything")}<//>
          </div>`
      }
      ${
        page &&
        html`
          <p>${t("shared", { file: page.file })}</p>
          <${TextField} label=${t("snippet")} class="snippet" rows="5" readonly value=${page.snippet} onValue=${() => {}} />
          <div><${Button} icon="copy" onClick=${() => copyText(page.snippet)}>${t("copySnippet")}<//></div>`
      }
    <//>`;
  return html`<${Button} look="quiet" icon="upload" onClick=${() => publishing.run(undefined)}>${t("share")}<//>${isOpen && dialog}`;
}
