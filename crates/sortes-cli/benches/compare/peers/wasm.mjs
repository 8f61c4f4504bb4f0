// Usage: node wasm.mjs TARGET [FILE] COUNT, in a folder where the npm package of Sortes is installed.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Catalog } from "sortes";

const [target, ...rest] = process.argv.slice(2);
const count = Number(rest.pop());
const files = Object.fromEntries(rest.map((path) => [basename(path), readFileSync(path)]));
const catalog = await Catalog.load({ files, builtin: rest.length === 0 });

let out = "";
for (const outcome of catalog.batch(target, { count, seed: "1" })) {
  out += `${outcome.text}\n`;
  if (out.length >= 65536) {
    writeFileSync(1, out);
    out = "";
  }
}
writeFileSync(1, out);
