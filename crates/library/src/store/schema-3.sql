-- A rated game keeps its opponent's rating of the day. Until now every opponent was a level, and
-- these were the levels' ratings.
ALTER TABLE rated_games ADD COLUMN opponent TEXT NOT NULL DEFAULT '';
ALTER TABLE rated_games ADD COLUMN opponent_rating INTEGER NOT NULL DEFAULT 0;
UPDATE rated_games SET
    opponent = 'level:' || level,
    opponent_rating = coalesce(
        json_extract('[0, 0, 920, 1570, 2190, 2570, 2810, 3040, 3280, 3770, 4210]', '$[' || abs(level) || ']'), 0);
ALTER TABLE rated_games DROP COLUMN level;

-- Work in progress that is no game yet, such as the position in the editor.
CREATE TABLE drafts (
    name TEXT PRIMARY KEY,
    sgf TEXT NOT NULL
);
