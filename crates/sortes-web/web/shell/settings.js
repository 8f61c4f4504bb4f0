import { LANGUAGES, language, languageChoice } from "../lib/i18n.js";
import { remembered, useStore } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { IconButton, Segments } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { extras } from "./extras.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
const theme = remembered("theme", THEMES, "auto");

function applyTheme() {
  document.documentElement.dataset.theme = theme.value;
}
theme.subscribe(applyTheme);
applyTheme();

export function Settings() {
  const [isOpen, setOpen] = useState(false);
  useStore(theme);
  return html`
    <${IconButton} icon="sliders" label=${t("settings")} onClick=${() => setOpen(true)} />
    ${
      isOpen &&
      html`
        <${Dialog} title=${t("settings")} onClose=${() => setOpen(false)}>
          <${Segments} label=${t("language")} hint=${t("languageHint")} choices=${Object.entries(LANGUAGES)}
            value=${language()} onValue=${languageChoice.set.bind(languageChoice)} />
          <${Segments} label=${t("theme")} choices=${THEMES.map((name) => [name, t(name)])}
            value=${theme.value} onValue=${theme.set.bind(theme)} />
          <${extras.Settings} />
        <//>`
    }`;
}
