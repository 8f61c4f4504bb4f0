/** Tables, compiled once and ready to roll. */
export class Catalog {
  private constructor();

  /** Reads files of any format that Sortes knows. Rejects with a {@link SortesError} if one is faulty. */
  static load(options?: LoadOptions): Promise<Catalog>;

  /** Rolls a table, a generator, one of the files, or dice such as `4d6kh3`. */
  roll(target: string, options?: RollOptions): Drawn;

  /** The same results one at a time, in constant memory. With no `count` they never end. */
  batch(target: string, options?: RollOptions): Generator<Outcome, void, undefined>;

  /** The exact chance of each outcome. */
  odds(target: string, options?: OddsOptions): Odds;

  /** Every list, table and generator. */
  items(): Item[];

  /** What was guessed or left out when the files were read. */
  readonly warnings: Problem[];
}

/** Every fault of some files: errors, gaps, overlaps, dead links and more, each with its line. */
export function check(options: LoadOptions): Promise<Problem[]>;

/** What Sortes throws. Its `message` shows each problem as the command line does. */
export class SortesError extends Error {
  constructor(message: string, problems: Problem[]);
  readonly problems: Problem[];
}

export type FileContent = string | ArrayBuffer | ArrayBufferView | Blob;

export interface LoadOptions {
  /** Each file's name, which may hold folders, and its content. */
  files?: Record<string, FileContent> | Map<string, FileContent>;
  /** The language of the built-in tables and of translations: `en` (the default) or `fr`. */
  lang?: string;
  /** `false` leaves out the built-in tables. */
  builtin?: boolean;
  /** The format of the files, where it cannot be told: `csv`, `text`, `markdown`, `foundry` and so on. */
  format?: string;
  /** Turns prose such as "Roll twice" into links. */
  autoLink?: boolean;
  /** Rolls the dice in prose, such as "2d6 goblins". */
  autoDice?: boolean;
}

interface SharedOptions {
  /** The same seed and files give the same results, here and on the command line. */
  seed?: string | number;
  /** A generator's state. Give the `state` of one draw to the next to go on from it. */
  state?: Record<string, string | number>;
  /** Variables or fields to fix, while the rest is drawn. */
  pins?: Record<string, Json>;
  /** Added to the total of a table or of dice. */
  modifier?: number;
  /** Other dice to roll a table on. */
  dice?: string;
}

export interface RollOptions extends SharedOptions {
  /** How many results. */
  count?: number;
  /** Starts after this many results of the seed. */
  skip?: number;
  /** Gives no result twice. */
  unique?: boolean;
  /** Leaves the secrets out. The rest is what the same seed gives without it. */
  players?: boolean;
  /** Overrides whether a table is rolled twice. */
  twice?: boolean;
  /** The total of real dice. */
  rolled?: number;
}

export interface OddsOptions extends SharedOptions {
  /** The odds of one field of a generator. */
  field?: string;
  /** The chance that each entry appears anywhere in the tree of links. */
  deep?: boolean;
  /** Estimates from this many results, where exact odds are out of reach. */
  sample?: number;
}

/** What `sortes roll --format json` prints, and the text. */
export interface Drawn {
  /** What `sortes roll` prints. It is the table author's text: escape it for a page. */
  text: string;
  results: Result[];
  /** The full name of what was rolled. */
  name: string;
  /** The seed that gives these results again. */
  seed: string;
  requested: number;
  /** Whether different results ran out. */
  short: boolean;
  state: Record<string, string>;
  /** The credits of what the results used. */
  attributions: Credit[];
  /** What may have changed the results, in the tables that they used. */
  problems: Problem[];
}

export interface Outcome {
  text: string;
  result: Result;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A text, a roll of a table or of dice, a map, or a generator's fields. */
export type Result = string | TableResult | DiceResult | { [field: string]: Json };

export interface TableResult {
  table: string;
  title?: string | null;
  entries: { roll: number | null; text: string; description?: string; fields?: Record<string, Json> }[];
  links: TableResult[];
}

export interface DiceResult {
  total: number;
  dice: { die: string | number; value: number; kept: boolean }[];
  shown: string;
}

export interface Credit {
  source?: string | null;
  licence?: string | null;
  attribution?: string | null;
}

/** What `sortes odds --format json` prints. Chances are fractions such as `5/12`. */
export interface Odds {
  name: string;
  /** `false` for an estimate. */
  exact: boolean;
  mean: string | null;
  /** The chance of all that is not listed. */
  rest: string;
  note?: string;
  outcomes: { value: Json; chance: string; percent: number; table?: string }[];
}

export interface Item {
  name: string;
  title: string | null;
  kind: "list" | "table" | "generator";
  entries: number | null;
  dice: string | null;
  file: string;
  description: string | null;
  builtin: boolean;
}

export interface Problem {
  severity: "error" | "warning" | "note";
  /** Its kind, such as `unknown-target`. */
  code: string;
  message: string;
  file: string | null;
  line: number | null;
  column: number | null;
  /** How to mend it. */
  hint: string | null;
}
