// What the builds of the site and of the player share.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { LITERAL_CONTEXT_BITS } from "../web/player/lzma.js";

/**
 * One small file of an entry point and all that it imports.
 * @param {string} engine The folder that `scripts/build-wasm` wrote.
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(engine, options) {
  /** @type {import("esbuild").Plugin} */
  const useEngine = {
    name: "engine",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/bindings\.js$/ }, () => ({ path: join(engine, "engine.js") })),
  };
  const shared = { bundle: true, minify: true, plugins: [useEngine] };
  const { outputFiles } = await build({ ...shared, ...options, charset: "utf8", write: false });
  return Buffer.from(outputFiles[0].contents);
}

/**
 * As `fromLzma` reads it.
 * @param {Uint8Array} bytes
 */
export function toLzma(bytes) {
  const filter = `--lzma1=preset=9e,dict=16MiB,lc=${LITERAL_CONTEXT_BITS},lp=0,pb=0`;
  return execFileSync("xz", ["--format=raw", filter], { input: bytes, maxBuffer: bytes.length });
}
