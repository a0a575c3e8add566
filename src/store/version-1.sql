-- Times are milliseconds since 1970. Blobs are in the formats of `record/`.

-- A server's players. The local player is number 0, and has no account.
CREATE TABLE accounts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    name         TEXT NOT NULL UNIQUE COLLATE NOCASE,
    created      INTEGER NOT NULL,
    is_guest     INTEGER NOT NULL DEFAULT 0,
    is_banned    INTEGER NOT NULL DEFAULT 0,
    generation   INTEGER NOT NULL DEFAULT 0,
    code         BLOB UNIQUE, -- a hash: of a guest's code, or of the one that adds a key
    code_expires INTEGER
);

CREATE TABLE keys (
    account     INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (account, fingerprint)
) WITHOUT ROWID;

CREATE TABLE profiles (
    player  INTEGER PRIMARY KEY,
    profile TEXT NOT NULL
);

CREATE TABLE tallies (
    player      INTEGER NOT NULL,
    achievement TEXT NOT NULL,
    count       INTEGER NOT NULL,
    PRIMARY KEY (player, achievement)
) WITHOUT ROWID;

-- The names and looks of each version of the game that a reel was played in.
CREATE TABLE editions (
    fingerprint INTEGER PRIMARY KEY,
    edition     BLOB NOT NULL
);

-- The files that runs were begun with, over the built-in content, as JSON.
CREATE TABLE packs (
    pack  INTEGER PRIMARY KEY,
    files TEXT NOT NULL
);

-- The figures are those of the last checkpoint. The journal has later ones.
CREATE TABLE runs (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    player  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    seed    TEXT NOT NULL,
    kit     TEXT NOT NULL,
    level   TEXT NOT NULL,
    levels  TEXT NOT NULL, -- runs are scored only against those with the same
    pack    INTEGER NOT NULL,
    setup   BLOB NOT NULL,
    started INTEGER NOT NULL,
    edition INTEGER NOT NULL, -- of the frames in its journal
    played  INTEGER NOT NULL DEFAULT 0,
    score   INTEGER NOT NULL DEFAULT 0,
    depth   INTEGER NOT NULL DEFAULT 0,
    deepest INTEGER NOT NULL DEFAULT 0,
    turns   INTEGER NOT NULL DEFAULT 0,
    kills   INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL DEFAULT 'playing',
    cause   TEXT NOT NULL DEFAULT '',
    ranked  INTEGER NOT NULL,
    day     TEXT, -- of a server's daily run
    recorded INTEGER NOT NULL DEFAULT 0 -- bytes of its reels
);
CREATE INDEX runs_by_end ON runs (levels, played DESC) WHERE outcome != 'playing';
CREATE INDEX runs_by_age ON runs (played) WHERE outcome = 'died' AND recorded > 0;
CREATE INDEX runs_by_own_end ON runs (player, played DESC) WHERE outcome != 'playing';
CREATE UNIQUE INDEX runs_by_day ON runs (day, player) WHERE day IS NOT NULL;
CREATE INDEX runs_by_player ON runs (player, outcome);
CREATE INDEX runs_by_rank ON runs (levels, score DESC) WHERE outcome != 'playing' AND ranked;
CREATE INDEX runs_by_score ON runs (levels, score DESC) WHERE outcome != 'playing';

-- An ordinary turn adds one row at the end of this, and touches no other table.
CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    run    INTEGER NOT NULL,
    played INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    turns  INTEGER NOT NULL,
    kills  INTEGER NOT NULL,
    entry  BLOB NOT NULL,
    frames BLOB NOT NULL
);
CREATE INDEX journal_by_run ON journal (run);

CREATE TABLE shelves (
    run   INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    shelf BLOB NOT NULL,
    UNIQUE (run, depth)
);

CREATE TABLE reels (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    reel    BLOB NOT NULL
);
CREATE INDEX reels_by_run ON reels (run);
