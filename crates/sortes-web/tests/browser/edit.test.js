import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { author, files, ROAD, WILD } from "./author.js";
import { assertAccessible, scenario } from "./support.js";

scenario("a pasted table is linked, weighed, played and there the next day", { files }, async (world) => {
  const { page, server } = world;
  const { visit, field, press, row, box, tab, sees, save, roll, result, journal } = author(world);
  await visit("library");
  await page.getByRole("link", { name: "New table" }).click();
  await field("Paste a table").fill("At the ford\nd6 Result\n1–4 Shallow water\n5–6 A toll rope");
  await sees("A toll rope", page.locator(".preview"));
  await assertAccessible(page);
  await press("Save");
  await sees("66.7%", row(1));

  for (const number of [1, 2]) {
    await press("Add links", row(number));
    await box("Beasts").check();
    await box("Sky").check();
    await press("Done");
  }
  await save();
  await tab("Odds");
  await sees("33.3%", page.locator(".odds"));

  await page.getByRole("link", { name: "Play", exact: true }).last().click();
  await roll("At the ford");
  await sees("A lame wolf", result);
  await sees("Sleet", result);

  await server.restart();
  await page.reload();
  await sees("A lame wolf", result);
  await visit("journal");
  await sees("At the ford", journal);
  await roll("At the ford");
  await sees("Sleet", result);
});

scenario("both pickers offer what the link rules follow", { files }, async (world) => {
  const { page, server } = world;
  const { open, press, row, box, dialog, tab, sees, save, read, chips, field } = author(world);
  await server.call("POST", "journal/new-list", { list: "Rumours" });
  await open("table/road");
  await press("Add links", row(2));
  await box("Omens").check();
  await box("Sky").check();
  await tab("Adventure Lists");
  await box("Rumours").check();
  const offered = await dialog.locator(".link-choice span.clip").allInnerTexts();
  assert.deepEqual(offered, ["Characters", "Threads", "Features", "Rumours", "PC NPCs", "PC Threads"]);
  await box("Characters").check();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await press("Remove the link to Sky", row(2));
  assert.deepEqual(await chips(row(2)), ["Omens", "Rumours", "Characters"]);

  await tab("Controls");
  await press("Choose tables");
  await box("Omens").uncheck();
  await box("Beasts").check();
  await press("Done");
  await press("Choose tables");
  await box("Sky").waitFor();
  assert.equal(await box("Omens").count(), 0);
  await press("Done");
  await save();
  const linked = ROAD.replace("[omens]", "[beasts]").replace(
    "grim",
    "grim, links: [omens, Rumours, Characters]",
  );
  assert.equal(await read("road.yaml"), linked);

  await tab("Entries");
  await page.getByRole("radio", { name: "Weights" }).click();
  await field("Weight of entry 1").fill("3");
  await sees("75%", row(1));
  await tab("Controls");
  await sees("a roll skips its linked tables");
  await assertAccessible(page);
});

scenario("the wizard keeps every link of every entry", { files }, async (world) => {
  const { page } = world;
  const { open, press, row, box, tab, field, read, sees } = author(world);
  await open("wizard");
  await field("Title").fill("Camp");
  await press("Next");
  await field("Entry 1").fill("A visitor");
  await page.keyboard.press("Enter");
  await page.keyboard.type("[1d4] thieves");
  await press("Next");
  await press("Add links", row(1));
  await box("Beasts").check();
  await tab("Adventure Lists");
  await box("Threads").check();
  await press("Done");
  await press("Add links", row(2));
  await box("Omens").check();
  await press("Done");
  await press("Back");
  await press("Next");
  await assertAccessible(page);
  await press("Next");
  await press("Choose tables");
  await box("Sky").check();
  await press("Done");
  await press("Next");
  await press("Save");
  await sees("No changes to save");
  const entries = `  - { text: A visitor, links: [beasts, Threads] }\n  - { text: "{{ roll('1d4') }} thieves", links: [omens] }\n`;
  assert.equal(await read("camp.yaml"), `table: camp\ntitle: Camp\nlinks: [sky]\nentries:\n${entries}`);
});

scenario("markup and braces that are typed stay text", {}, async (world) => {
  const { page } = world;
  const { open, press, row, box, field, sees, save, roll, result } = author(world);
  const markup = "<img src=x onerror=alert(1)>";
  await open("blank");
  await field("Title").fill(markup);
  await field("Entry 1").fill(`${markup} {{ oops`);
  await save();
  await press("Add links", row(1));
  await box("<img").waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await press("Done");
  await press("More for entry 1");
  await field("Template code").check();
  await row(1).locator(".notice.error").waitFor();
  await assertAccessible(page);
  await press("Save");
  await sees("Nothing was changed");
  await press("Keep editing");
  await page.getByRole("link", { name: "Play", exact: true }).last().click();
  await press("Leave without saving");
  await roll(markup);
  await sees(`${markup} {{ oops`, result);
  assert.equal(await page.locator("img").count(), 0);
});

scenario(
  "a save that would overwrite a change on disk is refused with the edit kept",
  { files },
  async (world) => {
    const { server } = world;
    const { open, press, field, sees, read, row } = author(world);
    await open("table/road");
    await row(2).waitFor();
    await server.write("road.yaml", ROAD.replace("On the road", "The long road"));
    await sees("The long road");

    await field("Entry 2").fill("Fresh tracks");
    const theirs = ROAD.replace("1-4: Quiet", "1: Mud\n  2-4: Quiet");
    await server.write("road.yaml", theirs);
    await press("Save");
    await sees("Your edit is still here");
    await press("Keep editing");
    assert.deepEqual(
      [await read("road.yaml"), await field("Entry 2").inputValue()],
      [theirs, "Fresh tracks"],
    );
    await press("Save");
    await press("Replace it with my version");
    await sees("No changes to save");
    assert.equal(
      await read("road.yaml"),
      ROAD.replace("On the road", "The long road").replace("Tracks", "Fresh tracks"),
    );

    await field("Entry 1").fill("Loud miles");
    await server.write("road.yaml", ROAD);
    await press("Save");
    await press("Keep both: save mine as a new table");
    await sees("The long road (copy)");
    assert.equal(await read("road.yaml"), ROAD);
    assert.match(await read("the-long-road-copy.yaml"), /Loud miles.*Fresh tracks, mood: grim/s);
  },
);

scenario(
  "a dropped file is fitted, exported, renamed, deleted and restored",
  { files, sizes: ["desktop"] },
  async (world) => {
    const { page, server } = world;
    const { open, press, field, sees, save, tab, read, row, dialog } = author(world);
    await open("new");
    const buffer = Buffer.from("result,weight\nCopper,3\nGold,1\n");
    await page.locator("input[type=file]").setInputFiles({ name: "Coins.csv", mimeType: "text/csv", buffer });
    await sees("1 table found");
    await press("Save");
    await press("Add an entry");
    await page.keyboard.type("Silver");
    await press("Fit to a die");
    await press("d10");
    await press("Fit");
    await sees("60%", row(1));
    await field("Range of entry 3").fill("10");
    await page.locator(".notice.warning").first().waitFor();
    await press("Undo");
    await save();

    await press("Export");
    await field("Format").selectOption("csv");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download coins.csv")]);
    assert.match(readFileSync(await download.path(), "utf8"), /1-6,Copper\W+7-8,Gold\W+9-10,Silver/);
    await press("Close", dialog);

    await open("table/omens");
    await tab("Controls");
    await press("Rename");
    await field("Name").fill("signs");
    await press("Save", dialog);
    await page.waitForURL(/signs/);
    assert.equal(await read("road.yaml"), ROAD.replace("omens", "signs"));
    await tab("Controls");
    await press("Delete");
    await sees("On the road", dialog);
    await press("Delete anyway");
    await tab("Deleted");
    await assertAccessible(page);
    await press("Restore Omens");
    await sees("Restored.");
    assert.equal(await read("wild.yaml"), WILD.replace("omens:", "signs:"));
    assert.deepEqual(
      (await server.files()).filter((name) => name.startsWith(".trash")),
      [],
    );
  },
);

scenario(
  "a generator's source shows its faults and its results, in French",
  { sizes: ["phone"], locale: "fr-FR" },
  async (world) => {
    const { page } = world;
    const { open, press, field, sees, read } = author(world);
    await open("new-generator");
    await page.locator(".sample").first().waitFor();
    await field("Source").fill("generator: ciel\ntemplates: \"{{ pick('nuage') }}\"\n");
    await sees("Aller à la ligne 2");
    await assertAccessible(page);
    const text = '# À moi\ngenerator: ciel\ntemplates: "{{ 1 + 1 }} lunes"\n';
    await field("Source").fill(text);
    await sees("2 lunes", page.locator(".sample"));
    await press("Enregistrer");
    await sees("Rien à enregistrer");
    assert.equal(await read("ciel.yaml"), text);
  },
);
