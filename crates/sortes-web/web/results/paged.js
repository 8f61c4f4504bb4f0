import { Store, useStore } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { t } from "./words.js";

const isPrinting = new Store(false);
addEventListener("beforeprint", () => isPrinting.set(true));
addEventListener("afterprint", () => isPrinting.set(false));

/**
 * The first rows of what may be very many, and a button that shows more. Paper gets them all.
 * @template Row
 * @param {Row[]} rows
 * @param {number} pageSize
 * @returns {[Row[], import("../lib/ui.js").View]}
 */
export function usePaged(rows, pageSize) {
  const [shown, setShown] = useState(pageSize);
  if (useStore(isPrinting)) return [rows, null];
  const count = Math.min(shown, rows.length - shown);
  const more = html`<${Button} look="quiet" icon="down" onClick=${() => setShown(shown * 2)}>${t("more", { count })}<//>`;
  return [rows.slice(0, shown), count > 0 && more];
}
