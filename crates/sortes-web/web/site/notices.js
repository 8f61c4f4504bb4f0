// What a user must know of where their files are, and the offer of an update.
import { useLoaded } from "../lib/api.js";
import { remembered, useStore } from "../lib/store.js";
import { classes, html } from "../lib/ui.js";
import { t as shellWord } from "../lib/words.js";
import { Button, IconButton } from "../parts/controls.js";
import { update, worksOffline } from "./offline.js";
import { askToKeep, isBlocked, isFull, keeping } from "./storage.js";
import { t } from "./words.js";

const evictionNotice = remembered("eviction-notice", ["shown", "dismissed"], "shown");

/** @param {{text: string, isGrave?: boolean, onClose?: () => void, children?: import("../lib/ui.js").View}} props */
const Notice = ({ text, isGrave, onClose, children }) => html`
  <div class=${classes("banner site-notice", !isGrave && "calm")}>
    <span>${text}</span>
    ${children}
    ${onClose && html`<${IconButton} icon="close" label=${shellWord("close")} onClick=${onClose} />`}
  </div>`;

export function Notices() {
  const kept = useStore(keeping);
  const takeUpdate = useStore(update);
  const isDismissed = useStore(evictionNotice) === "dismissed";
  const hasNoRoom = useStore(isFull);
  const isWaiting = useStore(isBlocked);
  // An update reloads the page, so it is not offered where that would lose everything.
  if (kept === "nothing") return html`<${Notice} isGrave text=${t("nothing")} />`;
  return html`
    ${isWaiting && html`<${Notice} text=${t("blocked")} />`}
    ${hasNoRoom && html`<${Notice} isGrave text=${t("full")} onClose=${() => isFull.set(false)} />`}
    ${takeUpdate && html`<${Notice} text=${t("newVersion")}><${Button} onClick=${takeUpdate}>${t("update")}<//><//>`}
    ${
      kept === "evictable" &&
      !isDismissed &&
      html`<${Notice} text=${t("evictableBriefly")} onClose=${() => evictionNotice.set("dismissed")} />`
    }`;
}

export function StorageSettings() {
  const kept = useStore(keeping);
  const { value: estimate } = useLoaded(() => navigator.storage.estimate(), []);
  const megabytes = Math.ceil((estimate?.usage ?? 0) / 1e6);
  return html`
    <h3>${t("storage")}</h3>
    ${kept !== "unknown" && html`<p>${t(kept)}</p>`}
    ${kept === "evictable" && html`<div><${Button} onClick=${askToKeep}>${t("askAgain")}<//></div>`}
    <small>
      ${t(useStore(worksOffline) ? "offline" : "onlineOnly")} ${t("private")}
      ${megabytes > 0 && ` ${t("usage", { megabytes })}`}
    </small>`;
}
