import assert from "node:assert/strict";
import { player } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

const WILD = `
tables:
  land: { title: Land, entries: [Fen, Moor, Wood, Hill, Lake, Crag] }
  lair: { title: Lairs, entries: [Den, Nest] }
`;
const files = { "wild.yaml": WILD };

scenario("tables are rolled together, laid on a map, and saved", { files }, async ({ page }) => {
  const { button, field, visit, result, rolling, sees } = player(page);
  const dialog = page.getByRole("dialog");
  const open = async () => {
    await visit("library");
    await button("Roll together").click();
  };
  await open();
  await button("Land", dialog).click();
  await field("Find a table to add").fill("lair");
  await button("Lairs", dialog).click();
  await dialog.getByLabel("How many").fill("6");
  await dialog.getByLabel("Deal each table like a deck").check();
  await assertAccessible(page);
  const list = await rolling(() => button("Roll", dialog).click());
  assert.equal(new Set(list.results.map(({ land }) => land.entries[0].text)).size, 6);
  await sees(/"lair" ran out and started again/, result);
  const again = await rolling(() => button("Roll").click());
  assert.deepEqual([again.results.length, again.name], [6, list.name]);

  await open();
  await field("Hex map").check();
  await field("Width").fill("3");
  await field("Height").fill("2");
  const [map] = (await rolling(() => button("Roll", dialog).click())).results;
  assert.equal(new Set(map.cells.map(({ value }) => value.land)).size, 6);
  await assertAccessible(page);

  await open();
  await field("Title, to keep this choice").fill("Land");
  await button("Save as a generator").click();
  await dialog.waitFor({ state: "detached" });
  await page.getByRole("button", { name: /^Options/ }).waitFor();
  const [saved] = (await rolling(() => button("Roll").click())).results;
  assert.deepEqual(Object.keys(saved.cells[0].value), ["land", "lair"]);
  assert.equal(new Set(saved.cells.map(({ value }) => value.land)).size, 6);
});
