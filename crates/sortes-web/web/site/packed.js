// The engine travels packed with LZMA, a third smaller than with gzip, which many hosts do not even apply to it.
// The service worker unpacks it once, and keeps it unpacked.
import { fromLzma } from "../player/unpack.js";

export const ENGINE = "engine.bin";

const WASM_TYPE = "application/wasm";
/** The first four bytes of WebAssembly. A packed engine has its unpacked size there. */
const WASM_START = 0x0061736d;

/** @param {Response} response Of the engine's file, which a quick build does not pack. */
export async function unpacked(response) {
  if (!response.ok) throw new Error(`${ENGINE}: status ${response.status}`);
  if (response.headers.get("Content-Type") === WASM_TYPE) return response;
  const file = await response.arrayBuffer();
  const start = new DataView(file).getUint32(0);
  const bytes = start === WASM_START ? file : fromLzma(new Uint8Array(file.slice(4)), start);
  return new Response(bytes, { headers: { "Content-Type": WASM_TYPE } });
}
