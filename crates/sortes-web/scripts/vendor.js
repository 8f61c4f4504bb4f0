// Copies the pinned browser libraries from node_modules to web/vendor; with --check, fails if the copies differ.
import { readFileSync, writeFileSync } from "node:fs";

const COPIES = {
  "preact.js": "preact/dist/preact.mjs",
  "hooks.js": "preact/hooks/dist/hooks.mjs",
  "htm.js": "htm/dist/htm.module.js",
  "LICENSE-preact.txt": "preact/LICENSE",
  "LICENSE-htm.txt": "htm/LICENSE",
};

for (const [name, origin] of Object.entries(COPIES)) {
  const copy = new URL(`../web/vendor/${name}`, import.meta.url);
  // A bare "preact" would need an import map, which the Content-Security-Policy forbids as an inline script.
  const text = readFileSync(new URL(`../node_modules/${origin}`, import.meta.url), "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  if (!process.argv.includes("--check")) {
    writeFileSync(copy, text);
  } else if (readFileSync(copy, "utf8") !== text) {
    console.error(`web/vendor/${name} is not the pinned version: run "npm run vendor"`);
    process.exitCode = 1;
  }
}
