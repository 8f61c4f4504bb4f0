// The engine travels packed with LZMA, a third smaller than with gzip, which many hosts do not even apply to it.
// The service worker unpacks it once, and keeps it unpacked.
//
// The engine holds the player that Share writes, which is itself packed, and is mostly the same code. So the file's
// one stream gives the player first and then the rest of the engine, which copies from it. That stream starts with
// the same bytes as the player's own, so of those only the last few are stored apart. `scripts/pack-engine.js` writes it.
import { toBase91 } from "../player/base91.js";
import { fromLzma } from "../player/lzma.js";

export const ENGINE = "engine.bin";

/**
 * The numbers that the file starts with, four bytes each. Then come the end of the player's own stream, and the stream.
 * - `playerSize`, `restSize`: of what the stream gives.
 * - `playerAt`: where the packed player goes in the rest.
 * - `sharedSize`, `endSize`: of the two parts of the player's own stream.
 */
export const HEADER = ["playerSize", "restSize", "playerAt", "sharedSize", "endSize"];

const WASM_TYPE = "application/wasm";
/** The first four bytes of WebAssembly. */
const WASM_START = 0x0061736d;

/**
 * The pieces of the engine, in order.
 * @param {ArrayBuffer} file
 */
function unpack(file) {
  const view = new DataView(file);
  const [playerSize, restSize, playerAt, sharedSize, endSize] = HEADER.map((_, at) => view.getUint32(at * 4));
  const end = new Uint8Array(file, HEADER.length * 4, endSize);
  const stream = new Uint8Array(file.slice(HEADER.length * 4 + endSize));
  const packedPlayer = new Uint8Array(sharedSize + endSize);
  packedPlayer.set(stream.subarray(0, sharedSize));
  packedPlayer.set(end, sharedSize);
  const rest = fromLzma(stream, playerSize + restSize).subarray(playerSize);
  return [rest.subarray(0, playerAt), toBase91(packedPlayer), rest.subarray(playerAt)];
}

/** @param {Response} response Of the engine's file, which a quick build does not pack. */
export async function unpacked(response) {
  if (!response.ok) throw new Error(`${ENGINE}: status ${response.status}`);
  if (response.headers.get("Content-Type") === WASM_TYPE) return response;
  const file = await response.arrayBuffer();
  const pieces = new DataView(file).getUint32(0) === WASM_START ? [file] : unpack(file);
  return new Response(new Blob(pieces), { headers: { "Content-Type": WASM_TYPE } });
}
