-- The columns of memories and links are the fields of Memory and Link, in order.

CREATE TABLE memories (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    wording INTEGER NOT NULL,
    level REAL NOT NULL,
    anchor INTEGER NOT NULL,
    created INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    accessed INTEGER NOT NULL,
    uses INTEGER NOT NULL,
    pinned INTEGER NOT NULL,
    status TEXT NOT NULL,
    successor TEXT
) STRICT;

CREATE TABLE links (
    id TEXT NOT NULL UNIQUE,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    relation TEXT NOT NULL,
    weight REAL NOT NULL,
    created INTEGER NOT NULL,
    accessed INTEGER NOT NULL,
    uses INTEGER NOT NULL,
    wording INTEGER
) STRICT;
CREATE INDEX links_by_source ON links (source, target);
CREATE INDEX links_by_target ON links (target);

-- Every version of the words is indexed, by its wording, so that the past can be searched too.
-- terms.py does the splitting: the ascii tokenizer leaves its terms whole, and only stems them.
CREATE VIRTUAL TABLE keywords USING fts5(terms, tokenize = "porter ascii tokenchars '+#'", detail = none, columnsize = 0);
CREATE TABLE lengths (wording INTEGER PRIMARY KEY, terms INTEGER NOT NULL) STRICT;

CREATE TABLE vectors (number INTEGER PRIMARY KEY AUTOINCREMENT, wording INTEGER NOT NULL UNIQUE, vector BLOB NOT NULL) STRICT;
