import { classes, html, useId, useLayoutEffect, useRef } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { IconButton } from "./controls.js";

/** @import {View} from "../lib/ui.js" */

/**
 * A modal dialog, open for as long as it is drawn. The browser keeps the focus inside, and gives it back.
 * @param {{title: string, onClose: () => void, wide?: boolean, footer?: View, children?: View}} props
 */
export function Dialog({ title, onClose, wide, footer, children }) {
  const id = useId();
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const cancel = (/** @type {Event} */ event) => {
    // A file input's own `cancel` bubbles up to here.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  };
  return html`
    <dialog ref=${element} class=${classes("dialog", wide && "wide")} aria-labelledby=${id} onCancel=${cancel}>
      <div class="dialog-head">
        <h2 id=${id}>${title}</h2>
        <${IconButton} icon="close" label=${t("close")} onClick=${onClose} />
      </div>
      <div class="dialog-body stack">${children}</div>
      ${footer && html`<div class="dialog-foot">${footer}</div>`}
    </dialog>`;
}
