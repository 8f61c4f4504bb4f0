// One short message, which screen readers also announce: at the foot of the page, or for a refusal beside the tap.
import { problemsOf } from "../lib/api.js";
import { Store, useStore } from "../lib/store.js";
import { classes, html, useEffect, useLayoutEffect, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { tell } from "../problems/tell.js";
import { Button, IconButton } from "./controls.js";
import { lastTap } from "./tap.js";

const SHOWN_MILLISECONDS = 5000;

/** @typedef {{text: string, isError?: boolean, tap?: DOMRect, action?: {label: string, run: () => unknown}}} Message */

const message = new Store(/** @type {Message | null} */ (null));

/**
 * @param {string} text
 * @param {Message["action"]} [action] A button beside it, such as "Undo".
 */
export const toast = (text, action) => message.set({ text, action });

/**
 * Tells of a failure, until it is dismissed or the user taps something else.
 * @param {unknown} error
 */
export function toastError(error) {
  const { message: text, hint } = tell(problemsOf(error)[0]);
  message.set({
    text: [text.replace(/(?<![.?!])$/, "."), hint].join(" ").trim(),
    isError: true,
    tap: lastTap(),
  });
}

/**
 * Where a refusal goes: under the control that was tapped, or above one that is low on the screen.
 * @param {DOMRect} tap
 */
function beside({ top, bottom, left, right }) {
  const justifyContent = ["start", "center", "end"][Math.floor((1.5 * (left + right)) / innerWidth)];
  return bottom < innerHeight * 0.6
    ? { justifyContent, top: `${Math.max(bottom, 0) + 8}px`, bottom: "auto" }
    : { justifyContent, bottom: `${Math.max(innerHeight - top, 0) + 8}px` };
}

export function Toast() {
  const shown = useStore(message);
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // Shown anew as a popover, it lies above an open dialog.
    place.current?.togglePopover?.(false);
    place.current?.togglePopover?.(true);
  }, [shown]);
  useEffect(() => {
    if (!shown) return;
    if (shown.isError) {
      const dismiss = () => message.value === shown && message.set(null);
      addEventListener("click", dismiss);
      return () => removeEventListener("click", dismiss);
    }
    const timer = setTimeout(() => message.set(null), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = () => {
    message.set(null);
    shown?.action?.run();
  };
  return html`
    <div ref=${place} class="toast-place" role="status" popover="manual" style=${shown?.tap && beside(shown.tap)}>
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
