// Packs the site's engine, as `web/site/packed.js` reads it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fromBase91 } from "../web/player/base91.js";
import { fromLzma } from "../web/player/lzma.js";
import { HEADER } from "../web/site/packed.js";
import { toLzma } from "./bundling.js";

const PLAYER = new URL("../../sortes-publish/player.html", import.meta.url);
/** The two streams part a little before the player's end, unless another compressor packed it. */
const LONGEST_END = 10_000;

/** @param {Buffer} wasm */
export function packEngine(wasm) {
  const [, size, text] = readFileSync(PLAYER, "utf8").match(/data-ends="[\d ]* (\d+)">([^<]*)/) ?? [];
  const playerAt = wasm.indexOf(text);
  assert.ok(playerAt > 0, "the engine does not hold the player: build it again");
  const packedPlayer = fromBase91(text);
  const player = fromLzma(new Uint8Array(packedPlayer), Number(size));
  const rest = Buffer.concat([wasm.subarray(0, playerAt), wasm.subarray(playerAt + text.length)]);

  const stream = toLzma(Buffer.concat([player, rest]));
  const sharedSize = packedPlayer.findIndex((byte, at) => byte !== stream[at]);
  const end = packedPlayer.subarray(sharedSize);
  if (end.length > LONGEST_END)
    console.warn(
      `the site is ${end.length} bytes larger than it need be: run scripts/build-player with this xz`,
    );

  /** @type {Record<string, number>} */
  const numbers = {
    playerSize: player.length,
    restSize: rest.length,
    playerAt,
    sharedSize,
    endSize: end.length,
  };
  const header = Buffer.alloc(HEADER.length * 4);
  for (const [at, name] of HEADER.entries()) header.writeUInt32BE(numbers[name], at * 4);
  return Buffer.concat([header, end, stream]);
}
