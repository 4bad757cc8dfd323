-- Derived from the record, as are the postings.
ALTER TABLE games ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN tags TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN is_book INTEGER NOT NULL DEFAULT 0;

-- The positions in each book, and in each game's variations.
CREATE TABLE postings (
    shard INTEGER NOT NULL,
    id INTEGER NOT NULL,
    postings BLOB NOT NULL,
    PRIMARY KEY (shard, id)
);
CREATE INDEX postings_by_game ON postings (id);

-- What has been done to a large record since it was last written out, numbered from 1.
CREATE TABLE changes (
    id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    change TEXT NOT NULL,
    PRIMARY KEY (id, number)
);
