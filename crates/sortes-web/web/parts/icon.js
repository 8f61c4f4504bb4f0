import { html } from "../lib/ui.js";

/** Strokes on a grid of 24 by 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  book: "M6 3h13v18H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM4 19a2 2 0 0 1 2-2h13M9 8h6",
  bookmark: "M6 3h12v18l-6-4.5L6 21z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  check: "M4 12.5l5 5L20 6.5",
  clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3.5 2",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  die: "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7l5 8.5H7zM12 2v5M20.7 17L17 15.5M3.3 17L7 15.5",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  folder: "M3 5h6l2 3h10v11H3z",
  forward: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  library: "M5 4v16M10 4v16M14.5 5l5 14.5",
  lines: "M4 6h16M4 10h16M4 14h16M4 18h9",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  minus: "M5 12h14",
  more: "M6 12a1 1 0 1 1-2 0 1 1 0 0 1 2 0M13 12a1 1 0 1 1-2 0 1 1 0 0 1 2 0M20 12a1 1 0 1 1-2 0 1 1 0 0 1 2 0",
  next: "M9 5l7 7-7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4 21c.5-4 3.5-6 8-6s7.5 2 8 6",
  players:
    "M12 8.5a3.2 3.2 0 1 1-6.4 0 3.2 3.2 0 0 1 6.4 0M2 20c.4-3.5 2.9-5.2 6.8-5.2s6.4 1.7 6.8 5.2M15.5 5.5a3.2 3.2 0 0 1 0 6M18 15.2c2.3.7 3.7 2.3 4 4.8",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  redo: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L21 21",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M17 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0M11 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
  spark: "M13 2L5 14h6l-1 8 9-12h-6z",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z",
  steps: "M3 20h6v-5h5v-5h5V5h2",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  unlock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5",
  up: "M6 15l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
