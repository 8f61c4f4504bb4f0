import assert from "node:assert/strict";
import { player } from "./player.js";
import { answerTo } from "./site.js";
import { assertAccessible, scenario } from "./support.js";

const WILD = `
tables:
  camp: { title: Camp, entries: [{ text: A cold fire, links: [beasts] }] }
  beasts: { title: Beasts, entries: [Wolf, Boar, Elk] }
generators:
  moor:
    title: The moor
    map: { layout: hex, width: 3, height: 2, cell: { generate: hex } }
  hex: { title: One hex, fields: { land: "{{ choose(['heath', 'bog']) }}", lair: "{{ pick('beasts') }}" } }
`;
const files = { "wild.yaml": WILD };

/** Presses a button that rerolls or rewrites, and gives the entry's results once the page has them. */
async function revising(page, button) {
  const { entry } = await answerTo(page, /api\/journal\/(reroll|edit)$|api\/journal\/(reroll|edit)\?/, () =>
    button.click(),
  );
  await page.locator(".toast").waitFor();
  return entry.results;
}

scenario("a row, a linked roll and a cell each have a die and a pencil", { files }, async ({ page }) => {
  const { button, field, result, roll, rolling, sees } = player(page);
  const dialog = page.getByRole("dialog");
  const beastOf = (camp) => camp.links[0].entries[0].text;
  const [camp] = (await roll("Camp")).results;
  const [rerolled] = await revising(page, button("Reroll Beasts"));
  assert.notEqual(beastOf(rerolled), beastOf(camp));
  await sees(beastOf(rerolled), result);
  await button("Undo", page.locator(".toast")).click();
  await sees(beastOf(camp), result);

  const [moor] = (await roll("The moor")).results;
  const [changed] = await revising(page, button("Reroll Cell 0202"));
  assert.notDeepEqual(changed.cells[4], moor.cells[4]);
  assert.deepEqual(changed.cells.toSpliced(4, 1), moor.cells.toSpliced(4, 1));
  await button("Rewrite Cell 0101").click();
  await field("Lair").fill("<b>A sunken chapel</b>");
  await assertAccessible(page);
  const [written] = await revising(page, button("Save", dialog));
  assert.deepEqual(written.cells[0].value, { ...moor.cells[0].value, lair: "<b>A sunken chapel</b>" });
  await sees("<b>A sunken chapel</b>", result);

  await roll("One hex");
  await page.getByRole("button", { name: /^Options/ }).click();
  await field("How many").fill("3");
  await page.keyboard.press("Escape");
  const { results } = await rolling(() => button("Roll").click());
  const rows = await revising(page, button("Reroll Result 2, Lair"));
  assert.notEqual(rows[1].lair, results[1].lair);
  assert.deepEqual(rows.with(1, { ...rows[1], lair: results[1].lair }), results);
  await assertAccessible(page);
});

scenario("a class is rerolled with what follows from it", { locale: "fr-FR" }, async ({ page }) => {
  const { button, result, roll, sees } = player(page);
  const [first] = (await roll("Personnage")).results;
  await button("Relancer : Classe".replace(" :", "\u00a0:")).click();
  await sees(/ne peut pas changer seul/);
  const [second] = await revising(page, button("Les relancer ensemble"));
  assert.notEqual(second.class, first.class);
  assert.notEqual(second.equipment[0], first.equipment[0]);
  assert.deepEqual([second.name, second.abilities], [first.name, first.abilities]);
  await sees(second.class, result);
  await assertAccessible(page);
});

scenario(
  "a text that another device rewrote is not overwritten unasked",
  { files },
  async ({ page, server }) => {
    const { button, field, result, roll, sees } = player(page);
    const { id } = await roll("Beasts");
    await button("Rewrite this result").click();
    await field("Text").fill("My stag");
    await server.call("POST", "journal/edit", { id, parts: [{ part: "", text: "Their bear" }] });
    await sees("Their bear", page.getByRole("alert"));
    await page.getByRole("alert").getByRole("button").first().click();
    await revising(page, button("Save", page.getByRole("dialog")));
    await sees("My stag", result);
  },
);
