// In the editor, nothing typed is dropped without a question, and a link leads where it says.
import assert from "node:assert/strict";
import { author, files, ROAD } from "./author.js";
import { assertAccessible, scenario } from "./support.js";

const sizes = ["phone"];

scenario("a tick and its chip mean the table or the list that is rolled", { files, sizes }, async (world) => {
  const { page, server } = world;
  const { open, press, row, box, tab, save, chips, sees, roll, result } = author(world);
  await server.write(
    "road.yaml",
    ROAD.replace("mood: grim", "links: [Sky]").replace("1-4: Quiet miles # mostly\n  5-6", "1-6"),
  );
  await open("table/road");
  const detail = (place) => row(1).locator(".link-chip").nth(place).getAttribute("title");
  await row(1).locator(".link-chip[title*='wild.yaml']").waitFor();
  await server.call("POST", "journal/new-list", { list: "Sky" });
  await server.call("POST", "journal/add", { list: "Sky", text: "A red kite" });
  await row(1).locator(".link-chip[title='1 entry']").waitFor();

  await press("Add links", row(1));
  assert.equal(await box("Sky").isChecked(), false);
  await box("Sky").check();
  await tab("Adventure Lists");
  assert.equal(await box("Sky").isChecked(), true);
  await press("Done");
  await save();
  assert.deepEqual(await chips(row(1)), ["Sky", "Sky"]);
  assert.match(`${await detail(0)} / ${await detail(1)}`, /^1 entry \/ .*wild\.yaml$/);
  await page.getByRole("link", { name: "Play", exact: true }).last().click();
  await roll("On the road");
  await sees("A red kite", result);
  await sees("Sleet", result);
});

scenario(
  "typed text outlives a tab, a reload, a failure and Delete",
  { files, sizes, serverOnly: true },
  async (world) => {
    const { page } = world;
    const { open, press, field, tab, sees, save, read, dialog } = author(world);
    page.on("dialog", (leaving) => leaving.accept());
    await open("table/road");
    await field("Entry 1").fill("Loud miles");
    await tab("Controls");
    await press("Delete");
    await sees("Your unsaved changes will be lost", dialog);
    await assertAccessible(page);
    await press("Keep editing");
    await page.reload();
    await sees("These changes from your last visit");
    await page.route("**/api/edit/save*", (route) => route.abort(), { times: 1 });
    await press("Save");
    await press("Keep editing");
    await save();
    assert.equal(await read("road.yaml"), ROAD.replace("Quiet", "Loud"));

    await field("Entry 1").fill("Given up");
    await page.locator(".navigation [data-page=play]").click();
    await press("Leave without saving");
    await open("table/road");
    assert.equal(await field("Entry 1").inputValue(), "Loud miles");

    for (const [place, label] of [
      ["new", "Paste a table"],
      ["new-generator", "Source"],
      ["wizard", "Title"],
    ]) {
      await open(place);
      await field(label).fill("Half a thought");
      await page.reload();
      assert.equal(await field(label).inputValue(), "Half a thought", place);
      await page.locator(".navigation [data-page=play]").click();
      await press("Leave without saving");
    }
  },
);

scenario("a copy under a new name holds the unsaved changes", { sizes }, async (world) => {
  const { page } = world;
  const { open, press, field, tab, read, dialog } = author(world);
  await open("table/table.event");
  await field("Entry 1").fill("A bell tolls");
  await tab("Controls");
  await press("Copy under a new name");
  await press("Save", dialog);
  await page.waitForURL(/my\.event/);
  assert.match(await read("my-event.yaml"), /A bell tolls/);

  await open("generator/table.oracle");
  await field("Source").fill(`# My own oracle\n${await field("Source").inputValue()}`);
  await press("Copy under a new name");
  await press("Save", dialog);
  await page.waitForURL(/my\.oracle/);
  assert.match(await read("my-oracle.yaml"), /^# My own oracle/);
});

scenario("a double click saves or removes once", { files, sizes: ["desktop"] }, async (world) => {
  const { page, server } = world;
  const { open, button, press, field, sees, row, tab } = author(world);
  await open("blank");
  await field("Title").fill("Camp");
  for (const number of [1, 2, 3]) await field(`Entry ${number}`).fill(`Tent ${number}`);
  await press("More for entry 1");
  await press("More for entry 2");
  await button("Remove", row(1)).dblclick();
  assert.equal(await page.locator(".entry-row").count(), 2);
  await button("Save").dblclick();
  await sees("No changes to save");
  await open("new");
  await field("Paste a table").fill("Trees\n1 Oak\n2 Elm");
  await button("Save").dblclick();
  await sees("No changes to save");
  assert.deepEqual(await server.files(), ["camp.yaml", "road.yaml", "trees.yaml", "wild.yaml"]);
  await tab("Controls");
  await button("Delete").dblclick();
  await tab("Deleted");
  await button("Restore Trees").dblclick();
  await sees("Restored.");
  assert.deepEqual(await server.files(), ["camp.yaml", "road.yaml", "trees.yaml", "wild.yaml"]);
});

scenario(
  "another device's save, rename or deletion drops nothing typed",
  { files, sizes: ["desktop"], serverOnly: true },
  async (world) => {
    const { page, server } = world;
    const link = await server.share();
    const context = await page
      .context()
      .browser()
      .newContext({ viewport: { width: 360, height: 740 }, locale: "en-GB" });
    try {
      const phonePage = await context.newPage();
      assert.equal((await phonePage.goto(new URL(link).origin)).status(), 401);
      await Promise.all([page.goto(link), phonePage.goto(link)]);
      const desk = author(world);
      const phone = author({ page: phonePage, server });
      await Promise.all([desk.open("table/road"), phone.open("table/road")]);
      await phone.field("Entry 2").fill("Fresh tracks");
      await desk.field("Entry 1").fill("Loud miles");
      await desk.save();
      await phone.sees("has changed on disk");
      await phone.press("Save");
      await phone.press("Keep editing");

      await desk.tab("Controls");
      await desk.press("Delete");
      await desk.sees("Deleted.");
      phonePage.on("dialog", (leaving) => leaving.accept());
      await phonePage.reload();
      await phone.press("Save");
      await phone.press("Replace it with my version");
      await phone.sees("No changes to save");
      assert.match(server.read("road.yaml"), /Fresh tracks, mood: grim/);

      // The phone's oracle has chosen a focus table that the computer then renames.
      await phonePage.locator(".navigation [data-page=oracle]").click();
      await phonePage.evaluate(() => localStorage.setItem("sortes.focus", "omens"));
      await desk.open("table/omens");
      await desk.tab("Controls");
      await desk.press("Rename");
      await desk.field("Name").fill("signs");
      await desk.press("Save", desk.dialog);
      await page.waitForURL(/signs/);
      await phonePage.reload();
      assert.equal((await phone.rolling(() => phone.press("Random Event"))).name, "signs");
    } finally {
      await context.close();
    }
  },
);

scenario(
  "the user chooses between ranges and weights, and between a file and its copy",
  { sizes },
  async (world) => {
    const { page, server } = world;
    const { open, button, press, field, sees, save, read, row } = author(world);
    await server.write(
      "loot.yaml",
      "table: loot\nentries:\n  1-99: Tin\n  100: { text: Crown, weight: 2 }\n",
    );
    await server.write("beasts.csv", "d4,Beast\n1-4,Wolf\n");
    await open("table/loot");
    await button("Keep the weights (1, 2)").waitFor();
    await assertAccessible(page);
    await press("Keep the ranges (1-99, 100)");
    await sees("99%", row(1));
    await save();
    assert.doesNotMatch(await read("loot.yaml"), /weight/);

    await open("table/beasts");
    await field("Entry 1").fill("Lynx");
    await save();
    await server.write("beasts.csv", "d4,Beast\n1-4,Boar\n");
    await button("Keep my edited copy").waitFor();
    await assertAccessible(page);
    await press("Keep my edited copy");
    await button("Keep my edited copy").waitFor({ state: "detached" });
    await server.write("beasts.csv", "d4,Beast\n1-4,Stoat\n");
    await open("");
    await page.getByRole("link", { name: "Choose" }).click();
    await press("Use beasts.csv");
    await sees("beasts.csv is used again");
    await open("table/beasts");
    assert.equal(await field("Entry 1").inputValue(), "Stoat");
  },
);

scenario("the editor's refusals are in French", { files, sizes, locale: "fr-FR" }, async (world) => {
  const { page } = world;
  const { open, press, field, tab, dialog, row } = author(world);
  const assertFrench = async (within) => {
    const text = await within.locator(".notice").first().innerText();
    assert.match(text, /[éèà’«]/);
    assert.doesNotMatch(text.replace(/«.*?»/g, ""), /\b(the|is|not|has|write|call)\b/i);
  };
  await open("table/road");
  await field("Plage de l’entrée 2").fill("9-2");
  await assertFrench(row(2));
  await press("Annuler");
  await press("Ajuster à un dé");
  await field("Dé").fill("d1");
  await press("Ajuster");
  await assertFrench(dialog);
  await page.keyboard.press("Escape");
  await tab("Réglages");
  await press("Renommer");
  await field("Nom").fill("sky");
  await press("Enregistrer", dialog);
  await assertFrench(dialog);
  await open("new-generator");
  await field("Source").fill("generator: ciel\ntemplates: \"{{ pick('nuage') }}\"\n");
  await assertFrench(page.getByRole("region", { name: "Problèmes" }));
});
