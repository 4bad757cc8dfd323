-- These only grow, so two copies of Wuzi cannot undo each other's work. A puzzle is its own text.
CREATE TABLE own_puzzles (
    id INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL UNIQUE
);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    solved INTEGER NOT NULL
);

CREATE TABLE rated_games (
    id INTEGER PRIMARY KEY,
    level INTEGER NOT NULL,
    -- The player's: 1, 0.5 or 0.
    score REAL NOT NULL,
    played TEXT NOT NULL
);
