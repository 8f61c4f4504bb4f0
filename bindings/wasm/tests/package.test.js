// The installed package, beside the command that SORTES_BIN names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Catalog, check, SortesError } from "sortes";
import { reply } from "./node_modules/sortes/examples/bot.js";

const WOOD = "d6,Result\n1-5,Deer\n6,Troll\n";
const catalog = await Catalog.load({ files: { "wood.csv": WOOD }, lang: "fr" });
writeFileSync("wood.csv", WOOD);

const command = (...words) =>
  execFileSync(process.env.SORTES_BIN, ["--lang", "fr", "-t", "wood.csv", ...words], { encoding: "utf8" });

test("text and results are what the command prints", () => {
  for (const target of ["wood", "wood.csv", "4d6kh3", "character", "shop", "encounter"]) {
    const { text, results } = catalog.roll(target, { seed: "7", count: 2 });
    const words = ["roll", target, "--seed", "7", "-n", "2"];
    assert.equal(`${text}\n`, command(...words));
    assert.deepEqual(results, JSON.parse(command(...words, "--format", "json")).results);
  }
  assert.deepEqual(catalog.odds("wood"), JSON.parse(command("odds", "wood", "--format", "json")));
});

test("each text is one result, be it empty or of several lines", async () => {
  for (const entry of ["", "a", "a\nb"]) {
    const document = { generators: { it: { templates: [entry], keep_spaces: true } } };
    const texts = await Catalog.load({ files: { "a.json": JSON.stringify(document) }, builtin: false });
    for (const count of [0, 1, 2])
      assert.deepEqual(texts.roll("it", { count }).results, Array(count).fill(entry));
  }
});

test("the seed vectors hold", async () => {
  const cases = `\n${readFileSync(process.env.SORTES_SEED_VECTORS, "utf8")}`.split(/\n=== .*/).slice(1);
  assert.ok(cases.length > 0);
  for (const [source, ...steps] of cases.map((text) => text.split("\n$ "))) {
    for (const [step, ...expected] of steps.map((text) => text.trimEnd().split("\n"))) {
      const files = source.trim() ? { "a.yaml": source } : {};
      const isRoll = step.startsWith("roll ");
      if (!isRoll) files["it.json"] = JSON.stringify({ generators: { it: step } });
      const [, target, ...words] = isRoll ? step.split(" ") : ["roll", "it"];
      const options = { seed: "7" };
      for (const [name, value] of words.filter((word) => word !== "json").map((word) => word.split("="))) {
        options[name] = name === "seed" ? value.replace("␣", " ") : JSON.parse(value ?? "true");
      }
      const { text, results } = (await Catalog.load({ files, builtin: false })).roll(target, options);
      const found = words.includes("json")
        ? results.map((result) => JSON.stringify(result)).join("\n")
        : text;
      assert.equal(found, expected.join("\n"), step);
    }
  }
});

test("a batch gives the results of a roll, and may be endless", () => {
  const outcomes = [...catalog.batch("wood", { seed: 7, count: 1500 })];
  assert.deepEqual(
    outcomes.map(({ result }) => result),
    catalog.roll("wood", { seed: "7", count: 1500 }).results,
  );
  const [first, second] = catalog.batch("name", { seed: "7" });
  assert.equal(`${first.text}\n${second.text}`, catalog.roll("name", { seed: "7", count: 2 }).text);
});

test("a batch gives what came before its error", async () => {
  const cards = await Catalog.load({ files: { "a.yaml": "tables: {cards: {deck: true, entries: [a, b]}}" } });
  const seen = [];
  assert.throws(() => {
    for (const outcome of cards.batch("cards", { count: 9 })) seen.push(outcome);
  }, SortesError);
  assert.equal(seen.length, 2);
});

test("a roll with no seed tells the one that it made", () => {
  const { seed, text } = catalog.roll("shop");
  assert.equal(catalog.roll("shop", { seed }).text, text);
  assert.notEqual(catalog.roll("shop").seed, seed);
});

test("a file may be bytes in any encoding", async () => {
  const bytes = await Catalog.load({ files: { "a.txt": Buffer.from("1-6 Épée brisée", "latin1") } });
  assert.match(bytes.roll("a.txt").text, /Épée brisée/);
});

test("errors carry their problems", async () => {
  const hasProblem = (code, line) => (error) =>
    error instanceof SortesError && error.problems[0].code === code && error.problems[0].line === line;
  const files = { "a.yaml": "generators:\n  a: \"{{ pick('gone') }}\"" };
  await assert.rejects(Catalog.load({ files }), hasProblem("unknown-list", 2));
  assert.throws(() => catalog.roll("wod"), hasProblem("unknown-target", null));
  for (const options of [{ count: -1 }, { count: Number.NaN }, { cuont: 2 }]) {
    assert.throws(() => catalog.roll("wood", options), hasProblem("bad-argument", null));
  }
  await assert.rejects(Catalog.load({ "wood.csv": WOOD }), TypeError);
  await assert.rejects(Catalog.load({ files: { "wood.csv": undefined } }), TypeError);
  const problems = await check({ files: { "gap.txt": "d6\n1-2 Oak\n5-6 Elm" } });
  assert.deepEqual(
    problems.map(({ code }) => code),
    ["gap"],
  );
});

test("the README's example runs", () => {
  const [, code] = readFileSync("node_modules/sortes/README.md", "utf8").match(/```js\n(.*?)```/s);
  writeFileSync("readme.js", code);
  assert.match(
    execFileSync(process.execPath, ["readme.js"], { encoding: "utf8" }),
    /1\/6.*did you mean "wood"/s,
  );
});

test("the bot answers", () => {
  assert.equal(reply("!roll 2d1+1"), "3");
  assert.match(reply("!roll omens"), /Crows|red moon/);
  assert.match(reply("!roll omns"), /did you mean/);
  assert.equal(reply("hello"), undefined);
});
