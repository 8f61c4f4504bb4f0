// Nothing that a player wrote is lost: not by a tap, a double tap, a failure or a second device.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { player, TRAVEL } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

const files = { "travel.yaml": TRAVEL };
const sizes = ["phone"];

const entriesOf = (page, list) =>
  page
    .getByRole("region", { name: list })
    .locator("li textarea")
    .evaluateAll((areas) => areas.map(({ value }) => value));

async function addCharacters({ enter, button }, ...names) {
  for (const name of names) {
    await enter("Add to Characters", name);
    await button(`Remove ${name} from Characters`).waitFor();
  }
}

/** A test with the page on the computer, and a phone in another browser context that came in by the token link. */
function twoDevices(name, run) {
  scenario(name, { files, sizes: ["desktop"], serverOnly: true }, async ({ page, server }) => {
    const link = await server.share();
    const context = await page
      .context()
      .browser()
      .newContext({ viewport: { width: 360, height: 740 }, locale: "en-GB" });
    try {
      const phonePage = await context.newPage();
      assert.equal((await phonePage.goto(new URL(link).origin)).status(), 401);
      await Promise.all([page.goto(link), phonePage.goto(link)]);
      const phone = { ...player(phonePage), page: phonePage };
      await phone.visit("journal");
      await run({ ...player(page), page }, phone);
    } finally {
      await context.close();
    }
  });
}

twoDevices("an undo takes back its own action, and what is undone comes back later", async (desk, phone) => {
  await desk.page.clock.install();
  const [{ name }] = (await desk.roll("Non-player character")).results;
  await desk.button("Add to Characters", desk.result).click();
  await desk.sees(`${name} added to Characters`);
  // The toast stays for as long as the other player takes.
  await desk.page.clock.pauseAt(await desk.page.evaluate(() => Date.now() + 1000));
  await phone.enter("Write a note", "The bell rang");
  await phone.button("Undo: note (The bell rang)").waitFor();
  await desk.button("Undo", desk.page.locator(".toast")).click();
  await desk.page.clock.resume();
  await phone.button(`Redo: adding to a list (${name})`).waitFor();
  await phone.sees("The bell rang", phone.journal);

  await phone.button("Undo: note (The bell rang)").click();
  await phone.button("Redo: note (The bell rang)").waitFor();
  await desk.enter("Write a note", "Later");
  await phone.sees("Later", phone.journal);
  await phone.button("Redo: note (The bell rang)").click();
  await desk.button("Undo: note (The bell rang)").waitFor();
  await phone.button("History").click();
  await phone.button(`Redo: adding to a list (${name})`, phone.page.getByRole("dialog")).click();
  await assertAccessible(phone.page);
  await desk.tab("Lists");
  await desk.button(`Remove ${name} from Characters`).waitFor();
});

twoDevices("an edit stays on its entry, and two edits of one lose neither", async (desk, phone) => {
  await Promise.all([desk.tab("Lists"), phone.tab("Lists")]);
  await addCharacters(desk, "Anna", "Bram", "Cora");
  await desk.field("Entry 2 of Characters").fill("Bram the Bold");
  await phone.button("Remove Anna from Characters").click();
  await desk.button("Remove Anna from Characters").waitFor({ state: "detached" });
  await desk.page.keyboard.press("Enter");
  await phone.button("Remove Bram the Bold from Characters").waitFor();
  assert.deepEqual(await entriesOf(phone.page, "Characters"), ["Bram the Bold", "Cora"]);

  await phone.field("Entry 2 of Characters").fill("Cora the Young");
  await desk.enter("Entry 2 of Characters", "Cora the Old");
  await phone.sees("Someone changed this while you were typing");
  await phone.page.keyboard.press("Enter");
  await assertAccessible(phone.page);
  assert.equal((await entriesOf(desk.page, "Characters"))[1], "Cora the Old");
  await phone.button("Save mine instead").click();
  await desk.button("Remove Cora the Young from Characters").waitFor();

  await phone.field("Entry 1 of Characters").fill("Bram, who owes us");
  await desk.button("Remove Bram the Bold from Characters").click();
  await phone.button("Save as a note").click();
  await desk.button("Undo: note (Bram, who owes us)").waitFor();
});

twoDevices("a note goes to the campaign that it was typed in", async (desk, phone) => {
  await phone.field("Write a note").fill("For the old campaign");
  await desk.button("Campaign: My campaign").click();
  await desk.enter("New campaign", "Salt Road");
  await phone.sees("“Salt Road” was opened on another device");
  await assertAccessible(phone.page);
  await phone.button("Add the note").click();
  await phone.button("Campaign: Salt Road").waitFor();
  await phone.sees("Every roll, question and note", phone.journal);
  await desk.button("Campaign: Salt Road").click();
  await desk.button("My campaign").click();
  await phone.sees("For the old campaign", phone.journal.locator(".records"));
});

twoDevices("a summary outlives its scene, and ends no other", async (desk, phone) => {
  await desk.enter("Next scene", "The ford");
  await phone.button("End scene").click();
  await phone.field("What happened?").fill("We swam");
  await desk.button("End scene").click();
  await desk.button("End scene", desk.page.getByRole("dialog")).click();
  await desk.enter("Next scene", "The mill");
  await desk.button("End scene").waitFor();
  await phone.button("End scene", phone.page.getByRole("dialog")).click();
  await phone.page.getByRole("dialog").getByRole("alert").waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.button("Save as a note").click();
  await desk.sees("We swam", desk.journal.locator(".logged-note"));
  await desk.sees("The mill", desk.journal.locator(".scene-card"));
});

scenario(
  "a double click or tap removes, keeps and undoes once",
  { files },
  async ({ page, server, isPhone }) => {
    const user = player(page);
    const { button, field, visit, tab, roll, sees } = user;
    const twice = async (control) => {
      await control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control.boundingBox();
      const place = [x + width / 2, y + height / 2];
      if (isPhone) await Promise.all([page.touchscreen.tap(...place), page.touchscreen.tap(...place)]);
      else {
        await page.mouse.click(...place);
        // The second click comes when the first has done its work, and another row lies under the pointer.
        await page.waitForTimeout(400);
        await page.mouse.down({ clickCount: 2 });
        await page.mouse.up({ clickCount: 2 });
      }
    };
    await visit("journal");
    await tab("Lists");
    await addCharacters(user, "Anna", "Bram");
    await twice(button("Remove Anna from Characters"));
    await twice(button("Undo: removing from a list (Anna)"));
    await button("Undo: adding to a list (Bram)").waitFor();
    assert.deepEqual(await entriesOf(page, "Characters"), ["Anna", "Bram"]);

    await roll("Purse");
    await twice(button("Keep"));
    await button("Name it").click();
    await field("Note").fill("Owed to Mara");
    await button("Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await button("Keep").click();
    await sees("Stop keeping it, and drop its note");
    await assertAccessible(page);
    const history = await server.call("GET", "journal/history");
    assert.deepEqual(
      history.map(({ action }) => action),
      ["add", "add", "remove", "roll", "keep", "keep"],
    );
  },
);

scenario(
  "typed text outlives a tab, a failed request and a reload",
  { sizes, serverOnly: true },
  async ({ page }) => {
    const { button, field, visit, tab, sees, journal } = player(page);
    await visit("journal");
    await field("Write a note").fill("Half a thought");
    await tab("Lists");
    await page.getByPlaceholder("Add to Threads").fill("The bell");
    await tab("Log");
    await page.route(/api\/journal\/note/, (route) => route.abort());
    await button("Add the note").click();
    await sees("Sortes does not answer", journal);
    await page.reload();
    assert.equal(await field("Write a note").inputValue(), "Half a thought");
    await tab("Lists");
    assert.equal(await page.getByPlaceholder("Add to Threads").inputValue(), "The bell");
  },
);

scenario("a note is Markdown, runs no HTML, and can be edited and deleted", { sizes }, async ({ page }) => {
  const { button, field, visit, sees, journal } = player(page);
  await visit("journal");
  await button("Longer note").click();
  await field("Note").fill(
    "Met **[[Brother Odo]]**\n- <img src=x onerror=alert(1)>\n- [go](javascript:alert(1))",
  );
  await button("Save").click();
  const note = journal.locator(".markdown");
  assert.equal(await note.locator("strong").textContent(), "Brother Odo");
  assert.deepEqual([await note.locator(".item").count(), await note.locator("img, a").count()], [2, 0]);
  await button("Edit the note").click();
  await field("Note").fill("Met nobody");
  await assertAccessible(page);
  await button("Save").click();
  await sees("Met nobody", note);
  await button("Edit the note").click();
  await button("Delete the note").click();
  await note.waitFor({ state: "detached" });
  await button("Undo", page.locator(".toast")).click();
  await sees("Met nobody", note);
});

scenario("an export is imported under a free name, twice from one file", { sizes }, async ({ page }) => {
  const { button } = player(page);
  await button("Campaign: My campaign").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button("Everything (JSON)").click()]);
  const file = {
    name: saved.suggestedFilename(),
    mimeType: "application/json",
    buffer: readFileSync(await saved.path()),
  };
  const input = page.getByLabel("Import a campaign from a JSON export");
  await input.setInputFiles({ ...file, buffer: Buffer.from("{") });
  await page.getByRole("dialog").getByRole("alert").waitFor();
  assert.equal(await input.inputValue(), "");
  await input.setInputFiles(file);
  await button("Campaign: My campaign (2)").click();
  await input.setInputFiles(file);
  await button("Campaign: My campaign (3)").waitFor();
});

scenario(
  "in French the journal is French, long entries wrap, and a scene shows its event",
  { files, sizes, locale: "fr-FR" },
  async ({ page, server }) => {
    const { button, field, visit, tab, sees, enter, journal } = player(page);
    await button("Campagne\u00a0: Ma campagne").waitFor();
    await server.call("POST", "roll?lang=fr", { name: "road", rolled: 9 });
    await server.call("POST", "journal/replace-list", {
      list: "Threads",
      entries: ["Qui a coupé la corde du bac, et pourquoi donc cette nuit-là ?"],
    });
    await visit("journal");
    await sees("Personnages: Au choix", journal);
    await button("Annuler\u00a0: modification d’une liste (Intrigues)").waitFor();
    await field("Vrai d10").fill("2");
    await enter("Scène suivante", "Le gué");
    await journal.locator(".scene-card .random-event").waitFor();
    const [{ random_event: event }] = (await server.call("GET", "journal")).scenes;
    await sees(event.entries[0].text, journal.locator(".scene-card"));
    await tab("Listes");
    const isWhole = (area) => area.scrollHeight <= area.clientHeight && area.scrollWidth <= area.clientWidth;
    assert.ok(await field("Entrée 1 de Intrigues").evaluate(isWhole));
    await assertAccessible(page);
  },
);

scenario(
  "a backup brings back what is gone, and asks before it replaces anything",
  { files, sizes },
  async ({ page, server }) => {
    const { button, sees } = player(page);
    await server.call("POST", "journal/note", { text: "Before the backup" });
    await button("Campaign: My campaign").click();
    const [saved] = await Promise.all([page.waitForEvent("download"), button("Save a backup").click()]);
    assert.match(saved.suggestedFilename(), /^sortes-backup-\d{4}-\d\d-\d\d\.zip$/);
    const restore = async () =>
      page.getByLabel("Restore a backup").setInputFiles({
        name: "b.zip",
        mimeType: "application/zip",
        buffer: readFileSync(await saved.path()),
      });
    const notes = async () => (await server.call("GET", "journal/log")).map(({ text }) => text);

    await server.remove("travel.yaml");
    await restore();
    await sees("Restored. Table files: 1.");
    assert.equal(await server.read("travel.yaml"), TRAVEL);

    await server.write("travel.yaml", "list: mine\nentries: [a]");
    await server.call("POST", "journal/note", { text: "After it" });
    await restore();
    await sees("My campaign, travel.yaml");
    await assertAccessible(page);
    await button("Keep mine").click();
    await button("My campaign (2)").waitFor();
    assert.deepEqual(
      [await server.read("travel.yaml"), await notes()],
      ["list: mine\nentries: [a]", ["Before the backup", "After it"]],
    );

    await restore();
    await button("Replace mine").click();
    await sees("Restored. Table files: 1.");
    assert.deepEqual([await server.read("travel.yaml"), await notes()], [TRAVEL, ["Before the backup"]]);
  },
);
