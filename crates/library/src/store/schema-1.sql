-- What lists and searches need. It is kept small, because a position search reads all of it.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    black_level INTEGER,
    white_level INTEGER,
    mode TEXT NOT NULL,
    rule TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    connect INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    date TEXT NOT NULL,
    moves INTEGER NOT NULL,
    line BLOB NOT NULL,
    fingerprint INTEGER NOT NULL,
    -- How much of the main line is on the board; NULL for all of it.
    depth INTEGER,
    -- Larger for the game played more recently; NULL once it is over.
    in_play INTEGER,
    -- Unix time.
    deleted INTEGER
);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_in_play ON games (in_play) WHERE in_play IS NOT NULL;
CREATE INDEX games_deleted ON games (deleted) WHERE deleted IS NOT NULL;

-- The whole record of each game. The columns above are derived from it, apart from the last three.
CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    sgf TEXT NOT NULL
);

CREATE TABLE slots (
    mode TEXT NOT NULL,
    number INTEGER NOT NULL,
    sgf TEXT NOT NULL,
    depth INTEGER NOT NULL,
    saved TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (mode, number)
);
