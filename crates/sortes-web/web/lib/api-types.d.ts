// Generated from the routes' Rust types. To refresh it:
// SORTES_UPDATE_TYPES=1 cargo test -p sortes-app --test it typescript

export type ActionChoice = {
  /** The `id` that the action answered with. By default, the last one that was done, or undone. */
  "id"?: number | null;
};

/** The kinds of action on a journal. */
export type ActionKind = "roll" | "ask" | "event" | "reroll" | "edit-part" | "note" | "edit-note" | "delete-note" | "scene" | "end-scene" | "keep" | "unkeep" | "new-list" | "delete-list" | "add" | "remove" | "edit-entry" | "replace-list" | "count" | "delete-counter" | "sync" | "attach" | "detach" | "set" | "forget-state" | "shuffle" | "import" | "new";

export type AdventureList = {
  "name": string;
  "custom": boolean;
  /** An empty text is an empty slot. */
  "entries": Array<string>;
  /** The id of each entry, which stays with it while others come and go. */
  "ids": Array<number>;
  "notes": string;
};

/** Why a request was refused. */
export type ApiError = {
  "problems": Array<Problem>;
};

/** A question to the oracle. */
export type AskRequest = {
  /** `certain`, `likely`, `even`, `unlikely`, `impossible`, or a percentage from 1 to 99. */
  "odds"?: string | number | null;
  /** 1 to 9; it becomes the journal's. */
  "chaos"?: number | null;
  /** By default a fresh one. */
  "seed": string | number | null;
  /** The total of real dice. */
  "rolled"?: number | null;
};

/** A question to the oracle. */
export type AskRequestInput = {
  "question"?: string | null;
  /** `certain`, `likely`, `even`, `unlikely`, `impossible`, or a percentage from 1 to 99. */
  "odds"?: string | number | null;
  /** 1 to 9; it becomes the journal's. */
  "chaos"?: number | null;
  /** The event focus table; `table.event` by default. */
  "focus"?: string | null;
  /** By default a fresh one. */
  "seed"?: string | number | null;
  /** The total of real dice. */
  "rolled"?: number | null;
  /** Also give the picks and dice behind each result. */
  "explain"?: boolean;
  /** Leave the secrets out of the answer. The log keeps them. */
  "players"?: boolean;
};

/** A built-in file to copy under a new name, with what its user has changed in it. */
export type BuiltinCopy = {
  /** A definition of the file. */
  "name": string;
  "new_name": string;
  /** The file as it was edited. */
  "text"?: string | null;
  /** The list or table `name` as it was edited. */
  "table"?: TableDraftInput | null;
};

export type CampaignChoice = {
  /** Left out for the journal that the server was started with. */
  "name"?: string | null;
};

/** Where a campaign stands: everything but its log. */
export type CampaignOverview = {
  "campaign": string;
  "title": string;
  /** It differs whenever the journal's content does. */
  "revision": number;
  "chaos": number;
  "paper_sections": boolean;
  "auto_link": boolean;
  "auto_dice": boolean;
  /** How the files that are not Unicode are read. */
  "encoding": string | null;
  /** The attached folders and files. */
  "folders": Array<string>;
  /** The names of those that the campaign had before it was imported, and that are not attached here. */
  "unattached": Array<string>;
  /** The state `tone` of all the built-in generators. */
  "tone": string | null;
  /** The file in which the story is kept up to date. */
  "sync": StorySync | null;
  "lists": Array<AdventureList>;
  "counters": Array<Counter>;
  /** Each generator's state, by its name. */
  "state": { [key: string]: { [key: string]: string } };
  "decks": Array<DrawnDeck>;
  /** The number of the open scene. */
  "scene": number | null;
  "scenes": Array<Scene>;
  "kept": Array<KeptResult>;
  /** How many entries the log has. */
  "entries": number;
  /** The name that each renamed table has now, by the names that it had. */
  "renamed": { [key: string]: string };
  /** What an undo that names no action would take back. */
  "undo": Change | null;
  /** What a redo that names no action would bring back. */
  "redo": Change | null;
};

/** What an action did. */
export type Change = {
  /** The action's number, by which it can be undone or redone whatever has come after it. */
  "id"?: number | null;
  /** Its kind. With the subject, it lets an interface say it in another language. */
  "action": ActionKind;
  /** What it was done to. */
  "subject": string;
  /** A few English words. */
  "description": string;
};

/** A column of a table, as it was read. */
export type Column = {
  /** Its header, which may be empty. */
  "head": string;
  /** What it was taken to hold. */
  "role": ColumnRole;
};

/** What a column holds. */
export type ColumnRole = "roll" | "result" | "weight" | "description" | "tags" | "links" | "field" | "skip";

export type CopiedBuiltin = {
  "file": string;
  /** The copy of the definition that was named. */
  "name": string;
};

/** A corridor of a floor plan. */
export type Corridor = {
  /** The numbers of the rooms at its ends. */
  "rooms": Array<number>;
  /** What closes each end. */
  "doors": Array<Door>;
  /** Its squares, from the first room to the second. */
  "path": Array<Array<number>>;
};

/** A corridor of a floor plan. */
export type CorridorInput = {
  /** The numbers of the rooms at its ends. */
  "rooms": Array<number>;
  /** What closes each end. */
  "doors": Array<DoorInput>;
  /** Its squares, from the first room to the second. */
  "path": Array<Array<number>>;
};

/** A counter, or a clock. */
export type Counter = {
  "name": string;
  "value": number;
  /** How many segments a clock has. */
  "segments": number | null;
};

export type CounterChange = {
  "name": string;
  /** Its new value. A new counter starts at 0. */
  "value"?: number | null;
  /** Added to its value, in place of `value`. A clock stops at its ends. */
  "add"?: number | null;
  /** Makes it a clock of this many segments. */
  "segments"?: number | null;
};

/** Where a table comes from, and on what terms */
export type Credit = {
  /** The work. */
  "source": string | null;
  /** Its licence. */
  "licence": string | null;
  /** Whom to name. */
  "attribution": string | null;
};

export type Deletion = {
  /** What restores it. */
  "id": number;
  /** What linked to it. */
  "used_by": Array<ItemName>;
};

/** What a link leads to. */
export type Destination = ItemName | {
  /** Its name, in any case. */
  "adventure_list": string;
};

/** What a link leads to. */
export type DestinationInput = ItemNameInput | {
  /** Its name, in any case. */
  "adventure_list": string;
};

/** What closes the end of a corridor. */
export type Door = "open" | "door" | "secret";

/** What closes the end of a corridor. */
export type DoorInput = "open" | "door" | "secret";

export type DraftEntry = {
  /** The entry of the opened table that it was, which has all that the editor does not show. */
  "from": number | null;
  /** Plain text in which `[2d6]` rolls dice, unless it is a template. */
  "text": string;
  "is_template": boolean;
  "range": string;
  "weight": string;
  "description": string;
  /** Left out, they stay as they are. */
  "fields": Array<DraftField> | null;
  /** They are only shown. */
  "tags": Array<string>;
  "links": Array<DraftLink>;
  "again": number;
  "distinct": boolean;
  "disabled": boolean;
  /** Whether players do not see it. Left out, it stays as it is. */
  "secret": boolean | null;
};

export type DraftEntryInput = {
  /** The entry of the opened table that it was, which has all that the editor does not show. */
  "from"?: number | null;
  /** Plain text in which `[2d6]` rolls dice, unless it is a template. */
  "text"?: string;
  "is_template"?: boolean;
  "range"?: string;
  "weight"?: string;
  "description"?: string;
  /** Left out, they stay as they are. */
  "fields"?: Array<DraftFieldInput> | null;
  /** They are only shown. */
  "tags"?: Array<string>;
  "links"?: Array<DraftLinkInput>;
  "again"?: number;
  "distinct"?: boolean;
  "disabled"?: boolean;
  /** Whether players do not see it. Left out, it stays as it is. */
  "secret"?: boolean | null;
};

export type DraftField = {
  "name": string;
  "value": FieldValue;
};

export type DraftFieldInput = {
  "name": string;
  "value": FieldValueInput;
};

export type DraftLink = {
  "to": string;
  /** The full name of what it leads to. It is only shown. */
  "target": string | null;
  /** What it leads to. It is only shown, unless the link is ticked. */
  "reaches": Destination | null;
  /** Has the link written so that it leads to `reaches` and nowhere else, whatever `to` says. */
  "ticked": boolean;
  "times": string | null;
  "dice": string | null;
  "modifier": number;
  "distinct": boolean;
  "chance": number | null;
  "secret": boolean;
};

export type DraftLinkInput = {
  "to"?: string;
  /** The full name of what it leads to. It is only shown. */
  "target"?: string | null;
  /** What it leads to. It is only shown, unless the link is ticked. */
  "reaches"?: DestinationInput | null;
  /** Has the link written so that it leads to `reaches` and nowhere else, whatever `to` says. */
  "ticked"?: boolean;
  "times"?: string | null;
  "dice"?: string | null;
  "modifier"?: number;
  "distinct"?: boolean;
  "chance"?: number | null;
  "secret"?: boolean;
};

export type DrawnDeck = {
  "name": string;
  /** How many of its cards are out. */
  "drawn": number;
};

export type EditRequest = {
  "id": number;
  "parts": Array<PartEdit>;
};

export type EntryChances = {
  /** Fractions; none when the table cannot be rolled. */
  "chances": Array<string>;
  "dice": string | null;
  "uses_weights": boolean;
};

export type EntryKind = "roll" | "ask" | "event" | "note" | "scene" | "end-scene" | "imported";

/** A line that is not blank, and what it became. */
export type ExplainedLine = {
  /** Its number, from 1. */
  "number": number;
  /** Its text. */
  "text": string;
  /** What it became, in words: `entry 1-3 of beasts`, `header`, `prose`. */
  "became": string;
  /** The same without names or numbers, for a program to translate: `entry`, `header`, `reported` and so on. */
  "kinds": Array<string>;
};

/** What to export, and how. */
export type Export = {
  "name": string;
  "is_generator"?: boolean;
  /** `sortes`, `mythic`, `foundry`, `roll20`, `csv` or `markdown`. */
  "format": string;
  "with"?: ExportReach;
  /** Whether several tables for Foundry make an installable module, and not a `.db` pack. */
  "zip"?: boolean;
};

export type ExportReach = "nothing" | "linked" | "file";

export type ExportedFile = {
  "name": string;
  /** Empty for a zip. */
  "text": string;
  /** The bytes of a zip. */
  "base64"?: string | null;
};

export type ExportedFiles = {
  "files": Array<ExportedFile>;
  /** What the format cannot hold. */
  "losses": Array<Problem>;
};

export type FavouriteChange = {
  "name": string;
  "favourite": boolean;
};

export type FieldValue = string | Array<string>;

export type FieldValueInput = string | Array<string>;

/** Where a file comes from, which decides how it is saved. */
export type FileOrigin = "own" | "builtin" | "foreign" | "outside";

export type FittedRanges = {
  "dice": string;
  "ranges": Array<string>;
  "problems": Array<Problem>;
};

/** The rooms and corridors of a floor plan. */
export type FloorPlan = {
  /** In squares. */
  "width": number;
  /** In squares. */
  "height": number;
  /** The square of the way in, just south of room 1. */
  "entrance": Array<number>;
  /** In the order of their numbers. */
  "rooms": Array<Room>;
  /** Each joins two rooms. */
  "corridors": Array<Corridor>;
};

/** The rooms and corridors of a floor plan. */
export type FloorPlanInput = {
  /** In squares. */
  "width": number;
  /** In squares. */
  "height": number;
  /** The square of the way in, just south of room 1. */
  "entrance": Array<number>;
  /** In the order of their numbers. */
  "rooms": Array<RoomInput>;
  /** Each joins two rooms. */
  "corridors": Array<CorridorInput>;
};

/** The places and passages of a graph map. */
export type Graph = {
  /** The places, in the order of their ids. */
  "nodes": Array<GraphNode>;
  /** The ids at the two ends of each passage. */
  "edges": Array<Array<number>>;
};

/** The places and passages of a graph map. */
export type GraphInput = {
  /** The places, in the order of their ids. */
  "nodes": Array<GraphNodeInput>;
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

/** A place of a graph map. */
export type GraphNodeInput = {
  /** Its number, from 0. */
  "id": number;
  /** What is there. */
  "value": RolledInput;
};

/** The shape of the cells of a [`MapGrid`]. */
export type GridLayout = "hex" | "square";

/** The shape of the cells of a [`MapGrid`]. */
export type GridLayoutInput = "hex" | "square";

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

/** The cells of a square or hex map. */
export type HexCellGridInput = {
  /** The cells in a row. */
  "width": number;
  /** The rows. */
  "height": number;
  /** Row by row. */
  "cells": Array<HexCellInput>;
};

/** A cell of a hex map. */
export type HexCellInput = {
  /** Its column, from 0. */
  "col": number;
  /** Its row, from 0. */
  "row": number;
  /** Its first axial coordinate. */
  "q": number;
  /** Its second axial coordinate. */
  "r": number;
  /** What is there. */
  "value": RolledInput;
};

export type Identified = {
  "id": number;
};

export type ImportPreview = {
  "format": string;
  /** How many lists and tables it holds. */
  "count": number;
  "generators": number;
  /** The first 20, each with its first 100 entries. */
  "tables": Array<PreviewedTable>;
  "problems": Array<Problem>;
  /** For a single file, the columns of its first table. */
  "columns": Array<Column>;
  /** For a single file, what its first 500 lines became. */
  "lines": Array<ExplainedLine>;
  "line_count": number;
};

export type ImportedTables = {
  /** The first of `files`. */
  "file": string;
  "files": Array<string>;
  "names": Array<string>;
  /** What a roll of the first file starts with. */
  "first": ItemName;
};

/** What an item is. `Display` prints `list`, `table` or `generator`. */
export type ItemKind = "list" | "table" | "generator";

/** What an item is. `Display` prints `list`, `table` or `generator`. */
export type ItemKindInput = "list" | "table" | "generator";

/** One list, table or generator, even where another has the same name. */
export type ItemName = {
  /** Its full name. */
  "name": string;
  /** A generator may have the name of a list or table. */
  "kind": ItemKind;
  /** The file that defines it. */
  "file": string;
};

/** One list, table or generator, even where another has the same name. */
export type ItemNameInput = {
  /** Its full name. */
  "name": string;
  /** A generator may have the name of a list or table. */
  "kind": ItemKindInput;
  /** The file that defines it. */
  "file": string;
};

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

/** What a user called a logged result. */
export type Kept = {
  /** Its name. */
  "name": string;
  /** A note on it, which may be empty. */
  "note": string;
};

export type KeptEdit = {
  "id": number;
  "name"?: string | null;
  "note"?: string | null;
  /** Refused with 409 if it is now kept with another name or note. */
  "expected"?: KeptInput | null;
};

/** What a user called a logged result. */
export type KeptInput = {
  /** Its name. */
  "name"?: string;
  /** A note on it, which may be empty. */
  "note"?: string;
};

export type KeptResult = {
  "id": number;
  "name": string;
  "note": string;
  "text": string;
};

/** How the tables of a text, a sheet, a note or a page are laid out, where the file does not show it. */
export type Layout = {
  /** The dice of the file's tables. */
  "dice"?: string | null;
  /** What each column that is not empty holds, from the left. Any further ones are fields. */
  "columns"?: Array<ColumnRole>;
  /** Whether each column of results is rolled by itself. */
  "each_column"?: boolean;
  /** Where columns that are glued into one line part: `capital` for before each capitalised word, numbers such as `2` or `1,2` for the words in each column but the last, or else the text that stands between them. */
  "split_at"?: string | null;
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

export type ListChoice = {
  "list": string;
};

export type ListEntryEdit = {
  "list": string;
  /** One of the list's `ids`. */
  "id": number;
  "text": string;
  /** Refused with 409 unless the entry's text is now this. */
  "expected"?: string | null;
};

export type ListEntryRemoval = {
  "list": string;
  /** One of the list's `ids`. Without it, the entry is found by its text. */
  "id"?: number | null;
  /** Beside an `id`, refused with 409 unless the entry's text is now this. */
  "text"?: string | null;
};

export type ListReplacement = {
  "list": string;
  "entries": Array<string>;
  /** Refused with 409 unless the list now holds just these. */
  "expected"?: Array<string> | null;
};

export type ListedCampaign = {
  "name": string;
  "open": boolean;
  /** Whether it is the journal that the server was started with. */
  "file": boolean;
};

/** One entry of the log: a roll, a question, a Random Event, a note, or the start or end of a scene. */
export type LogEntry = {
  "id": number;
  /** In RFC 3339. */
  "time": string;
  "kind": EntryKind;
  "scene": number | null;
  /** In an export, the key of the lists and decks as it found them. */
  "snapshot": number | null;
  "seed": string | null;
  "name": string;
  "title": string | null;
  "question": string | null;
  "results": Array<Rolled>;
  /** The results for people, or a note or a summary as it was typed. */
  "text": string;
  "state": { [key: string]: string };
  "attributions": Array<Credit>;
  /** What a replay needs, beside the snapshot. */
  "inputs": LoggedInputs | null;
  /** The deck and the key of each card that it drew. */
  "cards"?: Array<[string, string]>;
  /** What may have changed its results. */
  "problems"?: Array<Problem>;
  /** What players see, where a secret makes that differ. */
  "players"?: PlayersForm | null;
  "kept": Kept | null;
};

/** What a replay needs, beside the snapshot. */
export type LoggedInputs = ({
  /** The generator's state as the journal had it. */
  "state": { [key: string]: string };
  "language": string;
  /** The content version of the built-in tables, unless they were left out. */
  "builtin_version": number | null;
  "file"?: string | null;
  "paths"?: Array<string>;
  "format"?: string | null;
  "auto_link"?: boolean;
  "auto_dice"?: boolean;
  "encoding"?: string | null;
  "layout"?: Layout;
  /** The rerolls and edits that led from what the plan gave to the entry's present form. */
  "revisions"?: Array<Revision>;
  "making"?: Making;
  /** How many lines of the text each result has, where that cannot be seen. */
  "lines"?: Array<number>;
}) & ({
  "action": "roll";
  "target": LoggedTarget;
  "request": RollRequest;
} | {
  "action": "ask";
  "focus": LoggedTarget;
  "request": AskRequest;
} | {
  "action": "scene";
  "focus": LoggedTarget;
  "request": SceneRequest;
});

/** A target by its exact name, so that a replay means the same one whatever has been added since. */
export type LoggedTarget = {
  "dice": string;
} | {
  "list": string;
} | {
  "generator": string;
} | {
  "adventure-list": string;
} | {
  "together": Array<LoggedTarget>;
};

/** What a reroll must know of how results were made, and cannot read in them. */
export type Making = {
  /** In a draw with no repeats, the entries that each table has dealt, by a hash of their texts. */
  "dealt"?: { [key: string]: Array<number> };
  /** The seed of each row that was rerolled whole, by its number. */
  "seeds"?: { [key: string]: string };
};

/** A map to lay targets on, with a roll of each in every cell. */
export type MapGrid = {
  /** The shape of its cells. */
  "layout": GridLayout;
  /** The cells in a row. */
  "width": number;
  /** The rows. */
  "height": number;
};

/** A map to lay targets on, with a roll of each in every cell. */
export type MapGridInput = {
  /** The shape of its cells. */
  "layout": GridLayoutInput;
  /** The cells in a row. */
  "width": number;
  /** The rows. */
  "height": number;
};

export type Named = {
  "name": string;
};

export type NewListEntry = {
  "list": string;
  "text": string;
};

export type NewNote = {
  /** Markdown, of any number of lines. */
  "text": string;
};

export type NoteDeletion = {
  /** A note, or the entry that opens or ends a scene. */
  "id": number;
  /** Refused with 409 unless its text is now this. */
  "expected"?: string | null;
};

export type NoteEdit = {
  /** A note, or the entry that opens or ends a scene. */
  "id": number;
  "text": string;
  /** Refused with 409 unless its text is now this. */
  "expected"?: string | null;
};

/** A roll of dice, a list, a table or a generator. */
export type OddsQuestion = {
  /** One field of a structured result. */
  "field"?: string | null;
  /** The chance of each entry anywhere in a table's tree of links. */
  "deep"?: boolean;
  /** Estimate from this many rolls, 1,000,000 at most. */
  "sample"?: number | null;
  /** A name, a title or dice. It is needed unless `together` or `event` is set. */
  "name"?: string;
  /** In place of `name`: several targets, for one result with a part for each. */
  "together"?: Array<string>;
  /** Those of `together` that players do not see. */
  "secret"?: Array<string>;
  /** A map that has a roll of the targets in each cell. */
  "map"?: MapGridInput | null;
  /** By default a fresh one. */
  "seed"?: string | number | null;
  /** 1 to 10,000. */
  "count"?: number | null;
  /** Results to pass over first. */
  "skip"?: number | null;
  "unique"?: boolean;
  /** Each table deals like a deck, and starts again when it runs out. */
  "no_repeats"?: boolean;
  /** The generator's state. What is left out comes from the journal. */
  "state"?: { [key: string]: unknown } | null;
  /** Variables and fields that take this value instead of being drawn. */
  "pins"?: { [key: string]: unknown } | null;
  "twice"?: boolean | null;
  /** The total of real dice. */
  "rolled"?: number | null;
  "modifier"?: number | null;
  /** Dice to roll in place of the table's own. */
  "dice"?: string | null;
  /** Roll it as a Random Event. */
  "event"?: boolean;
  /** With `false`, the campaign is neither read nor written. */
  "log"?: boolean | null;
  /** Also give the picks and dice behind each result. */
  "explain"?: boolean;
  /** Leave the secrets out of the answer. The log keeps them. */
  "players"?: boolean;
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

export type OpenedCopy = {
  "file": string;
  "version": string;
};

export type OpenedSource = {
  "file": string;
  "origin": FileOrigin;
  "version": string;
  /** For an edited copy: its original, if that has changed since. The user then has to choose between them. */
  "changed_original": string | null;
  "text": string;
  /** The line of the definition that was asked for. */
  "line": number;
};

export type OpenedTable = {
  "name": string;
  "kind": ItemKind;
  "origin": FileOrigin;
  "format": string;
  "file": string;
  /** To be sent back with a change, which is refused if the file has changed since. */
  "version": string;
  /** For an edited copy: its original, if that has changed since. The user then has to choose between them. */
  "changed_original": string | null;
  "table": TableDraft;
};

export type PartEdit = {
  /** Empty for the whole of an entry's only result. */
  "part": PartPath;
  "text": string;
  /** Refused with 409 unless the part now has this value. */
  "expected"?: RolledInput | null;
};

/** A row or a cell from 1, a field, a linked roll, or a dotted path of these. */
export type PartPath = number | string;

/** An action in the journal's history. */
export type PastAction = {
  /** The action's number, by which it can be undone or redone whatever has come after it. */
  "id"?: number | null;
  /** Its kind. With the subject, it lets an interface say it in another language. */
  "action": ActionKind;
  /** What it was done to. */
  "subject": string;
  /** A few English words. */
  "description": string;
  /** Whether it has been taken back. */
  "undone": boolean;
  /** The text that reversing it would bring back to the log: an undone note, or a note as it was before an edit. */
  "text": string | null;
};

export type PastedRow = {
  "range": string;
  /** How many totals the range holds. */
  "totals": number;
  "text": string;
};

/** What a pasted text says of a table. */
export type PastedRows = {
  "title": string | null;
  "dice": string | null;
  /** None, unless the lines have ranges and nothing in them would be lost. */
  "rows": Array<PastedRow>;
};

/** A text that was pasted into a row. */
export type PastedText = {
  "text": string;
};

/** What a roll, a question or a scene gave, for programs. */
export type PlayAnswer = {
  /** The full name of what was drawn, or the dice. */
  "name": string;
  /** The seed that gives these results again. A scene that is not tested has none. */
  "seed": string | null;
  /** How many results were asked for. */
  "requested": number;
  /** Whether there are fewer different results than were asked for, in the draw or in a part of it. */
  "short": boolean;
  /** The results, in order. */
  "results": Array<Rolled>;
  /** The generator's state after the last result. */
  "state": { [key: string]: string };
  /** The credits of what the results used. */
  "attributions": Array<Credit>;
  /** What may have changed the results, in the tables that they used. */
  "problems"?: Array<Problem>;
  /** What the oracle was asked. */
  "question"?: string | null;
  /** The Random Event that an answer or an interrupted scene brought. */
  "random_event"?: Rolled | null;
  /** Its entry in the log, if it was logged. */
  "id"?: number | null;
  /** The results for people, as the command line prints them. */
  "text": string;
  /** The picks and dice behind each result, if they were asked for. */
  "explain"?: Array<Array<Step>> | null;
};

/** An entry's results without their secrets. It has none where they could not be told apart. */
export type PlayersForm = {
  "results": Array<Rolled>;
  "text": string;
  /** How many lines of the text each result has, where that cannot be seen. */
  "lines"?: Array<number>;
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

export type PreviewedTable = {
  /** How many entries it has in all. */
  "count": number;
  "table": TableDraft;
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

export type Publication = {
  /** From 1 to 100 names, titles or dice, never files. */
  "names": Array<string>;
  /** By default, the titles of the targets. */
  "title"?: string | null;
  /** Leave the secrets out of the results, and out of the page's source. */
  "players"?: boolean;
};

export type PublishedPage = {
  /** A name to save it under. */
  "file": string;
  /** The whole page. */
  "html": string;
  /** The HTML that shows it inside a page of the same folder. */
  "snippet": string;
  /** What may change the results of the tables that it holds. */
  "problems": Array<Problem>;
  /** Whether `players` makes a difference to it. */
  "has_secrets": boolean;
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

/** A logged entry, and what the tables give today for the same inputs. */
export type Replay = {
  "id": number;
  "same": boolean;
  "logged": Array<Rolled>;
  /** Null where the entry can no longer be drawn, and `problems` says why. */
  "results": Array<Rolled> | null;
  "text": string | null;
  "builtin_changed": boolean;
  "problems": Array<Problem>;
};

export type RerollRequest = {
  "id": number;
  /** With none, the whole entry. */
  "parts"?: Array<PartPath>;
  /** By default a fresh one. */
  "seed"?: string | null;
};

/** What a restore did, or would do. */
export type RestoreReport = {
  /** The table files, by their paths below the table folder. */
  "tables": Restored;
  /** The campaigns, by the names that they have here. */
  "campaigns": Restored;
  /** How many favourites are new. */
  "favourites": number;
};

/** What became of the things of one kind. */
export type Restored = {
  /** Those that were not here. */
  "added": Array<string>;
  /** The user's own that the backup's took the place of. */
  "replaced": Array<string>;
  /** The user's own that differ from the backup's, and were left as they are. */
  "kept": Array<string>;
  /** How many were here already, just as in the backup. */
  "same": number;
};

export type RestoredTables = {
  "names": Array<string>;
};

export type RevisedEntry = {
  /** The action, to undo it by. */
  "change": Change;
  "entry": LogEntry;
  /** Parts that could not change, tables that started again, and the like. */
  "problems": Array<Problem>;
};

export type Revision = {
  "action": "reroll";
  "parts": Array<string>;
  "seed": string;
  /** When it was made, as an id of the log. If it drew cards, no entry has that id. */
  "position": number;
  /** How many of the entry's cards it drew. They follow those of earlier draws. */
  "cards": number;
  /** The lists and decks as it found them, unless they were as the entry had. */
  "snapshot"?: unknown;
} | {
  "action": "edit";
  /** By the path of their part. */
  "texts": { [key: string]: string };
};

/** A roll of dice, a list, a table or a generator. */
export type RollRequest = {
  /** A name, a title or dice. It is needed unless `together` or `event` is set. */
  "name": string;
  /** In place of `name`: several targets, for one result with a part for each. */
  "together"?: Array<string>;
  /** Those of `together` that players do not see. */
  "secret"?: Array<string>;
  /** A map that has a roll of the targets in each cell. */
  "map"?: MapGrid | null;
  /** By default a fresh one. */
  "seed": string | number | null;
  /** 1 to 10,000. */
  "count"?: number | null;
  /** Results to pass over first. */
  "skip"?: number | null;
  "unique"?: boolean;
  /** Each table deals like a deck, and starts again when it runs out. */
  "no_repeats"?: boolean;
  /** The generator's state. What is left out comes from the journal. */
  "state"?: { [key: string]: unknown } | null;
  /** Variables and fields that take this value instead of being drawn. */
  "pins"?: { [key: string]: unknown } | null;
  "twice"?: boolean | null;
  /** The total of real dice. */
  "rolled"?: number | null;
  "modifier"?: number | null;
  /** Dice to roll in place of the table's own. */
  "dice"?: string | null;
  /** Roll it as a Random Event. */
  "event"?: boolean;
};

/** A roll of dice, a list, a table or a generator. */
export type RollRequestInput = {
  /** A name, a title or dice. It is needed unless `together` or `event` is set. */
  "name"?: string;
  /** In place of `name`: several targets, for one result with a part for each. */
  "together"?: Array<string>;
  /** Those of `together` that players do not see. */
  "secret"?: Array<string>;
  /** A map that has a roll of the targets in each cell. */
  "map"?: MapGridInput | null;
  /** By default a fresh one. */
  "seed"?: string | number | null;
  /** 1 to 10,000. */
  "count"?: number | null;
  /** Results to pass over first. */
  "skip"?: number | null;
  "unique"?: boolean;
  /** Each table deals like a deck, and starts again when it runs out. */
  "no_repeats"?: boolean;
  /** The generator's state. What is left out comes from the journal. */
  "state"?: { [key: string]: unknown } | null;
  /** Variables and fields that take this value instead of being drawn. */
  "pins"?: { [key: string]: unknown } | null;
  "twice"?: boolean | null;
  /** The total of real dice. */
  "rolled"?: number | null;
  "modifier"?: number | null;
  /** Dice to roll in place of the table's own. */
  "dice"?: string | null;
  /** Roll it as a Random Event. */
  "event"?: boolean;
  /** With `false`, the campaign is neither read nor written. */
  "log"?: boolean | null;
  /** Also give the picks and dice behind each result. */
  "explain"?: boolean;
  /** Leave the secrets out of the answer. The log keeps them. */
  "players"?: boolean;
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

/** The result of dice. */
export type RolledDiceInput = {
  /** The total. */
  "total": number;
  /** Each die, in the order rolled. */
  "dice": Array<RolledDieInput>;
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

/** One die of a roll. */
export type RolledDieInput = {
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

/** An entry that came out of a table. */
export type RolledEntryInput = {
  /** The total of the dice, where some were rolled. */
  "roll"?: number | null;
  /** Its text. */
  "text": string;
  /** Its description. */
  "description"?: string | null;
  /** The table's other columns. */
  "fields"?: { [key: string]: RolledInput };
  /** Where a link led to a generator with fields or a map, its result. `text` is then that result as text. */
  "value"?: RolledInput | null;
};

/** A result, or a part of one */
export type RolledInput = null | boolean | number | string | Array<RolledInput> | RolledDiceInput | RolledTableInput | RolledMapInput | { [key: string]: RolledInput };

/** A map whose cells are filled. */
export type RolledMap = (SquareCellGrid) & ({
  "layout": "square";
}) | (HexCellGrid) & ({
  "layout": "hex";
}) | (Graph) & ({
  "layout": "graph";
}) | (FloorPlan) & ({
  "layout": "rooms";
});

/** A map whose cells are filled. */
export type RolledMapInput = (SquareCellGridInput) & ({
  "layout": "square";
}) | (HexCellGridInput) & ({
  "layout": "hex";
}) | (GraphInput) & ({
  "layout": "graph";
}) | (FloorPlanInput) & ({
  "layout": "rooms";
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

/** The result of a table, with the tree of what it led to. */
export type RolledTableInput = {
  /** The table's full name. */
  "table": string;
  /** Its title. */
  "title"?: string | null;
  /** The entries that came out: one, or two for a table that is rolled twice. */
  "entries": Array<RolledEntryInput>;
  /** The results of "roll again", of the entries' links and of the table's links. */
  "links": Array<RolledTableInput>;
};

/** A room of a floor plan. */
export type Room = {
  /** Its number in the key, from 1. */
  "number": number;
  /** Its first column, from 0. */
  "x": number;
  /** Its first row, from 0. */
  "y": number;
  /** In squares. */
  "width": number;
  /** In squares. */
  "height": number;
  /** What is there. */
  "value": Rolled;
};

/** A room of a floor plan. */
export type RoomInput = {
  /** Its number in the key, from 1. */
  "number": number;
  /** Its first column, from 0. */
  "x": number;
  /** Its first row, from 0. */
  "y": number;
  /** In squares. */
  "width": number;
  /** In squares. */
  "height": number;
  /** What is there. */
  "value": RolledInput;
};

export type SavedSource = {
  "file": string;
  "version": string;
  "name": string | null;
};

export type SavedTable = {
  "name": string;
  "file": string;
  "version": string;
  /** The other files that were changed. */
  "updated": Array<string>;
  /** The files that still use its old name or title. */
  "not_updated": Array<string>;
  /** Those of them whose links no longer reach it. */
  "with_dead_links": Array<string>;
};

export type Scene = {
  "number": number;
  /** The entry of the log that opens it. */
  "id": number;
  "time": string;
  "title": string;
  "chaos": number | null;
  "roll": number | null;
  "test": SceneTest | null;
  /** The Random Event that interrupted it. */
  "random_event": Rolled | null;
  "summary": string | null;
  /** The entry of the log that ends it, and holds its summary. */
  "end": number | null;
  "open": boolean;
};

export type SceneEnd = {
  "summary"?: string | null;
  /** -1, 0 or 1, added to the chaos factor. */
  "chaos"?: number;
  /** Refused with 409 unless the open scene has this number. */
  "scene"?: number | null;
};

/** A scene to open. */
export type SceneRequest = {
  "title": string;
  "test": boolean;
  /** By default a fresh one. */
  "seed": string | number | null;
  /** The total of real dice. */
  "rolled"?: number | null;
};

/** A scene to open. */
export type SceneRequestInput = {
  "title"?: string;
  "test"?: boolean;
  /** By default a fresh one. */
  "seed"?: string | number | null;
  /** The total of real dice. */
  "rolled"?: number | null;
  /** The event focus table; `table.event` by default. */
  "focus"?: string | null;
};

/** How a scene fared against the chaos factor. */
export type SceneTest = "expected" | "altered" | "interrupted";

export type SearchMatch = {
  "name": string;
  /** The first entry that holds the words, up to 2,000 characters. */
  "entry": string | null;
};

export type SessionState = {
  /** The language that the server was started in. */
  "language": string;
  /** The campaign that is open. */
  "campaign": string;
  /** Why the campaign that was open last time could not be opened again. */
  "problems": Array<Problem>;
  /** Changes with the table files. */
  "catalog_version": string;
  /** Changes with the journal, and when another is opened. */
  "journal_version": string;
  "favourites": Array<string>;
};

export type Setting = {
  /** `chaos`, `title`, `paper-sections`, `auto-link`, `auto-dice` or GENERATOR.VALUE. */
  "name": string;
  "value": string;
};

/** How much a problem matters. */
export type Severity = "error" | "warning" | "note";

/** The text of a file as its user has edited it. */
export type SourceEdit = {
  /** The file that was opened; none for a new one. */
  "file"?: string | null;
  "version"?: string | null;
  "text": string;
  /** What to draw samples of. */
  "name"?: string | null;
  "seed"?: string | null;
};

export type SourceReview = {
  "file": string;
  "problems": Array<Problem>;
  "names": Array<string>;
  /** What the samples are of. */
  "name": string | null;
  "samples": Array<Rolled>;
};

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

/** The cells of a square or hex map. */
export type SquareCellGridInput = {
  /** The cells in a row. */
  "width": number;
  /** The rows. */
  "height": number;
  /** Row by row. */
  "cells": Array<SquareCellInput>;
};

/** A cell of a square map. */
export type SquareCellInput = {
  /** Its column, from 0. */
  "x": number;
  /** Its row, from 0. */
  "y": number;
  /** What is there. */
  "value": RolledInput;
};

/** A value of a generator's state, as JSON gives it. */
export type StateReport = {
  /** Its name. */
  "name": string;
  /** Its first value. Null when that is drawn. */
  "start": string | null;
  /** What it may be. Empty when it has a range, or may be any text. */
  "choices": Array<string>;
  /** The least and the most that it may be. */
  "range": [number, number] | null;
  /** Whether each result moves it on. */
  "moves": boolean;
};

/** A pick, a roll or a call behind a result, with the steps inside it */
export type Step = {
  "kind": StepKind;
  "name": string;
  "text": string;
  "roll": number | null;
  "entry": number | null;
  "steps": Array<Step>;
};

/** What a step did. `Display` prints the word that its JSON has. */
export type StepKind = "generator" | "template" | "variable" | "pick" | "dice" | "table" | "skipped";

export type StoryFile = {
  /** A path in one of the folders that `GET` lists; a relative one is in the first. Null stops it. */
  "file"?: string | null;
};

export type StorySync = {
  "file": string;
  /** Why it is behind the journal. */
  "problem": Problem | null;
};

/** A list or table as the editor shows it. Any key may be left out. */
export type TableDraft = {
  /** Without its scope. Empty keeps the name, or makes one from the title. */
  "name": string;
  "title": string;
  "description": string;
  "dice": string;
  "is_event_focus": boolean;
  "rolls_twice": boolean;
  "deck": boolean;
  "overlap": boolean;
  "links": Array<DraftLink>;
  /** The fields that players do not see. Left out, they stay as they are. */
  "secret_columns": Array<string> | null;
  "entries": Array<DraftEntry>;
};

/** A list or table as the editor shows it. Any key may be left out. */
export type TableDraftInput = {
  /** Without its scope. Empty keeps the name, or makes one from the title. */
  "name"?: string;
  "title"?: string;
  "description"?: string;
  "dice"?: string;
  "is_event_focus"?: boolean;
  "rolls_twice"?: boolean;
  "deck"?: boolean;
  "overlap"?: boolean;
  "links"?: Array<DraftLinkInput>;
  /** The fields that players do not see. Left out, they stay as they are. */
  "secret_columns"?: Array<string> | null;
  "entries"?: Array<DraftEntryInput>;
};

/** A list or table as its user has edited it. */
export type TableEdit = {
  /** The table that was opened; none for a new one. */
  "name"?: string | null;
  "version"?: string | null;
  /** Makes a new table of it, and leaves the opened one as it is. */
  "as_new"?: boolean;
  "table": TableDraftInput;
};

/** The user sees the table and not its file, so the place of a problem is its entry. */
export type TableProblem = {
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
  /** Null when it is about the whole table. */
  "entry": number | null;
};

export type TableReview = {
  "findings": Array<TableProblem>;
  /** What a roll would reach by each link, by its `to`. */
  "links": { [key: string]: Destination | null };
};

export type TargetDetails = {
  /** Null for dice. */
  "item": LibraryItem | null;
  "state": Array<StateReport>;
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

export type ToDelete = {
  "name"?: string | null;
  "file"?: string | null;
  "version": string;
};

/** Other keys are passed over, so that the answer to a deletion can be sent back as it is. */
export type ToRestore = {
  "id": number;
};

export type TrashItem = {
  "id": number;
  "title": string;
  "time": string;
  "names": Array<string>;
};

/** What each route gives, by its path after `/api/`. */
export type GetAnswers = {
  "tables": Array<ItemReport>;
  "library": LibraryListing;
  "search": Array<SearchMatch>;
  "target": TargetDetails;
  "journal": CampaignOverview;
  "journal/log": Array<LogEntry>;
  "journal/entry": LogEntry;
  "journal/export": unknown;
  "journal/history": Array<PastAction>;
  "campaigns": Array<ListedCampaign>;
  "journal/sync": Array<string>;
  "session": SessionState;
  "openapi.json": unknown;
  "edit/table": OpenedTable;
  "edit/source": OpenedSource;
  "edit/used-by": Array<ItemName>;
  "edit/trash": Array<TrashItem>;
};

/** What each route gives, by its path after `/api/`. */
export type PostAnswers = {
  "roll": PlayAnswer;
  "ask": PlayAnswer;
  "journal/scene": PlayAnswer;
  "journal/set": Change;
  "journal/shuffle": Change;
  "journal/replay": Replay;
  "journal/reroll": RevisedEntry;
  "journal/edit": RevisedEntry;
  "odds": OddsReport;
  "publish": PublishedPage;
  "journal/note": LogEntry;
  "journal/edit-note": Change;
  "journal/delete-note": Change;
  "journal/end-scene": LogEntry;
  "journal/keep": Change;
  "journal/unkeep": Change;
  "journal/forget-state": Change;
  "journal/undo": Change;
  "journal/redo": Change;
  "journal/new-list": Change;
  "journal/delete-list": Change;
  "journal/add": Change;
  "journal/edit-entry": Change;
  "journal/remove": Change;
  "journal/replace-list": Change;
  "campaigns": Array<ListedCampaign>;
  "campaigns/open": Array<ListedCampaign>;
  "campaigns/import": Array<ListedCampaign>;
  "restore": RestoreReport;
  "journal/counter": Change;
  "journal/delete-counter": Change;
  "journal/sync": Change;
  "favourites": Array<string>;
  "edit/chances": EntryChances;
  "edit/fit": FittedRanges;
  "edit/review": TableReview;
  "edit/save": SavedTable;
  "edit/rows": PastedRows;
  "edit/source/review": SourceReview;
  "edit/source/save": SavedSource;
  "edit/copy": CopiedBuiltin;
  "edit/keep-copy": SavedSource;
  "edit/preview": ImportPreview;
  "edit/import": ImportedTables;
  "edit/export": ExportedFiles;
  "edit/delete": Deletion;
  "edit/restore": RestoredTables;
};
