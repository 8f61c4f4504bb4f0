// Foundry's own tool must accept what Sortes writes, and Sortes what that tool writes. SORTES_BIN names the binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";

const TABLES = `
tables:
  road:
    title: On the road
    description: ${"Long enough to fill several blocks of a log. ".repeat(2000)}
    dice: 2d6
    entries:
      2-5: { text: Tracks, links: [beasts] }
      6-12: "{{ roll('2d4') }} pilgrims"
  beasts:
    title: Bêtes
    entries: [{ text: Wolf, weight: 2 }, Boar]
`;

const folder = mkdtempSync(join(tmpdir(), "sortes-foundry-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "road.yaml"), TABLES);

/** @param {...string} args */
function sortes(...args) {
  const env = { ...process.env, SORTES_TABLES: "none", SORTES_JOURNAL: "" };
  return execFileSync(process.env.SORTES_BIN ?? "sortes", ["--no-builtin", ...args], {
    cwd: folder,
    env,
    encoding: "utf8",
  });
}

/**
 * Unpacks a pack with Foundry's tool, and checks its tables and the link between them.
 * @param {string} pack
 * @param {string} collection What the link must name.
 */
async function assertUnpacks(pack, collection) {
  const unpacked = mkdtempSync(join(folder, "unpacked-"));
  await extractPack(join(folder, pack), unpacked);
  const tables = readdirSync(unpacked).map((file) => JSON.parse(readFileSync(join(unpacked, file), "utf8")));
  const [beasts, road] = tables.sort((a, b) => a.name.localeCompare(b.name));
  assert.equal(tables.length, 2);
  assert.deepEqual(
    road.results.map((result) => [result.text, result.range, result.documentCollection, result.documentId]),
    [
      ["Tracks", [2, 5], undefined, undefined],
      ["Bêtes", [2, 5], collection, beasts._id],
      ["[[2d4]] pilgrims", [6, 12], undefined, undefined],
    ],
  );
}

/** @param {string} path What must roll as the tables that it was made from. */
function assertRollsTheSame(path) {
  const rolls = (tables) => sortes("roll", "On the road", "-t", tables, "--seed", "1", "--count", "40");
  assert.match(rolls(path), /Wolf/);
  assert.equal(rolls(path), rolls("road.yaml"));
}

test("sources are packed, and the pack is read back", async () => {
  sortes("convert", "road.yaml", "--to", "foundry", "-o", "sources/");
  await compilePack(join(folder, "sources"), join(folder, "packed"));
  assertRollsTheSame("packed");
  await assertUnpacks("packed", "RollTable");
});

test("a module's pack opens in LevelDB, and is read back after that", async () => {
  sortes("convert", "road.yaml", "--to", "foundry", "-o", "road.zip");
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(folder, "road.zip"))))) {
    mkdirSync(join(folder, path, ".."), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const manifest = JSON.parse(readFileSync(join(folder, "road/module.json"), "utf8"));
  const [pack] = manifest.packs;
  await assertUnpacks(join("road", pack.path), `${manifest.id}.${pack.name}`);
  assertRollsTheSame("road");
});
