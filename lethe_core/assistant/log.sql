-- The record. Every other table in the file is a projection of these.

CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    memory INTEGER NOT NULL,
    other INTEGER,  -- the far end of a link
    event BLOB NOT NULL
) STRICT;
CREATE INDEX events_by_memory ON events (memory);
CREATE INDEX events_by_other ON events (other) WHERE other IS NOT NULL;

-- A number is never used twice, because other processes may still have the erased one in mind.
CREATE TABLE words (
    wording INTEGER PRIMARY KEY AUTOINCREMENT,
    memory INTEGER NOT NULL,
    other INTEGER,
    fingerprint BLOB,
    name_key TEXT,
    words BLOB NOT NULL
) STRICT;
CREATE INDEX words_by_memory ON words (memory);
CREATE INDEX words_by_other ON words (other) WHERE other IS NOT NULL;
CREATE INDEX words_by_fingerprint ON words (fingerprint);
CREATE INDEX words_by_name ON words (name_key);

-- Erased memories whose bytes may still be in a free page or the write-ahead log.
CREATE TABLE unpurged (memory INTEGER PRIMARY KEY) STRICT;
