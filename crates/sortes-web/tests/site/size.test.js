import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ENGINE } from "../../web/site/packed.js";
import { SITE } from "../browser/site.js";

const read = (name) => readFileSync(join(SITE, name));
const isQuickBuild = read(ENGINE).toString("latin1", 0, 4) === "\0asm";

test("the site is under 3 MB gzipped", { skip: isQuickBuild && "a quick build is not packed" }, () => {
  const total = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
  assert.ok(total < 3_000_000, `${total} bytes`);
});
