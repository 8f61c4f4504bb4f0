// Sortes for JavaScript. index.d.ts documents what this file exports.

import initialise, { Sources } from "./engine.js";

/** @import * as Types from "./index.d.ts" */

export class SortesError extends Error {
  /**
   * @param {string} message
   * @param {Types.Problem[]} problems
   */
  constructor(message, problems) {
    super(message);
    this.name = "SortesError";
    this.problems = problems;
  }
}

export class Catalog {
  #tables;

  /** @param {import("./engine.js").Tables} tables */
  constructor(tables) {
    if (!tables) throw new TypeError("make a catalog with `await Catalog.load()`");
    this.#tables = tables;
  }

  /** @param {Types.LoadOptions} [options] */
  static async load(options = {}) {
    const sources = await sourcesOf(options);
    return new Catalog(withErrors(() => sources.load()));
  }

  /**
   * @param {string} target
   * @param {Types.RollOptions} [options]
   * @returns {Types.Drawn}
   */
  roll(target, options = {}) {
    const { results_are_lines, ...drawn } = answer(() =>
      this.#tables.roll(String(target), optionsJson(options)),
    );
    if (results_are_lines) drawn.results = drawn.text.split("\n");
    return { problems: [], ...drawn };
  }

  /**
   * @param {string} target
   * @param {Types.RollOptions} [options]
   * @returns {Generator<Types.Outcome, void, undefined>}
   */
  *batch(target, options = {}) {
    const isEndless = options.count === undefined || options.count === Number.POSITIVE_INFINITY;
    const json = optionsJson(isEndless ? { ...options, count: Number.MAX_SAFE_INTEGER } : options);
    const results = withErrors(() => this.#tables.results(String(target), json));
    try {
      for (;;) {
        /** @type {(string | [string, Types.Result])[]} */
        const group = answer(() => results.next_group());
        if (group.length === 0) return;
        for (const one of group) {
          yield typeof one === "string" ? { text: one, result: one } : { text: one[0], result: one[1] };
        }
      }
    } finally {
      results.free();
    }
  }

  /**
   * @param {string} target
   * @param {Types.OddsOptions} [options]
   * @returns {Types.Odds}
   */
  odds(target, options = {}) {
    return answer(() => this.#tables.odds(String(target), optionsJson(options)));
  }

  /** @returns {Types.Item[]} */
  items() {
    return answer(() => this.#tables.items());
  }

  /** @returns {Types.Problem[]} */
  get warnings() {
    return answer(() => this.#tables.warnings());
  }
}

/**
 * @param {Types.LoadOptions} options
 * @returns {Promise<Types.Problem[]>}
 */
export async function check(options) {
  const sources = await sourcesOf(options);
  return answer(() => sources.check());
}

/** @type {Promise<unknown> | undefined} */
let started;

// The engine is a module that holds its compressed bytes, and not a .wasm file, because that is the one form that
// Node, a page and every bundler load alike.
async function startEngine() {
  const { default: base64 } = await import("./engine-bytes.js");
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await initialise({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

/** @param {Types.LoadOptions} options */
async function sourcesOf(options) {
  const {
    files = {},
    lang = "en",
    builtin = true,
    format,
    autoLink = false,
    autoDice = false,
    ...others
  } = options;
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new TypeError(`there is no option "${unknown}"; tables go in files: { "name.csv": text }`);
  started ??= startEngine().catch((error) => {
    // A download that failed is tried again by the next call.
    started = undefined;
    throw error;
  });
  await started;
  const sources = Object.assign(new Sources(), {
    lang,
    builtin,
    format,
    auto_link: autoLink,
    auto_dice: autoDice,
  });
  for (const [name, content] of files instanceof Map ? files : Object.entries(files)) {
    if (
      !(
        typeof content === "string" ||
        ArrayBuffer.isView(content) ||
        content instanceof ArrayBuffer ||
        content instanceof Blob
      )
    ) {
      throw new TypeError(`the file "${name}" must be a string, bytes or a Blob`);
    }
    sources.add(name, new Uint8Array(await new Blob([/** @type {BlobPart} */ (content)]).arrayBuffer()));
  }
  return sources;
}

/** @param {Types.RollOptions | Types.OddsOptions} options */
function optionsJson({ seed, ...others }) {
  // JSON would write NaN as null, which the engine takes for an option that is left out.
  const keepBadNumbers = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  return JSON.stringify({ seed: seed?.toString(), ...others }, keepBadNumbers);
}

/**
 * Calls the engine, which throws its problems as JSON text.
 * @template T
 * @param {() => T} call
 */
function withErrors(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { message, problems } = JSON.parse(thrown);
    throw new SortesError(message, problems);
  }
}

/** @param {() => string} call */
function answer(call) {
  return JSON.parse(withErrors(call));
}
