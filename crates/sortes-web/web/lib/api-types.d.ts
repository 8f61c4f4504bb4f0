// Generated from the routes' Rust types. To refresh it:
// SORTES_UPDATE_TYPES=1 cargo test -p sortes-app --test it typescript

/** Why a request was refused. */
export type ApiError = {
  "problems": Array<Problem>;
};

export type CampaignChoice = {
  /** Left out for the journal that the server was started with. */
  "name"?: string | null;
};

export type FavouriteChange = {
  "name": string;
  "favourite": boolean;
};

/** The places and passages of a graph map. */
export type Graph = {
  /** The places, in the order of their ids. */
  "nodes": Array<GraphNode>;
  /** The ids at the two ends of each passage. */
  "edges": Array<Array<number>>;
};

/** A place of a graph map. */
export type GraphNode = {
  /** Its number, from 0. */
  "id": number;
  /** What is there. */
  "value": Rolled;
};

/** A cell of a hex map. */
export type HexCell = {
  /** Its column, from 0. */
  "col": number;
  /** Its row, from 0. */
  "row": number;
  /** Its first axial coordinate. */
  "q": number;
  /** Its second axial coordinate. */
  "r": number;
  /** What is there. */
  "value": Rolled;
};

/** The cells of a square or hex map. */
export type HexCellGrid = {
  /** The cells in a row. */
  "width": number;
  /** The rows. */
  "height": number;
  /** Row by row. */
  "cells": Array<HexCell>;
};

/** What an item is. `Display` prints `list`, `table` or `generator`. */
export type ItemKind = "list" | "table" | "generator";

/** An item as JSON gives it. */
export type ItemReport = {
  /** Its full name. */
  "name": string;
  /** Its title. */
  "title": string | null;
  /** What it is. */
  "kind": ItemKind;
  /** How many entries a list or table has. */
  "entries": number | null;
  /** The dice that a table is rolled on. */
  "dice": string | null;
  /** The name of its file. */
  "file": string;
  /** Its description. */
  "description": string | null;
  /** Whether it comes with Sortes. */
  "builtin": boolean;
};

/** A list, table or generator, and where the app files it. */
export type LibraryItem = {
  /** Its full name. */
  "name": string;
  /** Its title. */
  "title": string | null;
  /** What it is. */
  "kind": ItemKind;
  /** How many entries a list or table has. */
  "entries": number | null;
  /** The dice that a table is rolled on. */
  "dice": string | null;
  /** The name of its file. */
  "file": string;
  /** Its description. */
  "description": string | null;
  /** Whether it comes with Sortes. */
  "builtin": boolean;
  /** The folders that lead to it, and its file if that holds several. */
  "folder": Array<string>;
  /** Whether it only serves a generator of its file. */
  "is_part": boolean;
  "is_event_focus": boolean;
};

export type LibraryListing = {
  "items": Array<LibraryItem>;
  /** Tables that a link rolls with other dice or a modifier. */
  "rolled_otherwise": Array<string>;
  "problems": Array<Problem>;
};

export type ListedCampaign = {
  "name": string;
  "open": boolean;
  /** Whether it is the journal that the server was started with. */
  "file": boolean;
};

export type Named = {
  "name": string;
};

export type OddsQuestion = {
  /** One field of a structured result. */
  "field"?: string | null;
  /** The chance of each entry anywhere in a table's tree of links. */
  "deep"?: boolean;
  /** Estimate from this many rolls, 1,000,000 at most. */
  "sample"?: number | null;
};

/** Odds as JSON gives them. A chance is a fraction in lowest terms, such as `1/36`. */
export type OddsReport = {
  /** The full name of the target, or the dice. */
  "name": string;
  /** Whether they were worked out, and not estimated from a sample. */
  "exact": boolean;
  /** The mean, where the outcomes are numbers. */
  "mean": string | null;
  /** The chance of all that is not listed. */
  "rest": string;
  /** The size of the sample, for an estimate. */
  "samples"?: number | null;
  /** What a reader should know about how they were found. */
  "note"?: string | null;
  /** What can come out. */
  "outcomes": Array<PossibilityReport>;
};

/** One thing that can come out, as JSON gives it. */
export type PossibilityReport = {
  /** A number, a text, or a structured result. */
  "value": Rolled;
  /** Its chance, as a fraction. */
  "chance": string;
  /** The same from 0 to 100. */
  "percent": number;
  /** In the odds of a whole tree, the name of the table that it comes from. */
  "table"?: string | null;
  /** How often it came out in a sample. */
  "count"?: number | null;
  /** For a sample, the 95% interval of its true chance, from 0 to 1. */
  "interval"?: Array<number> | null;
};

/** A diagnostic as JSON gives it. */
export type Problem = {
  /** How much it matters. */
  "severity": Severity;
  /** Its kind, such as `unknown-list`. It is a text, so that a stored problem can be read by any release. */
  "code": string;
  /** What is wrong, in English. */
  "message": string;
  /** The name of the file. */
  "file": string | null;
  /** The line, from 1. */
  "line": number | null;
  /** The column in characters, from 1. */
  "column": number | null;
  /** How to mend it, in English. */
  "hint": string | null;
  /** Other places that bear on it. */
  "related"?: Array<RelatedPlace>;
  /** The generators and tables that were being drawn, outermost first. */
  "calls"?: Array<string>;
  /** What the message speaks of, by name, so that a program can word it in another language. */
  "values"?: { [key: string]: string };
};

/** A second place of a problem, such as the first of two definitions. */
export type RelatedPlace = {
  /** The name of the file. */
  "file": string;
  /** The line, from 1. */
  "line": number | null;
  /** The column in characters, from 1. */
  "column": number | null;
};

/** A result, or a part of one */
export type Rolled = null | boolean | number | string | Array<Rolled> | RolledDice | RolledTable | RolledMap | { [key: string]: Rolled };

/** The result of dice. */
export type RolledDice = {
  /** The total. */
  "total": number;
  /** Each die, in the order rolled. */
  "dice": Array<RolledDie>;
  /** The faces and the sum, such as `[6, 2] = 8`. */
  "shown": string;
};

/** One die of a roll. */
export type RolledDie = {
  /** Its kind, such as `d6`. */
  "die": string;
  /** What it shows. */
  "value": number;
  /** Whether it counts in the total. */
  "kept": boolean;
};

/** An entry that came out of a table. */
export type RolledEntry = {
  /** The total of the dice, where some were rolled. */
  "roll": number | null;
  /** Its text. */
  "text": string;
  /** Its description. */
  "description"?: string | null;
  /** The table's other columns. */
  "fields"?: { [key: string]: Rolled };
  /** Where a link led to a generator with fields or a map, its result. `text` is then that result as text. */
  "value"?: Rolled | null;
};

/** A map whose cells are filled. */
export type RolledMap = (SquareCellGrid) & ({
  "layout": "square";
}) | (HexCellGrid) & ({
  "layout": "hex";
}) | (Graph) & ({
  "layout": "graph";
});

/** The result of a table, with the tree of what it led to. */
export type RolledTable = {
  /** The table's full name. */
  "table": string;
  /** Its title. */
  "title"?: string | null;
  /** The entries that came out: one, or two for a table that is rolled twice. */
  "entries": Array<RolledEntry>;
  /** The results of "roll again", of the entries' links and of the table's links. */
  "links": Array<RolledTable>;
};

export type SearchMatch = {
  "name": string;
  /** The first entry that holds the words, up to 2,000 characters. */
  "entry": string | null;
};

export type SessionState = {
  /** The language that the server was started in. */
  "language": string;
  /** Changes with the table files. */
  "catalog_version": string;
  /** Changes with the journal, and when another is opened. */
  "journal_version": string;
  "favourites": Array<string>;
};

/** How much a problem matters. */
export type Severity = "error" | "warning" | "note";

/** A cell of a square map. */
export type SquareCell = {
  /** Its column, from 0. */
  "x": number;
  /** Its row, from 0. */
  "y": number;
  /** What is there. */
  "value": Rolled;
};

/** The cells of a square or hex map. */
export type SquareCellGrid = {
  /** The cells in a row. */
  "width": number;
  /** The rows. */
  "height": number;
  /** Row by row. */
  "cells": Array<SquareCell>;
};

export type TargetDetails = {
  /** Null for dice. */
  "item": LibraryItem | null;
  "state": Array<TargetState>;
  "fields": Array<string>;
  /** Variables that need a pin. */
  "parameters": Array<string>;
  "deck": boolean;
  "rolls_twice": boolean;
  "has_links": boolean;
  /** The first 10,000. */
  "entries": Array<TargetEntry>;
};

export type TargetEntry = {
  "range": string;
  "text": string;
  "chance": string | null;
  "links": Array<string>;
};

export type TargetState = {
  "name": string;
  /** Null when it is drawn. */
  "start": string | null;
  "choices": Array<string>;
  "range": [number, number] | null;
  /** Whether each result moves it on. */
  "moves": boolean;
};

/** What each route gives, by its path after `/api/`. */
export type GetAnswers = {
  "tables": Array<ItemReport>;
  "library": LibraryListing;
  "search": Array<SearchMatch>;
  "target": TargetDetails;
  "journal": any;
  "journal/log": any;
  "journal/entry": any;
  "journal/export": unknown;
  "campaigns": Array<ListedCampaign>;
  "session": SessionState;
  "openapi.json": unknown;
  "edit/table": any;
  "edit/source": any;
  "edit/trash": any;
};

/** What each route gives, by its path after `/api/`. */
export type PostAnswers = {
  "roll": any;
  "ask": any;
  "journal/scene": any;
  "journal/set": any;
  "journal/shuffle": any;
  "journal/replay": any;
  "odds": OddsReport;
  "journal/note": any;
  "journal/end-scene": any;
  "journal/keep": any;
  "journal/unkeep": any;
  "journal/forget-state": any;
  "journal/undo": any;
  "journal/new-list": any;
  "journal/delete-list": any;
  "journal/add": any;
  "journal/remove": any;
  "journal/replace-list": any;
  "campaigns": Array<ListedCampaign>;
  "campaigns/open": Array<ListedCampaign>;
  "campaigns/import": Array<ListedCampaign>;
  "favourites": Array<string>;
  "edit/chances": any;
  "edit/fit": any;
  "edit/review": any;
  "edit/save": any;
  "edit/source/review": any;
  "edit/source/save": any;
  "edit/copy": any;
  "edit/preview": any;
  "edit/import": any;
  "edit/export": any;
  "edit/delete": any;
  "edit/restore": any;
};
