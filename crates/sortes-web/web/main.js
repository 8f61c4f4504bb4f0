import { ignoreDoubleClicks } from "./lib/once.js";
import { followServer } from "./lib/session.js";
import { html } from "./lib/ui.js";
import { App } from "./shell/app.js";
import { render } from "./vendor/preact.js";

ignoreDoubleClicks();
followServer();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
