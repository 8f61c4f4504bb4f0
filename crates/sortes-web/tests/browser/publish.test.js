// A page to share: what `sortes publish` and the Share button write.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { player, TRAVEL } from "./player.js";
import { BINARY } from "./server.js";
import { assertAccessible, scenario } from "./support.js";

const HOSTILE = `</script><img src=x onerror="document.title='run'"> <!-- %CONTENT% &amp;`;
const files = {
  "travel.yaml": TRAVEL,
  "east/fish.csv": "roll,result\n1-6,Cod\n",
  "west/fish.csv": "roll,result,weight in stone\n1-3,Ray,2\n4-6,Eel,1\n",
  "west/net.csv": "result,entryRollOn\nA full net,fish\nA torn net,fish\n",
  "odd.json": JSON.stringify({
    table: "odd",
    title: HOSTILE,
    description: HOSTILE,
    source: HOSTILE,
    entries: [HOSTILE],
  }),
};
const options = { files, serverOnly: true };
const once = { ...options, sizes: ["desktop"] };

const folder = mkdtempSync(join(tmpdir(), "sortes-pages-"));
after(() => rmSync(folder, { recursive: true }));

/** The command line, on the tables of a server. */
function commandLine(server) {
  const env = { HOME: folder, SORTES_TABLES: server.tables };
  const sortes = (...words) =>
    execFileSync(BINARY, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  let count = 0;
  const publish = (...words) => {
    const file = `page-${count++}.html`;
    const snippet = sortes("publish", ...words, "-o", file);
    return { snippet, path: join(folder, file), url: pathToFileURL(join(folder, file)).href };
  };
  return { sortes, publish };
}

const textIn = (page) => page.locator(".as-text").textContent();
/** Opens an address as a visitor does, and not as a move within the page that is open. */
async function open(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

scenario(
  "a page shows from disk what the command line prints, and asks for nothing",
  once,
  async ({ page, server }) => {
    const { sortes, publish } = commandLine(server);
    const targets = ["shop", "character", "road", "moor", "barrow", "hamlets", "net", "4d6kh3"];
    await page.goto("about:blank");
    const requests = [];
    page.on("request", (request) => requests.push(request.url().split("#")[0]));
    const { url, path } = publish(...targets);
    assert.ok(statSync(publish("shop").path).size < 700_000, "a page is under 700 kB");
    assert.ok(!readFileSync(path, "utf8").includes(server.tables));
    await page.goto(`${url}#seed=7`);
    assert.equal(await textIn(page), sortes("roll", "shop", "--seed", "7"));
    for (const target of targets) {
      await page.goto(`${url}#seed=at+${target}&target=${target}`);
      await page.getByText(`Seed at ${target}`).waitFor();
      assert.equal(await textIn(page), sortes("roll", target, "--seed", `at ${target}`), target);
    }
    await page.getByRole("tab", { name: "Odds" }).click();
    await page.getByText("Mean 12.24").waitFor();
    assert.deepEqual([...new Set(requests)], [url]);
  },
);

scenario("menus and locks steer a page, and each result has its link", options, async ({ page, server }) => {
  const { sortes, publish } = commandLine(server);
  const { button, field, tab, sees } = player(page);
  const link = () => page.getByRole("link", { name: "Copy link" }).getAttribute("href");
  await page.goto(publish("encounter", "npc", "road", "moor").url);
  await field("Terrain").selectOption("Swamp");
  await button("Roll").click();
  const seed = new URLSearchParams((await link()).split("#")[1]).get("seed");
  assert.equal(await textIn(page), sortes("roll", "encounter", "--set", "terrain=swamp", "--seed", seed));
  await assertAccessible(page);

  await field("Table").selectOption("Non-player character");
  const name = await page.locator(".fields dd").first().textContent();
  await button("Lock Name").click();
  await button("Reroll the rest").click();
  const text = await textIn(page);
  assert.ok(text.includes(name.trim()));
  await open(page, await link());
  assert.equal(await textIn(page), text);
  await page.locator(".locked").waitFor();
  await assertAccessible(page);

  await field("Table").selectOption("On the road");
  await sees("Sleet", page.locator(".tree li"));
  await tab("Odds");
  await field("Follow the links").check();
  await sees("5/12", page.getByRole("row", { name: "A lame wolf" }));
  await field("Table").selectOption("The moor");
  await page.getByRole("img", { name: "Map of 5 by 4 cells" }).waitFor();
  await assertAccessible(page);
});

scenario("a page works in a sandboxed iframe, in French", once, async ({ page, server }) => {
  const { snippet } = commandLine(server).publish("npc", "--lang", "fr");
  writeFileSync(join(folder, "blog.html"), snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  await page.goto(pathToFileURL(join(folder, "blog.html")).href);
  const frame = page.frameLocator("iframe");
  const seed = await frame.locator(".seed").textContent();
  await frame.getByRole("button", { name: "Tirer" }).click();
  await frame.getByText(seed).waitFor({ state: "detached" });
  await frame.getByText("Métier", { exact: true }).waitFor();
});

scenario("hostile text stays text in a page", once, async ({ page, server }) => {
  const { url, snippet } = commandLine(server).publish("odd");
  assert.doesNotMatch(snippet, /<img|<\/script/);
  await page.goto(`${url}#seed=${encodeURIComponent(HOSTILE)}`);
  assert.equal(await page.locator(".said").textContent(), HOSTILE);
  assert.equal(await page.locator("footer p").first().textContent(), `From ${HOSTILE}`);
  assert.deepEqual([await page.title(), await page.locator("img").count()], [HOSTILE, 0]);
});

scenario("Share in the app saves a page that rolls", { files, sizes: ["phone"] }, async ({ page }) => {
  const { button, sees, roll } = player(page);
  await roll("On the road");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Share").click()]);
  await sees("on-the-road.html is among your downloads");
  await assertAccessible(page);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  await page.goto(pathToFileURL(path).href);
  await sees("Sleet", page.locator(".tree"));
});
