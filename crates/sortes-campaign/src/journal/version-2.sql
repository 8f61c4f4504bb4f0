-- An entry's `version` is the action that wrote it. An id is never given to another entry.
ALTER TABLE log ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- The versions that are not in the log now: entries that were undone or deleted, and what a revised one was before.
CREATE TABLE shelved (
    id INTEGER NOT NULL,
    time TEXT NOT NULL,
    kind TEXT NOT NULL,
    scene INTEGER,
    snapshot INTEGER,
    words TEXT NOT NULL,
    body TEXT NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (id, version)
) STRICT;

-- When a card was drawn, as an id of the log. That is later than its entry for a card that a revision drew.
ALTER TABLE cards ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
UPDATE cards SET position = entry;
DROP INDEX cards_by_deck;
CREATE INDEX cards_by_deck ON cards (deck, position);

-- Every action, standing or undone. `turn` is the revision at which it was last done, undone or redone, and `steps` is
-- what that wrote, in JSON. It replaces the table `actions`.
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    undone INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    change TEXT NOT NULL,
    steps TEXT NOT NULL
) STRICT;
CREATE INDEX history_by_turn ON history (undone, turn);

-- Numbers that no undo takes back: the revision, the last ids given out, and the length of the log.
CREATE TABLE counts (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO counts VALUES
    ('revision', (SELECT coalesce(max(id), 0) FROM actions)),
    ('last-entry', (SELECT coalesce(max(id), 0) FROM log)),
    ('last-slot', 0),
    ('entries', (SELECT count(*) FROM log));
