// Measures the site that SORTES_SITE names: its size, and how long a second visit takes to show its first roll.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../tests/browser/browsers.js";
import { SITE, Site } from "../tests/browser/site.js";

const VISITS = 7;
const SLOWDOWN = 4;
const SLICE_MILLISECONDS = 5;
/** For the browser to finish closing the last tab and opening this one. */
const SETTLING_MILLISECONDS = 1500;

/** Runs in the page: notes when one that has no app has been painted. */
function paintLine() {
  if (location.search !== "?line") return;
  addEventListener("DOMContentLoaded", () => {
    document.body.innerHTML = "<h1>Sortes</h1><button>A button</button>";
    requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
  });
}

/** Runs in the page: presses Roll as soon as it is there, and notes when the new result has been painted. */
function rollAtOnce() {
  const entry = () => document.querySelector(".result[data-entry]")?.dataset.entry;
  let before = null;
  new MutationObserver((_, observer) => {
    if (before === null) {
      const roll = [...document.querySelectorAll("button")].find(
        (button) => button.textContent.trim() === "Roll",
      );
      if (!roll) return;
      before = Number(localStorage.getItem("last entry"));
      roll.click();
    } else if (Number(entry()) > before) {
      observer.disconnect();
      localStorage.setItem("last entry", entry());
      requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** Chromium's own slowing, as in its developer tools. It reaches the page's thread, and not the workers. */
async function slowPage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return () => {};
}

/** Lets the tabs' processes, workers included, run only one slice of time in four. */
async function slowProcess(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const signal = (name) => {
    for (const { id, type } of processInfo) {
      try {
        if (type === "renderer") process.kill(id, name);
      } catch {
        // That of a closed tab has ended.
      }
    }
  };
  let slice = 0;
  const timer = setInterval(
    () => signal(slice++ % SLOWDOWN === 0 ? "SIGCONT" : "SIGSTOP"),
    SLICE_MILLISECONDS,
  );
  return () => {
    clearInterval(timer);
    signal("SIGCONT");
  };
}

const site = new Site();
await site.listen();

let total = 0;
for (const name of readdirSync(SITE)) {
  const size = gzipSync(readFileSync(join(SITE, name))).length;
  total += size;
  console.log(`${name.padEnd(20)}${(size / 1e3).toFixed(0).padStart(6)} kB gzipped`);
}
console.log(`${"All".padEnd(20)}${(total / 1e3).toFixed(0).padStart(6)} kB gzipped\n`);

const profile = mkdtempSync(join(tmpdir(), "sortes-"));
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, locale: "en-GB" };
const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...phone });
await context.addInitScript(rollAtOnce);
await context.addInitScript(paintLine);

const APP = `${site.url}/#/play/table.npc`;
const ONE_LINE = new URL("/blank?line", site.url).href;

async function visit(address, slow) {
  const page = await context.newPage();
  // The visit then stays in this process, which can be slowed beforehand.
  await page.goto(new URL("/blank", site.url).href);
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const restore = await slow?.(page);
  const shown = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(address);
  const milliseconds = Number((await shown).text());
  restore?.();
  if (address === APP) await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return milliseconds;
}

function summary(milliseconds) {
  const times = milliseconds.map(Math.round).sort((a, b) => a - b);
  return `${times[VISITS >> 1]} ms (${times[0]} to ${times.at(-1)})`;
}

try {
  await visit(APP);
  console.log(`From the start of a later visit to its first roll, over ${VISITS} visits:`);
  const ways = {
    "At full speed": undefined,
    "Page slowed 4 times": slowPage,
    "Workers slowed too": slowProcess,
  };
  for (const [name, slow] of Object.entries(ways)) {
    const [app, line] = [[], []];
    for (let turn = 0; turn < VISITS; turn++) {
      app.push(await visit(APP, slow));
      line.push(await visit(ONE_LINE, slow));
    }
    console.log(`${name.padEnd(20)}${summary(app)}; a page of one line: ${summary(line)}`);
  }
} finally {
  await context.close();
  await site.stop();
  rmSync(profile, { recursive: true });
}
