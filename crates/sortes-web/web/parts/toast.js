// One short message at the foot of the page, which screen readers also announce.
import { problemsOf } from "../lib/api.js";
import { Store, useStore } from "../lib/store.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Button, IconButton } from "./controls.js";

const SHOWN_MILLISECONDS = 5000;

/** @typedef {{text: string, isError?: boolean, action?: {label: string, run: () => unknown}}} Message */

const message = new Store(/** @type {Message | null} */ (null));

/**
 * @param {string} text
 * @param {Message["action"]} [action] A button beside it, such as "Undo".
 */
export const toast = (text, action) => message.set({ text, action });

/**
 * Tells of a failure, until it is dismissed.
 * @param {unknown} error
 */
export function toastError(error) {
  const [{ message: text, hint }] = problemsOf(error);
  message.set({ text: hint ? `${text} (${hint})` : text, isError: true });
}

export function Toast() {
  const shown = useStore(message);
  useEffect(() => {
    if (!shown || shown.isError) return;
    const timer = setTimeout(() => message.set(null), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = () => {
    message.set(null);
    shown?.action?.run();
  };
  return html`
    <div class="toast-place" role="status">
      ${
        shown &&
        html`
          <div class=${classes("toast", shown.isError && "failed")}>
            <span>${shown.text}</span>
            ${shown.action && html`<${Button} look="quiet" onClick=${act}>${shown.action.label}<//>`}
            <${IconButton} icon="close" label=${t("close")} onClick=${() => message.set(null)} />
          </div>`
      }
    </div>`;
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  } catch {
    // A phone that reaches the server over plain HTTP has no `navigator.clipboard`.
    const area = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "visually-hidden",
    });
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    toast(t(document.execCommand("copy") ? "copied" : "notCopied"));
    area.remove();
  }
}
