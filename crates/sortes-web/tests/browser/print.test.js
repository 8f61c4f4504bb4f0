// A game master stocks a map from their own files, works on it, and prints it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { player } from "./player.js";
import { answerTo } from "./site.js";
import { assertAccessible, scenario } from "./support.js";

const numbered = (text, count) => Array.from({ length: count }, (_, index) => `${text} ${index + 1}`);
const files = {
  "terrain.txt": "1-3 Forest\n4-6 Plains\n7-8 Hills\n9 Marsh\n10 Mountains\n",
  "lairs.csv": ["d40,Lair", ...numbered("Den", 40).map((lair, index) => `${index + 1},${lair}`)].join("\n"),
  "secrets.txt": numbered("Buried hoard number", 40).join("\n"),
};

/** Keeps the text of the page each time that it asks to be printed, in place of opening the browser's dialog. */
async function printer(page) {
  await page.evaluate(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelector(".booklet").textContent.trim());
  });
  return async (button) => {
    await button.click();
    return (await page.waitForFunction(() => window.printed.pop())).jsonValue();
  };
}

scenario(
  "30 hexes are stocked, reworked, and printed for the game master and for players",
  { files },
  async ({ page }) => {
    const { button, field, visit, result, rolling, sees } = player(page);
    const dialog = page.getByRole("dialog");
    await visit("library");
    await button("Roll together").click();
    for (const table of ["terrain", "lairs", "secrets"])
      await dialog.getByRole("button", { name: new RegExp(`^${table}$`, "i") }).click();
    await dialog.getByRole("group").getByRole("checkbox").last().check();
    await field("Hex map").check();
    await dialog.getByLabel("Deal each table like a deck").check();
    const [rolled] = (await rolling(() => button("Roll", dialog).click())).results;

    const revising = async (control) => {
      const { entry } = await answerTo(page, /api\/journal\/(reroll|edit)\?/, () => control.click());
      return entry.results[0];
    };
    for (const hex of ["0102", "0104", "0504"]) await revising(button(`Reroll Cell ${hex}`));
    await button("Rewrite Cell 0203").click();
    await field("Lairs").fill("The <b>ferrywoman's</b> camp");
    const { cells } = await revising(button("Save", dialog));
    const isChanged = (_, index) => JSON.stringify(cells[index]) !== JSON.stringify(rolled.cells[index]);
    assert.deepEqual(cells.map((_, index) => index + 1).filter(isChanged), [7, 14, 19, 23]);
    assert.equal(new Set(cells.map(({ value }) => value.lairs)).size, 30);
    await button("Keep", result).click();
    await button("Name it").click();
    await field("Name").fill("The Salt Marches");
    await button("Save", dialog).click();
    await dialog.waitFor({ state: "detached" });

    const print = await printer(page);
    const entries = () =>
      page
        .locator(".booklet .key section")
        .evaluateAll((all) =>
          all.map((entry) => [...entry.querySelectorAll("h3, dd")].map((part) => part.textContent)),
        );
    const expected = cells
      .map(({ col, row, value }) => [`0${col + 1}0${row + 1} ${value.terrain}`, value.lairs, value.secrets])
      .sort();
    await button("Print", result).click();
    assert.match(await print(button("Print for the game master")), /^The Salt Marches/);
    assert.deepEqual(await entries(), expected);
    await assertAccessible(page);
    await page.locator(".booklet svg a").last().click();
    assert.equal(await page.locator(".booklet :focus h3 b").textContent(), "0605");
    await page.emulateMedia({ media: "print" });
    for (const part of [".masthead", ".booklet-tools"])
      assert.equal(await page.locator(part).isVisible(), false, part);
    await page.emulateMedia({ media: "screen" });

    await button("Back").click();
    await sees("The <b>ferrywoman's</b> camp", result);
    await button("Print", result).click();
    await print(button("Print for players"));
    assert.deepEqual(
      await entries(),
      expected.map((entry) => entry.slice(0, 2)),
    );
    const [download] = await Promise.all([page.waitForEvent("download"), button("Save as a file").click()]);
    const handout = readFileSync(await download.path(), "utf8");
    assert.ok(handout.includes("ferrywoman") && !handout.includes("Buried hoard"), handout);
  },
);

scenario(
  "the kept results and the story are printed in French",
  { locale: "fr-FR", sizes: ["phone"] },
  async ({ page }) => {
    const { button, visit, result, roll, tab, enter, sees } = player(page);
    const [{ rooms }] = (await roll("Donjon")).results;
    await button("Garder", result).click();
    const [{ cells }] = (await roll("Région")).results;
    await result.locator(".map .site").first().click();
    await sees(cells.find(({ value }) => value.place).value.map_key, page.getByLabel("Case choisie"));
    await assertAccessible(page);

    const print = await printer(page);
    await visit("journal");
    await enter("Écrire une note", "Le pont <img src=x> est **coupé**.");
    await sees("coupé", page.locator(".markdown"));
    await tab("Gardés");
    const handout = await print(button("Imprimer pour les joueurs"));
    for (const { value } of rooms)
      assert.ok(handout.includes(value.feature) && !handout.includes(value.content), value.name);
    assert.doesNotMatch(handout, /Région|coupé|Porte secrète/);

    await page.locator(".campaign-button").click();
    const story = await print(button("Imprimer pour le MJ", page.getByRole("dialog")));
    for (const text of [rooms[0].value.content, "Région", "Le pont <img src=x> est coupé."])
      assert.ok(story.includes(text), text);
    await assertAccessible(page);
  },
);
