import assert from "node:assert/strict";
import { player, TRAVEL } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const marked = JSON.stringify({
  tables: {
    marked: {
      title: `Marked ${MARKUP}`,
      description: MARKUP,
      entries: [{ text: MARKUP, description: MARKUP, links: ["leaf"] }],
    },
    leaf: { title: MARKUP, entries: [MARKUP] },
  },
  generators: {
    fields: {
      title: "Marked fields",
      state: { mood: { start: MARKUP, choices: [MARKUP] } },
      fields: { name: MARKUP },
    },
    plan: { title: "Marked map", map: { layout: "square", width: 1, height: 1, cell: MARKUP } },
  },
});

scenario("markup stays text everywhere", { files: { "marked.json": marked } }, async ({ page }) => {
  const { button, visit, result, journal, tab, enter, roll } = player(page);
  const staysText = async (within) => {
    await within.getByText(MARKUP).filter({ visible: true }).first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  };
  for (const title of ["Marked fields", "Marked map", `Marked ${MARKUP}`]) {
    await roll(title);
    await staysText(result);
  }
  await button("Keep").click();
  await button("Add to Characters", result).click();
  await staysText(page.locator(".toast"));
  for (const [name, part] of [
    ["Entries", ".entries"],
    ["Odds", ".chart"],
  ]) {
    await tab(name);
    await staysText(page.locator(part));
  }
  await visit("library");
  await staysText(page.locator(".library"));
  await visit("journal");
  await enter("Write a note", MARKUP);
  await staysText(journal.locator(".logged-note"));
  await enter("Next scene", MARKUP);
  await staysText(journal.locator(".scene-card"));
  for (const name of ["Kept", "Scenes"]) {
    await tab(name);
    await staysText(journal.getByRole("tabpanel"));
    await assertAccessible(page);
  }
});

scenario("French brings the French tables, and is remembered", { sizes: ["phone"] }, async ({ page }) => {
  const { button, field, visit, rolling, sees, roll } = player(page);
  await button("Settings").click();
  await field("Français").check();
  await page.keyboard.press("Escape");
  await roll("Personnage");
  await sees("Points de vie");
  await page.reload();
  await visit("oracle");
  const [{ answer }] = (await rolling(() => button("Demander").click())).results;
  assert.match(answer, /^(Oui|Non)/);
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  await assertAccessible(page);
  await visit("journal");
  await assertAccessible(page);
});

scenario(
  "files changed on disk show up in the open page",
  { sizes: ["desktop"] },
  async ({ page, server }) => {
    const { button, rolling, sees } = player(page);
    await sees("What happens next?");
    await assertAccessible(page);
    await server.write("travel.yaml", TRAVEL);
    await sees("On the road");
    await server.write("twin.yaml", TRAVEL);
    await page.locator(".has-problems").waitFor();
    assert.equal((await rolling(() => button("d6").click())).results.length, 1);
    await page.locator(".has-problems").click();
    await sees("twin.yaml", page.getByRole("dialog"));
    await assertAccessible(page);
  },
);

const shelves = Object.fromEntries(
  Array.from({ length: 50 }, (_, shelf) => {
    const names = Array.from({ length: 100 }, (_, index) => shelf * 100 + index);
    const tables = Object.fromEntries(
      names.map((number) => [`t${number}`, { title: `Vault ${number}`, entries: [`Relic x${number}x`] }]),
    );
    return [`shelf-${shelf}.json`, JSON.stringify({ tables })];
  }),
);

scenario(
  "5,000 tables are searched by keyboard, a screenful at a time",
  { files: shelves, sizes: ["desktop"] },
  async ({ page }) => {
    const { button, field, rolling, sees } = player(page);
    const rows = page.locator(".library-item");
    await field("Search, or type dice").pressSequentially("vault");
    await sees("Vault 0");
    assert.ok((await rows.count()) < 50);
    await page.locator(".library .windowed").evaluate((list) => list.scrollTo(0, 4990 * 46));
    await sees("Vault 4999");
    assert.ok((await rows.count()) < 50);

    await field("Search, or type dice").fill("x4321x");
    await sees("Vault 4321");
    const played = await rolling(() => page.keyboard.press("Enter"));
    assert.equal(played.name, "t4321");
    await button("Favourite: Vault 4321").press("Space");
    await field("Search, or type dice").fill("");
    await page.getByRole("button", { name: "Favourites" }).waitFor();
    assert.match(await rows.first().textContent(), /Vault 4321/);
  },
);
