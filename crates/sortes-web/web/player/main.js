// A published page. It reuses the app's views, with the page's own engine in place of the server.
import { problemsOf, runWithoutServer } from "../lib/api.js";
import { fixLanguage } from "../lib/i18n.js";
import { catalog } from "../lib/session.js";
import { html } from "../lib/ui.js";
import { Problems } from "../parts/problems.js";
import { render } from "../vendor/preact.js";
import { call, start } from "./engine.js";
import { questionOf } from "./link.js";
import { Player } from "./player.js";
import { t } from "./words.js";

/** @param {import("./engine.js").Content} content */
function serveTheViews({ targets, tables }) {
  const labels = Object.entries(tables);
  const items = /** @type {any[]} */ (labels.map(([name, { title }]) => ({ name, title })));
  catalog.set({ ...catalog.value, items, dice: new Map(labels.map(([name, { dice }]) => [name, dice])) });
  // The only route that the views call is that of the odds.
  runWithoutServer(async (_address, { body }) => {
    const { index, state, pins, ...options } = JSON.parse(String(body));
    const question = questionOf({ target: targets[index], seed: "odds", state, pins }, options);
    return new Response(JSON.stringify(call("odds", question)));
  });
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
fixLanguage(document.documentElement.lang.startsWith("fr") ? "fr" : "en");
start(/** @type {any} */ (document.currentScript).engine).then(
  (content) => {
    serveTheViews(content);
    render(html`<${Player} content=${content} />`, root);
  },
  (error) =>
    render(
      html`<main class="player stack"><p>${t("cannotStart")}</p><${Problems} problems=${problemsOf(error)} /></main>`,
      root,
    ),
);
