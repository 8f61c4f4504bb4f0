import { classes, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";

/** Rows drawn beyond each edge, so that Tab always has a next row to go to. */
const MARGIN_ROWS = 8;

/**
 * A scrolling list that draws only the rows in view. Its style must bound its height.
 * @template Row
 * @param {object} props
 * @param {string} props.label
 * @param {Row[]} props.rows
 * @param {number} props.rowHeight In rem, so that rows grow with the user's text size.
 * @param {(row: Row, index: number) => string | number} props.keyOf
 * @param {(row: Row, index: number) => import("../lib/ui.js").View} props.draw
 * @param {unknown} [props.resetOn] When it changes, the list goes back to its top.
 * @param {string} [props.class]
 */
export function WindowedList({ label, rows, rowHeight, keyOf, draw, resetOn, class: extra }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [top, setTop] = useState(0);
  const [count, setCount] = useState(0);
  const measure = () => {
    const pixels = rowHeight * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    setTop(Math.floor((element.current?.scrollTop ?? 0) / pixels));
    setCount(Math.ceil(innerHeight / pixels));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [rowHeight]);
  useLayoutEffect(() => {
    element.current?.scrollTo(0, 0);
    measure();
  }, [resetOn]);
  const first = Math.max(0, Math.min(top, rows.length - count) - MARGIN_ROWS);
  return html`
    <div ref=${element} class=${classes("windowed", extra)} onScroll=${measure}>
      <ul aria-label=${label} style=${{ height: `${rows.length * rowHeight}rem`, paddingTop: `${first * rowHeight}rem` }}>
        ${rows.slice(first, top + count + MARGIN_ROWS).map(
          (row, offset) => html`
            <li key=${keyOf(row, first + offset)} aria-posinset=${first + offset + 1} aria-setsize=${rows.length}
              style=${{ height: `${rowHeight}rem` }}>
              ${draw(row, first + offset)}
            </li>`,
        )}
      </ul>
    </div>`;
}
