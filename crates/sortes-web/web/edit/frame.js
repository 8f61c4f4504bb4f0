// What the editor's pages share.
import { href } from "../lib/router.js";
import { classes, html } from "../lib/ui.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { t } from "./words.js";

/** @import {Problem} from "../lib/api.js" */
/** @import {View} from "../lib/ui.js" */

/** @param {{title: string, eyebrow?: string, tools?: View, foot?: View, class?: string, children?: View}} props */
export const Frame = ({ title, eyebrow, tools, foot, class: extra, children, ...rest }) => html`
  <main class=${classes("page editor", extra)} ...${rest}>
    <div class="stack">
      <div class="editor-head">
        <div class="grow">
          ${eyebrow && html`<p class="eyebrow"><a href=${href("edit")}>${t("yourTables")}</a><${Icon} name="next" />${eyebrow}</p>`}
          <h1>${title}</h1>
        </div>
        ${tools && html`<div class="row editor-tools">${tools}</div>`}
      </div>
      ${children}
      ${foot && html`<div class="editor-foot">${foot}</div>`}
    </div>
  </main>`;

/** @param {{problems?: Problem[]}} props */
export const Unopened = ({ problems }) =>
  html`<${Frame} title=${t(problems ? "cannotOpen" : "opening")} eyebrow=${t("editor")}><${Problems} problems=${problems} /><//>`;

/** @param {{icon: import("../parts/icon.js").IconName, to: string[], children?: View}} props */
export const LinkButton = ({ icon, to, children }) =>
  html`<a class="button quiet" href=${href(...to)}><${Icon} name=${icon} />${children}</a>`;

/** @param {string} path */
export const fileName = (path) => path.split(/[/\\]/).at(-1) ?? path;

/** The way from an empty screen to a table of one's own. */
export const PasteYours = () =>
  html`<a class="button primary" href=${href("edit", "new")}><${Icon} name="upload" />${t("pasteYours")}</a>`;
