// Runs a real Chromium against `sortes serve`, or against the static site if SORTES_SITE names its folder.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { chromiumOptions } from "./browsers.js";
import { Server } from "./server.js";
import { SITE, Site } from "./site.js";

const SIZES = {
  desktop: { viewport: { width: 1360, height: 860 } },
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
};

/**
 * The site has the server's screens, so it is tried at the last size alone. With SORTES_SITE_IS_TESTED set, the server
 * leaves that size to it, where there are two.
 */
function share(sizes) {
  if (SITE) return sizes.slice(-1);
  return process.env.SORTES_SITE_IS_TESTED ? sizes.slice(0, 1) : sizes;
}

let browser;
after(() => browser?.close());

/**
 * A test at each size, on a server of its own. It fails on any error in the page, such as a breach of the
 * Content-Security-Policy. With SORTES_SCREENSHOTS set to a folder, a failure leaves a picture there.
 */
export function scenario(
  name,
  { files = {}, sizes = ["desktop", "phone"], locale = "en-GB", serverOnly },
  run,
) {
  if (SITE && serverOnly) return;
  for (const size of serverOnly ? sizes : share(sizes)) {
    test(`${name} (${size})`, async () => {
      browser ??= await chromium.launch(chromiumOptions());
      const server = SITE ? new Site() : new Server();
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({
        ...SIZES[size],
        locale,
        permissions,
        reducedMotion: "reduce",
      });
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => {
        // A refusal by the server is logged as a failed load.
        if (message.type() === "error" && !message.text().startsWith("Failed to load"))
          errors.push(message.text());
      });
      try {
        await server.open(page, files);
        await run({ page, server, isPhone: size === "phone" });
      } catch (failure) {
        const folder = process.env.SORTES_SCREENSHOTS;
        if (folder) await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, "-")}-${size}.png`) });
        errors.push(failure.stack);
      } finally {
        await context.close();
        await server.stop();
      }
      assert.ok(errors.length === 0, errors.join("\n\n"));
    });
  }
}

/** Nothing is cut off at the side, and axe finds nothing serious, in either theme. */
export async function assertAccessible(page) {
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, .pane, .dialog-body")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.className || element.tagName),
  );
  assert.deepEqual(overflowing, [], "wider than the screen");
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the themes.
    const options = {
      resultTypes: ["violations"],
      preload: false,
      ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }),
    };
    const { violations } = await page.evaluate((options) => window.axe.run(options), options);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const found = serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    assert.deepEqual(found, [], colorScheme);
  }
}
