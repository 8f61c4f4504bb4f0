import { CampaignMenu, CampaignNotices } from "../journal/campaigns.js";
import { pendingChanges } from "../journal/store.js";
import { language, languageChoice } from "../lib/i18n.js";
import { href, route } from "../lib/router.js";
import { catalog, connectionProblems, session } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Button, IconButton } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { Toast } from "../parts/toast.js";
import { EXPORTS } from "../problems/exports.js";
import { JOURNALS } from "../problems/journals.js";
import { tell, WORDINGS } from "../problems/tell.js";
import { extras } from "./extras.js";
import { PAGES } from "./pages.js";
import { Settings } from "./settings.js";

Object.assign(WORDINGS, JOURNALS, EXPORTS);

function focusMain() {
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1");
  main?.focus();
}

/** @param {{current: string}} props */
const Navigation = ({ current }) => html`
  <nav class="navigation" aria-label=${t("pages")}>
    ${PAGES.filter(({ isUnlisted }) => !isUnlisted).map(
      ({ name, icon, label }) => html`
        <a key=${name} href=${href(name)} data-page=${name} aria-current=${name === current ? "page" : undefined}>
          <${Icon} name=${icon} /><span>${label()}</span>
        </a>`,
    )}
  </nav>`;

const Progress = () =>
  useStore(pendingChanges) > 0 &&
  html`<div class="progress" role="progressbar" aria-label=${t("loading")}></div>`;

export function App() {
  const [name, ...parts] = useStore(route);
  const { problems, version } = useStore(catalog);
  const [failure] = useStore(connectionProblems);
  const [showsProblems, setShowsProblems] = useState(false);
  useStore(languageChoice);
  const page = PAGES.find((candidate) => candidate.name === name) ?? PAGES[0];
  useEffect(() => {
    document.documentElement.lang = language();
    document.title = `${page.label()} · Sortes`;
  });
  useEffect(() => {
    // On a phone, the pane that had the focus may just have been hidden.
    const focused = document.activeElement;
    if (name && (focused === document.body || focused?.getClientRects().length === 0)) focusMain();
  }, [name]);
  const isBroken = problems.some(({ severity }) => severity === "error");
  const showProblems = () => setShowsProblems(true);
  return html`
    <div class="shell" data-page=${page.name}>
      <header class="masthead">
        <button type="button" class="skip button" onClick=${focusMain}>${t("skip")}</button>
        <a class="brand" href=${href()}><${Icon} name="die" /><span>Sortes</span></a>
        <${Navigation} current=${page.name} />
        <div class="masthead-tools">
          ${
            problems.length > 0 &&
            html`<${IconButton} icon="warning" class="has-problems" onClick=${showProblems}
              label=${t("fileProblems", { count: problems.length })} />`
          }
          <${CampaignMenu} />
          <${Settings} />
        </div>
      </header>
      <div>
      <${CampaignNotices} />
      <div role="alert">
        <${extras.Notices} />
        ${failure && html`<p class="banner">${tell(failure).message}</p>`}
        ${
          isBroken &&
          html`<p class="banner">${t("brokenCatalog")} <${Button} onClick=${showProblems}>${t("showProblems")}<//></p>`
        }
      </div>
      </div>
      ${
        version && session.value
          ? html`<${page.View} page=${page.name} parts=${parts} />`
          : html`<main class="page"><p class="empty">${t("loading")}</p></main>`
      }
      ${
        showsProblems &&
        html`<${Dialog} title=${t("problems")} wide onClose=${() => setShowsProblems(false)}>
          <${Problems} problems=${problems} />
        <//>`
      }
      <${Progress} />
      <${Toast} />
    </div>`;
}
