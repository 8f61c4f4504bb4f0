import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { author } from "./author.js";
import { player } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

/** Every secret here holds `zz`. */
const INN = `generators:
  host:
    title: The host
    fields:
      face: "Ruddy {% secret %}zzpaint{% endsecret %}"
      plan: { template: zzpoison, secret: true }
tables:
  land: { title: Land, entries: [Fen] }
  buried: { title: Buried, entries: [zzgold] }
`;
const CELLAR = `table: cellar
title: Cellar
entries:
  - { text: Barrels, truth: zzbrandy, links: [buried] }
`;
const files = { "inn.yaml": INN, "cellar.yaml": CELLAR };

/** Nothing that the page holds, seen or not, is a secret. */
const assertNoSecret = async (page) => assert.doesNotMatch(await page.locator("body").innerHTML(), /zz[a-z]/);

scenario("the players' view shows results without their secrets", { files }, async ({ page, server }) => {
  const { button, field, result, roll, rolling, sees } = player(page);
  await roll("The host");
  await sees("zzpoison", result);
  await button("Players' view").click();
  await page.locator(".players-page .result").getByText("Ruddy").waitFor();
  await assertNoSecret(page);
  assert.equal(await page.getByRole("navigation").isVisible(), false);
  await assertAccessible(page);

  const again = await rolling(() => button("Roll").click());
  assert.deepEqual(again.results, [{ face: "Ruddy" }]);
  await field("Follow new rolls").check();
  await server.call("POST", "roll", { together: ["land", "buried"], secret: ["buried"] });
  await sees("Fen", result);
  await assertNoSecret(page);

  await button("Back to the game master's view").click();
  await sees("zzgold", result);
});

scenario("the players' view is in French too", { locale: "fr-FR", sizes: ["phone"] }, async ({ page }) => {
  const { button, result, roll, sees } = player(page);
  await roll("Rumeur");
  const fields = await result.locator("dt").count();
  await button("Vue des joueurs").click();
  await sees("Suivre les tirages");
  await result.waitFor();
  assert.deepEqual([fields, await result.locator("dt").count()], [3, 2]);
  await assertAccessible(page);
});

scenario("one of the tables that are rolled together is secret", { files }, async ({ page }) => {
  const { button, field, visit, result, sees } = player(page);
  const dialog = page.getByRole("dialog");
  await visit("library");
  await button("Roll together").click();
  await button("Land", dialog).click();
  await button("Buried", dialog).click();
  await field("Secret: Buried").check();
  await assertAccessible(page);
  await button("Roll", dialog).click();
  await sees("zzgold", result);
  await button("Players' view").click();
  await page.locator(".players-page .result").getByText("Fen").waitFor();
  await assertNoSecret(page);
});

scenario("the editor marks a column, a link and an entry", { files }, async (world) => {
  const { page, server } = world;
  const { open, press, field, row, save, read } = author(world);
  await open("table/cellar");
  await row(1).locator(".entry-tools .icon-button").click();
  await field("Hide “truth” from players, in every entry").check();
  await row(1).locator(".field-name input").fill("really");
  await row(1).locator(".link-face").click();
  await field("Hide what it rolls from players").check();
  await press("Done");
  await assertAccessible(page);
  await save();
  const shown = () => server.call("POST", "roll", { name: "cellar", players: true });
  assert.equal((await shown()).text, "Cellar (1): Barrels");
  assert.match(await read("cellar.yaml"), /really: zzbrandy/);

  await field("Hide this entry from players").check();
  await save();
  assert.equal((await shown()).text, "");
});

const onDisk = { files, sizes: ["phone"], serverOnly: true };

scenario("a page that is shared with players has no secret and no odds", onDisk, async ({ page }) => {
  const { button, roll, result, sees } = player(page);
  await roll("The host");
  await button("Share").click();
  await button("For players").waitFor();
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button("For players").click()]);
  const path = `${await download.path()}.html`;
  await download.saveAs(path);
  assert.match(readFileSync(path, "utf8"), /<title>The host/);

  await page.goto(pathToFileURL(path).href);
  await sees("Ruddy", result);
  assert.equal(await page.locator(".as-text").textContent(), "face: Ruddy");
  assert.equal(await page.getByRole("tab").count(), 0);
});
