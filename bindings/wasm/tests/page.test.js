// The example page, in Chromium, with the installed package served as plain files.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";

test("a page with no build step rolls", async (context) => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/*", (route) =>
    route.fulfill({ path: `node_modules/sortes${new URL(route.request().url()).pathname}` }),
  );
  await page.goto("http://localhost/examples/page.html");
  await page.getByRole("button", { name: "Roll" }).click();
  assert.match(await page.locator("output").textContent(), /Deer|Troll/);
});
