// What only the app with no server has to do. The tests in `../browser` run on it too.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { player, TRAVEL } from "../browser/player.js";
import { assertAccessible, scenario } from "../browser/support.js";

const files = { "travel.yaml": TRAVEL };
const desktop = { files, sizes: ["desktop"] };

const whenOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const seeds = async (server) => (await server.call("GET", "journal/log")).map(({ seed }) => seed);

async function secondTab(page, server) {
  const tab = await page.context().newPage();
  await tab.goto(`${server.url}/index.html`);
  return tab;
}

scenario("after one visit it works offline, and it has sent nothing", { files }, async ({ page, server }) => {
  const { roll, tab, sees } = player(page);
  const first = await roll("On the road");
  await whenOffline(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"),
    [],
  );

  await server.stop();
  await page.reload();
  const second = await roll("On the road");
  await tab("Odds");
  await sees("Exact");
  const saved = await server.call("POST", "edit/save", {
    table: { title: "Trees", entries: [{ text: "oak" }] },
  });
  assert.match(JSON.stringify(await server.call("POST", "roll", { name: saved.name })), /oak/);
  assert.deepEqual((await seeds(server)).slice(0, 2), [first.seed, second.seed]);

  const own = [...server.hosted.keys(), ""].map((name) => `GET ${new URL(server.url).pathname}/${name}`);
  const others = server.requests.filter(
    (request) => ![...own, "GET /blank", "GET /favicon.ico"].includes(request),
  );
  assert.deepEqual(others, []);
});

scenario(
  "two tabs share a campaign, and either goes on when the other closes",
  desktop,
  async ({ page, server }) => {
    const first = await player(page).roll("On the road");
    const tab = await secondTab(page, server);
    const second = await player(tab).roll("Two cards");
    await player(page).sees("Two cards", player(page).journal);

    await page.goto(new URL("/blank", server.url).href);
    const third = await player(tab).roll("On the road");
    assert.deepEqual(await seeds(server), [first.seed, second.seed, third.seed]);
  },
);

scenario("a worker that dies is started again", desktop, async ({ page, server }) => {
  const first = await player(page).roll("On the road");
  await server.restart();
  const second = await player(page).roll("Two cards");
  assert.deepEqual(await seeds(server), [first.seed, second.seed]);
});

/** Has the host give another release, whose script says so. */
function release({ hosted }) {
  const hash = () => createHash("sha256").update(hosted.get("app.js")).digest("base64");
  const old = hash();
  hosted.set("app.js", `${hosted.get("app.js")};window.isNewRelease = true`);
  const script = hosted.get("service-worker.js").toString();
  hosted.set("service-worker.js", script.replace(old, hash()).replace('"version":"', '"version":"new'));
}

scenario(
  "an update waits to be accepted, and loses nothing in any tab",
  desktop,
  async ({ page, server }) => {
    const { button, roll, sees } = player(page);
    const first = await roll("On the road");
    await whenOffline(page);
    const tab = await secondTab(page, server);
    await player(tab).field("Write a note").fill("Half a thought");

    release(server);
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await sees("A new version of Sortes is ready.");
    assert.equal(await page.evaluate("window.isNewRelease"), undefined);
    await button("Update").click();
    await page.waitForFunction(() => window.isNewRelease);
    const second = await roll("Two cards");

    assert.equal(await tab.evaluate("window.isNewRelease"), undefined);
    assert.equal(await player(tab).field("Write a note").inputValue(), "Half a thought");
    const third = await player(tab).roll("On the road");
    assert.deepEqual(await seeds(server), [first.seed, second.seed, third.seed]);
    const kept = await page.evaluate(() => caches.keys());
    assert.equal(kept.filter((name) => name.includes(server.url)).length, 1);
  },
);

scenario("it says whether the browser will keep its files", {}, async ({ page, server }) => {
  const { button, sees } = player(page);
  await sees("may delete your data to make room");
  await button("Settings").click();
  await sees("has not agreed to keep them");
  await assertAccessible(page);

  const session = await page.context().newCDPSession(page);
  const { browserContextId } = (await session.send("Target.getTargetInfo")).targetInfo;
  const { origin } = new URL(server.url);
  await session.send("Browser.grantPermissions", {
    browserContextId,
    origin,
    permissions: ["durableStorage"],
  });
  await button("Ask to keep them").click();
  await sees("has agreed to keep them");
});

const HEAVY = `generators:
  heavy:
    title: Heavy going
    templates: "{% for i in range(1, 400) %}{% do roll('1000d6kh1') %}{% endfor %}{{ roll('1d6') }}"`;

scenario(
  "heavy odds hold up no roll, and can be cancelled",
  { ...desktop, files: { "heavy.yaml": HEAVY } },
  async ({ page }) => {
    const { button, rolling, roll, tab, sees } = player(page);
    await roll("Heavy going");
    await tab("Odds");
    await button("Estimate from 10,000 rolls").click();
    await button("Cancel").waitFor();
    await player(page).enter("Write a note", "Still here");
    await sees("Still here", page.locator(".records"));

    const counter = page.workers().at(-1);
    await Promise.all([counter.waitForEvent("close"), button("Cancel").click()]);
    await button("Count the odds").waitFor();
    await rolling(() => button("Roll").click());
  },
);

scenario("odds follow the campaign and the files as they change", desktop, async ({ page, server }) => {
  const { roll, tab, sees } = player(page);
  await roll("Two cards");
  await tab("Odds");
  await sees("1 outcome");
  await server.call("POST", "journal/shuffle", { name: "cards" });
  await sees("2 outcomes");
  await server.write("travel.yaml", TRAVEL.replace("King", "King, Queen"));
  await sees("3 outcomes");
});

scenario(
  "on a phone, a tab in the background lets go of the files",
  { files, sizes: ["phone"] },
  async ({ page, server }) => {
    const first = await player(page).roll("On the road");
    const hide = () => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await Promise.all([page.workers()[0].waitForEvent("close"), page.evaluate(hide)]);
    const second = await player(await secondTab(page, server)).roll("Two cards");
    assert.deepEqual(await seeds(server), [first.seed, second.seed]);
  },
);

scenario("a later visit shows the tables as they now are", desktop, async ({ page, server }) => {
  const { roll, sees } = player(page);
  await sees("On the road");
  await page.reload();
  await roll("On the road");
  for (const _ of ["keeps the target", "uses what was kept"]) {
    await page.reload();
    await sees("On the road", page.locator(".stage-title"));
  }
  await server.write("travel.yaml", TRAVEL.replace("On the road", "The long way"));
  await page.reload();
  await sees("The long way", page.locator(".library"));
  await sees("The long way", page.locator(".stage-title"));
});
