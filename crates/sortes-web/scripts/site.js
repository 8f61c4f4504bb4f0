// Writes the app with no server: `node scripts/site.js ENGINE DIR [dev]`, where ENGINE holds wasm-bindgen's output.
// `scripts/build-site` at the top of the repository makes that and runs this.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ENGINE, unpacked } from "../web/site/packed.js";
import { bundle } from "./bundling.js";
import { packEngine } from "./pack-engine.js";

const [engine, folder] = process.argv.slice(2, 4).map((path) => resolve(path));
const isQuick = process.argv[4] === "dev";
const WEB = fileURLToPath(new URL("../web", import.meta.url));
const read = (path) => readFileSync(join(WEB, path));

const hash = (content) => createHash("sha256").update(content).digest("base64");

// The engine then loads while the app's script does. If this worker fails, the app starts another, and tells of that one.
const FIRST_WORKER = `self.firstWorker = new Promise((resolve) => {
      const worker = new Worker("worker.js", { name: "first" });
      worker.onmessage = () => resolve(worker);
      worker.onerror = () => resolve();
    }).catch(() => {});`;

// A static host sends no headers, so the page itself says that it may reach nothing but its own files.
const HEAD = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash(FIRST_WORKER)}'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
    <script>${FIRST_WORKER}</script>
    <meta name="referrer" content="no-referrer">
    <meta name="theme-color" content="#96431d">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <link rel="stylesheet" href="app.css">
    <script defer src="app.js"></script>`;

/** One file in place of a hundred, each of which a slow phone would ask its service worker for. */
const bundled = (options) => bundle(engine, { absWorkingDir: WEB, ...options });

const withGlobal = (name, value) => ({ banner: { js: `globalThis.${name} = ${JSON.stringify(value)};` } });

const wasm = readFileSync(join(engine, "engine_bg.wasm"));
const page = read("index.html").toString();
const STYLESHEET = / *<link rel="stylesheet" href="([^"]+)"(?: media="(\w+)")?>\n/g;
const imports = [...page.matchAll(STYLESHEET)].map(([, path, media = ""]) => `@import "./${path}" ${media};`);
const styles = { contents: `${imports.join("")} @import "./site/site.css";`, loader: "css", resolveDir: WEB };

const files = {
  "index.html": page.replace(STYLESHEET, "").replace('<script type="module" src="main.js"></script>', HEAD),
  "app.js": await bundled({ entryPoints: ["site/main.js"] }),
  "app.css": await bundled({ stdin: styles }),
  "worker.js": await bundled({ entryPoints: ["site/worker.js"], ...withGlobal("ENGINE_HASH", hash(wasm)) }),
  [ENGINE]: isQuick ? wasm : packEngine(wasm),
  "manifest.json": read("site/manifest.json"),
  "icon.svg": read("icon.svg"),
  "icon-192.png": read("site/icon-192.png"),
  "icon-512.png": read("site/icon-512.png"),
};

const arrived = await unpacked(new Response(files[ENGINE]));
assert.ok(wasm.equals(await arrived.arrayBuffer().then(Buffer.from)), "the engine does not unpack");

const hashes = Object.fromEntries(
  Object.entries(files).map(([name, content]) => [name, `sha256-${hash(content)}`]),
);
const release = { version: hash(JSON.stringify(hashes)), files: hashes };
files["service-worker.js"] = await bundled({
  entryPoints: ["site/service-worker.js"],
  ...withGlobal("RELEASE", release),
});
files["LICENSES.txt"] = ["../../../LICENSE-MIT", "vendor/LICENSE-preact.txt", "vendor/LICENSE-htm.txt"]
  .map(read)
  .join("\n\n");

mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
