// The play screen: nothing is done twice or dropped, and it speaks to its user.
import assert from "node:assert/strict";
import { player, TRAVEL } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

const LONG = "Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenauszahlungsstelle".repeat(2);
const ODD = `
tables:
  metal: { title: Metal, dice: d100, entries: { 1-99: Tin, 100: Crown } }
  scrap: { title: Metal scraps, entries: [Nails] }
  long:
    title: Long ${LONG}
    description: ${LONG}
    entries: [{ text: ${LONG}, fields: { ${LONG}: ${LONG} }, links: [${LONG}] }]
  omen: { title: Omen, entries: [The wind drops and the birds all go quiet at once] }
generators:
  vale:
    title: Vale
    map: { layout: square, width: 2, height: 2, cell: "{{ ['Wolves den under the hill', 'Abbey of the seven bells'][y] }}" }
  stall: { title: Stall, fields: { ware: Rope, cost: { value: 3 } }, layout: "{{ ware }} for {{ cost }} farthings" }
`;
const files = { "travel.yaml": TRAVEL, "odd.yaml": ODD };
const logOf = (server) => server.call("GET", "journal/log");

scenario("a double click or a second Enter rolls and asks once", { files }, async ({ page, server }) => {
  const { button, field, visit, result, rolling, roll } = player(page);
  await roll("Beasts");
  await rolling(() => button("Roll").dblclick());
  await visit("oracle");
  await field("Question").fill("Is it far?");
  await rolling(() => button("Ask").dblclick());
  await field("Question").fill("Is it near?");
  await field("Question").evaluate((input) => [1, 2].map(() => input.form.requestSubmit()));
  await result.getByText("Is it near?").waitFor();
  const log = await logOf(server);
  assert.deepEqual(
    log.map(({ name, question }) => question ?? name),
    ["beasts", "beasts", "Is it far?", "Is it near?"],
  );
});

scenario("a padlock keeps what is shown, after Undo and a reload", {}, async ({ page, server }) => {
  const { button, result, rolling, roll } = player(page);
  const first = await roll("Non-player character");
  await rolling(() => button("Roll").click());
  await button("Lock Name").click();
  await server.call("POST", "journal/undo", {});
  await page.locator(`.result[data-entry="${first.id}"]`).waitFor();
  await page.reload();
  await result.locator(".locked").getByText(first.results[0].name).waitFor();
  const again = await rolling(() => button("Reroll the rest").click());
  assert.equal(again.results[0].name, first.results[0].name);
});

scenario("a question outlives a change of page, a refusal and a reload", {}, async ({ page, server }) => {
  const { button, field, visit, rolling, enter } = player(page);
  await visit("oracle");
  await field("Question").fill("Is the well dry?");
  await page.locator(".navigation [data-page=edit]").click();
  await page.locator(".navigation [data-page=oracle]").click();
  await button("Options").click();
  await enter("Real d100", "101");
  await page.getByRole("alert").getByText("empty the box for real dice").waitFor();
  await page.reload();
  assert.equal(await field("Question").inputValue(), "Is the well dry?");
  await button("Options 1").click();
  const answer = await rolling(() => enter("Real d100", "00"));
  assert.deepEqual([answer.question, answer.results[0].roll], ["Is the well dry?", "100"]);
  assert.equal((await logOf(server)).length, 1);
});

scenario("Enter rolls the exact name, or the generator that has that choice", { files }, async ({ page }) => {
  const { button, visit, rolling, enter } = player(page);
  const search = async (words) => {
    await visit("library");
    return rolling(() => enter("Search, or type dice", words));
  };
  assert.equal((await search("name")).name, "table.name");
  assert.equal((await search("npc")).name, "table.npc");
  const swamp = await search("swamp");
  assert.deepEqual([swamp.name, swamp.state.terrain], ["table.encounter", "swamp"]);
  assert.equal((await search("metal")).name, "metal");
  await button("Options").click();
  assert.equal((await rolling(() => enter("Total of real dice", "00"))).results[0].entries[0].text, "Crown");
});

scenario("Add to Characters adds the name of the person", { files }, async ({ page }) => {
  const { button, result, sees, enter, roll } = player(page);
  const [shop] = (await roll("Shop")).results;
  await button("Add to Characters", result).click();
  const [, name] = (await page.locator(".toast span").textContent()).match(/(.*) added to Characters/);
  assert.ok(shop.merchant.includes(name) && /^\p{Lu}\S+ (the )?\p{Lu}\S+$/u.test(name), name);
  await roll("Omen");
  await button("Add to Characters", result).click();
  await enter("Name", "The Stillness");
  await sees("The Stillness added to Characters");
});

scenario(
  "a map is numbered as its text is, and paper holds all of the text",
  { files },
  async ({ page, server }) => {
    const { result, roll } = player(page);
    await roll("Vale");
    const key = await result.locator(".map-key li").allInnerTexts();
    assert.deepEqual(
      key.map((line) => line.replace(/\s+/g, " ")),
      ["1 Wolves den under the hill × 2", "2 Abbey of the seven bells × 2"],
    );
    for (const title of ["Stall", "Character"]) {
      const { id } = await roll(title);
      const { text } = await server.call("GET", `journal/entry?id=${id}`);
      await page.emulateMedia({ media: "print" });
      const printed = (await result.innerText()).toLowerCase();
      const lacking = text
        .toLowerCase()
        .match(/\p{L}+/gu)
        .filter((word) => !printed.includes(word));
      assert.deepEqual(lacking, [], title);
      await page.emulateMedia({ media: "screen" });
    }
  },
);

scenario(
  "long entries wrap, and a refusal shows by the tap",
  { files, sizes: ["phone"] },
  async ({ page }) => {
    const { button, field, tab, roll } = player(page);
    await roll("Long");
    await assertAccessible(page);
    for (const name of ["Entries", "Odds"]) {
      await tab(name);
      await page.locator(".tab-panel table").waitFor();
      await assertAccessible(page);
    }
    await button("Options").click();
    await field("How many").fill("20000");
    await page.keyboard.press("Enter");
    const refusal = page.locator(".notice.error");
    await refusal.getByText("lower How many").waitFor();
    const box = await refusal.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= 740, JSON.stringify(box));
  },
);

const CUT = {
  "cut.yaml":
    "tables:\n  hall: { title: Hall, entries: [{ text: A door, links: [room] }] }\n  room:\n    entries:\n      - Room #3\n",
};
scenario(
  "a problem of a linked table shows beside the result",
  { files: { ...files, ...CUT }, sizes: ["phone"] },
  async ({ page }) => {
    const { result, sees, roll } = player(page);
    await roll("Hall");
    await sees("put this text between quotes", result);
    await sees("cut.yaml, line 5", result);
    await roll("Beasts");
    assert.equal(await result.locator(".notice").count(), 0);
  },
);

const FRENCH = { files: { ...files, "bad.yaml": "tables: [" }, locale: "fr-FR", sizes: ["desktop"] };
scenario("refusals are in French, and name no flag or key", FRENCH, async ({ page }) => {
  const { button, field, rolling, sees, enter, roll } = player(page);
  await roll("Two cards");
  await rolling(() => button("Tirer").click());
  await button("Tirer").click();
  await sees(/Ce paquet n’a plus de carte \(«\scards\s»\)\./);
  await sees("Mélangez ce paquet");
  await roll("On the road");
  await button("Options").click();
  await enter("Total de vrais dés", "13");
  await sees("2d6 ne peut pas donner 13.");
  await field("Total de vrais dés").fill("");
  assert.equal((await rolling(() => enter("Chercher, ou taper des dés", "marais"))).state.terrain, "swamp");
  await page.locator(".has-problems").click();
  await sees("Ce fichier est laissé de côté. Ce texte n’est pas du YAML");
});
