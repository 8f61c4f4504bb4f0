// Writes the player of published pages: `node scripts/player.js ENGINE HASH FILE`.
// `scripts/build-player` at the top of the repository makes the engine and runs this.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DIGITS, fromBase91, fromLzma, PAIR_BITS } from "../web/player/unpack.js";
import { bundle, toLzma } from "./bundling.js";

const [engine, hash, file] = process.argv.slice(2);
const PLAYER = fileURLToPath(new URL("../web/player", import.meta.url));

function toBase91(bytes) {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  const pairs = bits
    .match(new RegExp(`.{1,${PAIR_BITS}}`, "g"))
    .map((pair) => Number.parseInt(pair.padEnd(PAIR_BITS, "0"), 2));
  return pairs.map((pair) => DIGITS[Math.floor(pair / 91)] + DIGITS[pair % 91]).join("");
}

const [boot, style, script] = await Promise.all(
  ["boot.js", "player.css", "main.js"].map((entry) =>
    bundle(engine, { absWorkingDir: PLAYER, entryPoints: [entry] }),
  ),
);
const whole = Buffer.concat([style, script, readFileSync(`${engine}/engine_bg.wasm`)]);
const packed = toBase91(toLzma(whole));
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
