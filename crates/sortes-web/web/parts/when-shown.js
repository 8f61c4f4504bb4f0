import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";

/**
 * Puts off drawing a pane until the style sheet first shows it, since a phone shows one pane in three.
 * @param {{class: string, children: import("../lib/ui.js").View}} props The class is that of the pane.
 */
export function WhenShown({ class: names, children }) {
  const [wasShown, setShown] = useState(false);
  const placeholder = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!placeholder.current) return;
    const observer = new ResizeObserver(([{ contentRect }]) => contentRect.width > 0 && setShown(true));
    observer.observe(placeholder.current);
    return () => observer.disconnect();
  }, [wasShown]);
  return wasShown ? children : html`<div ref=${placeholder} class=${names}></div>`;
}
