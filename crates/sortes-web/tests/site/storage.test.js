// The site's files on a real disk: killed, full or refused, and on their way to the command line and back.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../browser/browsers.js";
import { player, TRAVEL } from "../browser/player.js";
import { BINARY } from "../browser/server.js";
import { keepWriting, Site } from "../browser/site.js";

const KILLS = Number(process.env.SORTES_KILLS ?? 100);

/** A test in a browser whose profile is on disk. A throwaway context keeps its files in memory. */
function onDisk(name, run) {
  test(name, async () => {
    const folder = mkdtempSync(join(tmpdir(), "sortes-"));
    const options = { ...chromiumOptions(), viewport: { width: 1360, height: 860 }, locale: "en-GB" };
    const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
    const site = new Site();
    const env = { HOME: folder, SORTES_TABLES: join(folder, "tables") };
    const sortes = (...words) =>
      execFileSync(BINARY, words, { cwd: folder, env, encoding: "utf8", maxBuffer: 1e9 });
    try {
      await run({ context, page: context.pages()[0], site, folder, sortes });
    } finally {
      await context.close();
      await site.stop();
      rmSync(folder, { recursive: true });
    }
  });
}

/** Runs in the page: reports each result as it is shown, and rolls again. */
function rollForEver() {
  const buttons = () => [...document.querySelectorAll("button")];
  let last = "";
  new MutationObserver(() => {
    const result = document.querySelector(".result[data-entry]");
    const seed = result?.querySelector(".provenance")?.textContent.match(/Seed (\S+)/)?.[1];
    if (!seed || seed === last) return;
    last = seed;
    console.info(`${result.dataset.entry} ${seed}`);
    setTimeout(() =>
      buttons()
        .find((button) => button.textContent.trim() === "Roll")
        .click(),
    );
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** Whether SQLite has left a rollback journal. Each file of its pool starts with the name that it stands for. */
function isInMidWrite(profile) {
  const folder = join(profile, "Default", "File System");
  const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  const files = paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return files.some((path) => /^journal-\d+-journal/.test(readFileSync(path).toString("latin1", 0, 40)));
}

onDisk(
  `a tab killed ${KILLS} times while writing loses no roll that was shown`,
  async ({ context, page, site, folder, sortes }) => {
    await site.listen();
    const browser = await context.browser().newBrowserCDPSession();
    const shown = new Set();
    let midWrites = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const tab = await context.newPage();
      const before = shown.size;
      tab.on("console", (message) => message.type() === "info" && shown.add(message.text()));
      await tab.addInitScript(rollForEver);
      await tab.goto(`${site.url}/#/play/3d6`);
      await player(tab).button("Roll").click();
      await keepWriting(tab);
      const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
      while (shown.size < before + 2) await tab.waitForEvent("console");
      // The pauses differ, so that the kills fall on every step of a write.
      await sleep((kill * 7) % 41);
      const crashed = tab.waitForEvent("crash");
      for (const { id } of processInfo.filter(({ type }) => type === "renderer")) killIfAlive(id);
      await crashed;
      if (isInMidWrite(join(folder, "profile"))) midWrites += 1;
      await tab.close();
    }
    console.log(`${shown.size} rolls were shown, and ${midWrites} kills fell inside a transaction`);
    assert.ok(midWrites > 0);

    const survivor = await context.newPage();
    // The kills took the first, empty tab too.
    await page.close();
    await site.open(survivor, {});
    writeFileSync(join(folder, "killed.sortes"), await site.journalFile());
    const { log } = JSON.parse(sortes("journal", "export", "-j", "killed.sortes", "--format", "json"));
    const stored = new Set(log.map(({ id, seed }) => `${id} ${seed}`));
    assert.deepEqual(
      [...shown].filter((roll) => !stored.has(roll)),
      [],
    );
    assert.ok(shown.size >= 2 * KILLS);
  },
);

function killIfAlive(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

async function setQuota(page, quotaSize) {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
}

onDisk("a full quota refuses a change, says so, and loses nothing", async ({ page, site }) => {
  const { enter, roll, sees } = player(page);
  await site.open(page, { "travel.yaml": TRAVEL });
  await roll("On the road");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await setQuota(page, (await page.evaluate(() => navigator.storage.estimate())).usage + 300_000);
  const text = "rain ".repeat(2_000);
  let notes = 0;
  let answer = {};
  for (; !answer.problems; notes++) {
    assert.ok(notes < 2_000, "the quota was never reached");
    answer = await site.call("POST", "journal/note", { text });
  }
  assert.equal(answer.problems[0].code, "journal-full");
  await assert.rejects(site.write("large.txt", text.repeat(500)), /no room left/);
  await enter("Write a note", text);
  await sees("There is no room left");

  await page.reload();
  await sees("On the road");
  assert.deepEqual(await site.files(), ["travel.yaml"]);
  // One roll, and every note but the last.
  assert.equal((await site.call("GET", "journal/export?format=json")).log.length, notes);
  await setQuota(page, 1e9);
  await roll("Two cards");
});

onDisk("where nothing can be stored, it says so before anything is typed", async ({ page, site }) => {
  await site.listen();
  await page.goto(new URL("/blank", site.url).href);
  await setQuota(page, 1);
  await page.goto(`${site.url}/`);
  await page.getByRole("searchbox").first().waitFor();
  assert.match(await page.locator(".site-notice").textContent(), /store nothing/);
  await page.goto(`${site.url}/#/play/2d6`);
  await player(page).button("Roll").click();
  await player(page).result.waitFor();
});

onDisk(
  "a campaign goes from the browser to the command line, and back",
  async ({ page, site, folder, sortes }) => {
    const { button, enter, roll, sees, journal } = player(page);
    await site.open(page, {});
    const { seed, results } = await roll("Non-player character");
    assert.deepEqual(
      JSON.parse(sortes("roll", "table.npc", "--seed", seed, "--format", "json")).results,
      results,
    );
    await enter("Write a note", "From the phone");
    await sees("From the phone", journal.locator(".records"));

    await button("Campaign: My campaign").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("(JSON)").click()]);
    writeFileSync(join(folder, "phone.json"), readFileSync(await download.path()));
    sortes("journal", "import", "phone.json", "-j", "desk.sortes");
    assert.match(sortes("journal", "log", "-j", "desk.sortes"), /From the phone/);

    sortes("journal", "note", "From the desk", "-j", "desk.sortes");
    const buffer = Buffer.from(sortes("journal", "export", "-j", "desk.sortes", "--format", "json"));
    await page
      .getByLabel("Import a campaign")
      .setInputFiles({ name: "Desk.json", mimeType: "application/json", buffer });
    await sees("From the desk", journal);
    await page.reload();
    await sees("From the desk", journal);
    await sees("From the phone", journal);
  },
);
