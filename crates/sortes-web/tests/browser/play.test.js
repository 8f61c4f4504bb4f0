import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { player, TRAVEL } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

const files = { "travel.yaml": TRAVEL };

scenario("an evening of play is all there after a restart", { files }, async ({ page, server }) => {
  const { button, field, visit, result, rolling, journal, tab, sees, enter, roll } = player(page);
  await button("Campaign: My campaign").click();
  await field("New campaign").waitFor();
  await assertAccessible(page);
  await enter("New campaign", "Salt Road");
  await button("Campaign: Salt Road").waitFor();

  await visit("journal");
  await field("Real d10").fill("9");
  await enter("Next scene", "At the ferry");
  await sees("As expected · 9", journal);

  const [{ name }] = (await roll("Non-player character")).results;
  await button("Add to Characters", result).click();
  await sees(`${name} added to Characters`);
  await button("Keep").click();
  await sees("Kept in the journal");

  await roll("On the road");
  await button("Options").click();
  await rolling(() => enter("Total of real dice", "9"));
  assert.deepEqual(await result.locator(".said").allTextContents(), ["Tracks", "A lame wolf", name, "Sleet"]);
  await result.getByRole("img", { name: "Rolled 9 on 2d6" }).waitFor();
  await button("Copy").click();
  await sees("Copied");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Tracks.*A lame wolf/s);
  await assertAccessible(page);

  await visit("oracle");
  await field("Likely").check();
  await sees("Exceptional yes 14%");
  await field("Question").fill("Is the rope cut?");
  await button("Options").click();
  await rolling(() => enter("Real d100", "44"));
  assert.equal(await result.locator(".answer").textContent(), "Yes");
  await sees("Random Event", result);
  await assertAccessible(page);

  await visit("journal");
  await enter("Write a note", "A slip of the pen");
  await button("Undo: note (A slip of the pen)").click();
  await journal.getByText("A slip of the pen").waitFor({ state: "detached" });
  await button("End scene").click();
  await field("What happened?").fill("We swam.");
  await field("Out of control (+1)").check();
  await button("End scene", page.getByRole("dialog")).click();
  await sees("We swam.", journal.locator(".records"));
  await assertAccessible(page);
  await tab("Lists");
  await enter("Add to Threads", "Who cut the rope");
  await enter("Entry 1 of Threads", "Who cut the rope?");
  await button("Undo: editing an entry (Who cut the rope?)").waitFor();
  await assertAccessible(page);

  await server.restart();
  await page.reload();
  await sees("Chaos 6", journal);
  await field("Search the log").fill("rope");
  await journal.getByText("We swam.").waitFor({ state: "detached" });
  await sees("Is the rope cut?", journal);
  await tab("Lists");
  assert.equal(await field("Entry 1 of Characters").inputValue(), name);
  assert.equal(await field("Entry 1 of Threads").inputValue(), "Who cut the rope?");
  await tab("Kept");
  await journal.getByRole("link", { name }).click();
  await sees(name, result);

  await button("Campaign: Salt Road").click();
  const [story] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Story (Markdown)").click(),
  ]);
  assert.equal(story.suggestedFilename(), "Salt Road.md");
  assert.match(readFileSync(await story.path(), "utf8"), /At the ferry.*Is the rope cut\?.*We swam\./s);
  await button("My campaign").click();
  await button("Campaign: My campaign").waitFor();
  await visit("journal");
  await sees("Chaos 5", journal);
});

scenario("locked fields stay while the rest is rerolled", {}, async ({ page }) => {
  const { button, field, result, rolling, roll } = player(page);
  await roll("Character");
  await button("Options").click();
  await field("Seed").fill("first");
  const [first] = (await rolling(() => button("Roll").click())).results;
  await button("Lock Class").click();
  await button("Lock Abilities").click();
  await field("Seed").fill("second");
  const [second] = (await rolling(() => button("Reroll the rest").click())).results;
  assert.deepEqual([second.class, second.abilities], [first.class, first.abilities]);
  assert.notEqual(second.name, first.name);
  assert.equal(await result.locator(".sheet-name > p").textContent(), second.name);
  await assertAccessible(page);

  await button("Unlock all").click();
  const [third] = (await rolling(() => button("Roll").click())).results;
  assert.notDeepEqual(third.abilities, first.abilities);

  await page.emulateMedia({ media: "print" });
  const printed = [".sheet-notes", ".masthead", ".journal", ".controls"].map((part) =>
    page.locator(part).isVisible(),
  );
  assert.deepEqual(await Promise.all(printed), [true, false, false, false]);
});

scenario("state, decks, maps and odds are drawn", { files }, async ({ page }) => {
  const { button, field, visit, result, rolling, tab, sees, enter, roll } = player(page);
  await roll("Encounter");
  await field("Terrain").selectOption("Swamp");
  assert.equal((await rolling(() => button("Roll").click())).state.terrain, "swamp");
  await page.reload();
  assert.equal(await field("Terrain").inputValue(), "swamp");

  await roll("Two cards");
  await rolling(() => button("Roll").click());
  await button("Roll").click();
  await sees("Shuffle that deck");
  await button("Shuffle 2 cards drawn").click();
  await page.getByText("Shuffle that deck").waitFor({ state: "detached" });

  await roll("The moor");
  assert.equal(await result.getByRole("img", { name: "Map of 5 by 4 cells" }).locator("text").count(), 20);
  await roll("The barrow");
  assert.equal(await result.getByRole("img", { name: "Map of 6 places" }).locator("circle").count(), 6);
  await assertAccessible(page);

  await roll("On the road");
  await tab("Odds");
  await field("Follow the links").check();
  await sees("5/12", page.getByRole("row", { name: "A lame wolf" }));

  await visit("library");
  await assertAccessible(page);
  await rolling(() => enter("Search, or type dice", "4d6dl1"));
  assert.deepEqual([await result.locator(".roll").count(), await result.locator(".dropped").count()], [4, 1]);
  await tab("Odds");
  await sees("Mean 12.24");
  await assertAccessible(page);

  await roll("Purse");
  await tab("Odds");
  await field("Field").selectOption("Coins › Gold");
  await sees("Mean 3.5");

  await roll("Hamlets");
  await tab("Odds");
  await button("Estimate from 10,000 rolls").click();
  await sees("Ashfordham", page.locator(".chart"));
});
