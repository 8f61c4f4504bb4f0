// What a player does, at either size.
import { answerTo } from "./site.js";

export const TRAVEL = `
tables:
  road:
    title: On the road
    dice: 2d6
    links: [sky]
    entries:
      2-7: Quiet miles
      8-12: { text: Tracks, links: [beasts, Characters] }
  beasts: { title: Beasts, entries: [A lame wolf] }
  sky: { title: Sky, entries: [Sleet] }
  cards: { title: Two cards, deck: true, entries: [Ace, King] }
lists:
  hamlets: { title: Hamlets, markov: true, entries: [Ashford, Oxford, Ashby, Oxley, Fordham] }
generators:
  purse: { title: Purse, fields: { owner: Mara, coins: { value: "{gold: roll('1d6')}" } } }
  moor:
    title: The moor
    map: { layout: hex, width: 5, height: 4, cell: "{{ choose(['heath', 'bog', 'tor'], [3, 2, 1]) }}" }
  barrow:
    title: The barrow
    map: { layout: graph, nodes: 6, extra_edges: 1, cell: "Chamber {{ index }}" }
`;

/** Acts on the pages as a user would, with `page` being Playwright's. */
export function player(page) {
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });
  /** Goes to a pane, unless the screen is wide enough to show it all the time. */
  const visit = async (name) => {
    await page.locator(".table-top").waitFor();
    const link = page.locator(`.navigation [data-page=${name}]`);
    if (await link.isVisible()) await link.click();
  };
  const result = page.locator(".result");
  /** Does something that rolls, and waits for its result to replace the one shown. */
  const rolling = async (act) => {
    const played = await answerTo(page, /api\/(roll|ask)/, act);
    await page.locator(`.result[data-entry="${played.id}"]`).waitFor();
    return played;
  };
  return {
    button,
    field,
    visit,
    result,
    rolling,
    journal: page.locator(".journal"),
    tab: (name) => page.getByRole("tab", { name, exact: true }).click(),
    sees: (text, within = page) => within.getByText(text).filter({ visible: true }).first().waitFor(),
    async enter(name, text) {
      await field(name).and(page.locator("input, textarea")).fill(text);
      await page.keyboard.press("Enter");
    },
    async roll(title) {
      await visit("library");
      await page.locator(".library").getByRole("searchbox").fill(title);
      return rolling(() => page.locator(".library-item > .grow", { hasText: title }).first().click());
    },
  };
}
