// Tables come in by a paste, a drop or a choice of files, and show all that they hold.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { author, files } from "./author.js";
import { assertAccessible, scenario } from "./support.js";

const sizes = ["phone"];

scenario("a first visit leads to a roll of one's own table in three taps", { sizes }, async (world) => {
  const { page } = world;
  const { button, field, sees, result } = author(world);
  await page.getByRole("link", { name: "Paste a table of your own" }).tap();
  await field("Paste a table").tap();
  await page.keyboard.insertText("At the ford\n1-4 Shallow water\n5-6 Deep water");
  await button("Save and roll").tap();
  await sees(/(Shallow|Deep) water/, result);
});

scenario(
  "dropped files are all imported, and a file can be chosen twice",
  { sizes: ["desktop"] },
  async (world) => {
    const { page, server } = world;
    const { open, press, field, sees, read } = author(world);
    await open("new");
    await field("Paste a table").fill("Not lost\n1 Oak\n2 Elm");
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["result,entryRollOn\nDust,sky\n"], "road.csv"));
      transfer.items.add(new File(["Rain\nSleet\n"], "sky.txt"));
      return transfer;
    });
    await page.locator("main").dispatchEvent("drop", { dataTransfer });
    await sees("2 tables found");
    const input = page.locator("input[type=file]");
    const coins = { name: "coins.txt", mimeType: "text/plain", buffer: Buffer.from("Copper\nGold\n") };
    await input.setInputFiles(coins);
    await sees("3 tables found");
    assert.equal(await input.inputValue(), "");
    await press("Remove coins.txt");
    await sees("2 tables found");
    await input.setInputFiles(coins);
    await sees("3 tables found");
    await assertAccessible(page);
    await press("Save");
    await sees("3 tables saved.");
    assert.deepEqual(await server.files(), ["coins.yaml", "road.yaml", "sky.yaml"]);
    assert.match(await read("road.yaml"), /links: \[sky\]/);
    await open("new");
    assert.match(await field("Paste a table").inputValue(), /^Not lost/);
  },
);

scenario(
  "a folder and a Foundry module come in with their links",
  { files, sizes: ["desktop"] },
  async (world) => {
    const { page } = world;
    const { open, press, field, sees, roll, result } = author(world);
    const home = mkdtempSync(join(tmpdir(), "sortes-"));
    const library = {
      "Pad/common/Coins.ipt": "Table: Coin\ncopper\n",
      "Pad/Purse.ipt": "Use: common/Coins.ipt\n\nTable: Purse\nA purse of [@Coin]\n",
      "Pad/cover.png": "no table",
    };
    try {
      for (const [path, text] of Object.entries(library)) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), text);
      }
      await open("new");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose a folder")]);
      await chooser.setFiles(join(home, "Pad"));
      await press("Save");
      await sees(/tables saved/);
    } finally {
      rmSync(home, { recursive: true });
    }

    await open("table/road");
    await press("Export");
    await field("Format").selectOption("foundry");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download road.zip")]);
    await page.keyboard.press("Escape");
    await open("new");
    const buffer = readFileSync(await download.path());
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "road.zip", mimeType: "application/zip", buffer });
    await sees("2 tables found");
    await press("Save");
    await sees("2 tables saved.");
    await page.locator(".navigation [data-page=play]").click();
    await roll("Purse");
    await sees("A purse of copper", result);
  },
);

scenario("the preview shows each column and line, and takes the user's word", { sizes }, async (world) => {
  const { page } = world;
  const { open, press, field, sees, read } = author(world);
  const preview = page.locator(".preview").first();
  await open("new");
  const buffer = Buffer.from("d4;Bro\xF1;Cena\n1-3;\xA3uk;3\n4;Miecz;40\n", "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "arms.csv", mimeType: "text/csv", buffer });
  await sees("40", preview.locator(".field-chip"));
  await page.getByText("What each line became").click();
  await sees("Header", page.locator(".lines-read"));
  await page.getByText("Adjust it").click();
  await field("Encoding").selectOption("windows-1250");
  await sees("Łuk", preview);
  await field("Column 3 · Cena").selectOption("description");
  await sees("40", preview.locator("p.muted"));
  await assertAccessible(page);
  await press("Save");
  await sees("No changes to save");
  assert.match(await read("arms.yaml"), /Łuk, description: "?3/);

  await open("new");
  await field("Paste a table").fill("d2 Look Mood\n1 Tall Grim\n2 Short Merry");
  await page.getByText("Adjust it").click();
  await field("Columns that are glued together").selectOption("capital");
  await field("Roll once for each column").check();
  await sees("3 tables found");
});

scenario(
  "fields, a link's options and pasted ranges are edited in the rows",
  { files, sizes },
  async (world) => {
    const { page } = world;
    const { open, press, field, sees, save, read, row, paste, dialog } = author(world);
    await open("table/road");
    await sees("grim", row(2));
    await press("More for entry 1");
    await press("mood", row(1));
    await field("Value 1").fill("calm");
    await assertAccessible(page);
    await page.getByRole("tab", { name: "Controls" }).click();
    await press("Options of the link to Omens");
    await field("How many times").fill("1d4");
    await field("Chance, in percent").fill("250");
    await sees("Type a whole number from 0 to 100.", dialog);
    await field("Chance, in percent").fill("25");
    await field("Added to the roll").fill("-1");
    await assertAccessible(page);
    await press("Done");
    await save();
    assert.match(
      await read("road.yaml"),
      /\{ to: omens, times: 1d4, modifier: -1, chance: 25 \}.*Quiet miles, mood: calm/s,
    );

    await open("blank");
    await paste(field("Entry 1"), "1-3 Owls\n4 Bats");
    await sees("75%", row(1));
    assert.deepEqual(
      [await field("Range of entry 1").inputValue(), await field("Entry 2").inputValue()],
      ["1-3", "Bats"],
    );
  },
);
