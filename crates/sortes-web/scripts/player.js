// Writes the player of published pages: `node scripts/player.js ENGINE HASH FILE`.
// `scripts/build-player` at the top of the repository makes the engine and runs this.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fromBase91, toBase91 } from "../web/player/base91.js";
import { fromLzma } from "../web/player/lzma.js";
import { bundle, toLzma } from "./bundling.js";

const [engine, hash, file] = process.argv.slice(2);
const PLAYER = fileURLToPath(new URL("../web/player", import.meta.url));

const [boot, style, script] = await Promise.all(
  ["boot.js", "player.css", "main.js"].map((entry) =>
    bundle(engine, { absWorkingDir: PLAYER, entryPoints: [entry] }),
  ),
);
const whole = Buffer.concat([style, script, readFileSync(`${engine}/engine_bg.wasm`)]);
const packed = new TextDecoder().decode(toBase91(toLzma(whole)));
assert.ok(whole.equals(fromLzma(fromBase91(packed), whole.length)), "the player does not unpack");

const gaps = {
  HASH: hash,
  SCRIPTS: [boot, script]
    .map((code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`)
    .join(" "),
  ENDS: [style.length, style.length + script.length, whole.length].join(" "),
  PLAYER: packed,
  BOOT: boot,
};
// The other gaps are for `sortes publish` to fill.
const page = readFileSync(`${PLAYER}/page.html`, "utf8").replace(
  /%([A-Z]+)%/g,
  (gap, name) => gaps[name] ?? gap,
);
writeFileSync(file, page);
console.log(`${file}: ${Math.round(page.length / 1000)} kB`);
