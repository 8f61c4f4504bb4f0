// The site's main jobs in Firefox, which Puppeteer drives over WebDriver BiDi.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../browser/browsers.js";
import { Site } from "../browser/site.js";

const click = (page, text) =>
  page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space()="${text}"])`).click();
const sees = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    { polling: 50 },
    selector,
    text,
  );

test("in Firefox it imports, rolls, counts odds and keeps a journal, in two tabs and offline", async () => {
  const site = new Site();
  await site.listen();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1360, height: 860 },
  });
  const errors = [];
  const open = async (place) => {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${site.url}/#/${place}`);
    return page;
  };
  try {
    const first = await open("edit/new");
    await first.locator("textarea").fill("Trees\n1-4 Old oak\n5-6 Old elm");
    await sees(first, ".preview", "Old elm");
    await click(first, "Save");
    await first.waitForFunction(() => location.hash.includes("trees") && navigator.serviceWorker.controller);

    const second = await open("play/trees");
    await click(second, "Roll");
    await sees(second, ".result", "Old ");
    await first.close();
    await click(second, "Odds");
    await sees(second, ".odds", "2/3");
    await second.close();

    await site.stop();
    const third = await open("play/2d1");
    await sees(third, ".journal", "Old ");
    await click(third, "Roll");
    await sees(third, ".journal", "2d1");
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await site.stop();
  }
});
