// Times the npm package beside Tracery, in one process and on one grammar: node bench.js GRAMMAR
import { readFileSync } from "node:fs";
import { Catalog } from "sortes";
import tracery from "tracery-grammar";

const RUNS = 5;
const text = readFileSync(process.argv[2], "utf8");
const catalog = await Catalog.load({ files: { "story.json": text }, builtin: false });
const grammar = tracery.createGrammar(JSON.parse(text));
grammar.addModifiers(tracery.baseEngModifiers);

/** @param {number} count */
function withSortes(count) {
  let letters = 0;
  for (const story of catalog.batch("story.json", { count })) letters += story.text.length;
  return letters;
}

/** @param {number} count */
function withTracery(count) {
  let letters = 0;
  for (let made = 0; made < count; made++) {
    letters += grammar.flatten("#origin#").length;
    // Otherwise it keeps the tree of every story.
    grammar.clearState();
  }
  return letters;
}

/**
 * @param {(count: number) => number} write
 * @param {number} count
 */
function microsecondsEach(write, count) {
  const before = process.cpuUsage();
  if (write(count) < count) throw new Error("the stories are empty");
  const { user, system } = process.cpuUsage(before);
  return (user + system) / count;
}

/** @param {number[]} times */
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

const turns = Array.from({ length: RUNS }, () => ({
  ours: microsecondsEach(withSortes, 200_000),
  theirs: microsecondsEach(withTracery, 20_000),
}));
const ours = median(turns.map((turn) => turn.ours));
const theirs = median(turns.map((turn) => turn.theirs));
console.log(
  `A story: ${ours.toFixed(1)} µs; Tracery: ${theirs.toFixed(1)} µs; ratio ${(theirs / ours).toFixed(1)}`,
);
