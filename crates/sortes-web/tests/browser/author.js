// What the author of a table does, at either size.
import { player } from "./player.js";

export const WILD = `tables:
  beasts: { title: Beasts, entries: [A lame wolf] }
  sky: { title: Sky, entries: [Sleet] }
  omens: { title: Omens, kind: event-focus, entries: [A crow] }
`;
export const ROAD = `# From the salt road
table: road
title: On the road
links: [omens]
entries:
  1-4: Quiet miles # mostly
  5-6: { text: Tracks, mood: grim }
`;
export const files = { "wild.yaml": WILD, "road.yaml": ROAD };

export function author({ page, server }) {
  const acts = player(page);
  const dialog = page.getByRole("dialog");
  const box = (title) => dialog.getByRole("checkbox", { name: new RegExp(`^${title} `) });
  return {
    ...acts,
    dialog,
    box,
    row: (number) => page.locator(".entry-row").nth(number - 1),
    open: (place) => page.goto(`${page.url().split("#")[0]}#/edit/${place}`),
    paste: (target, text) =>
      target.evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        element.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text),
    read: (name) => server.read(name),
    press: (name, within) => acts.button(name, within).click(),
    chips: (within) => within.locator(".link-chip:not(dialog *)").allInnerTexts(),
    async save() {
      await acts.button("Save").click();
      await acts.sees("No changes to save");
    },
  };
}
