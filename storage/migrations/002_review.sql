CREATE TABLE uploads (
  room      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  player    INTEGER REFERENCES players ON DELETE SET NULL,
  seed_from INTEGER
) STRICT;

-- A room that plays on from the position after so many moves of a finished game.
CREATE TABLE branches (
  room     INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  source   INTEGER REFERENCES games ON DELETE SET NULL,
  moves    INTEGER NOT NULL,
  snapshot TEXT NOT NULL
) STRICT;
CREATE INDEX branches_by_source ON branches (source);

CREATE TABLE analyses (
  room     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  method   INTEGER NOT NULL,
  analysis TEXT NOT NULL
) STRICT;

-- A shelf is one player's games under one filter, where friend 0 and variant '' stand for any. A
-- game goes on every shelf that it fits, so that no page and no total has to search.
CREATE TABLE shelves (
  id       INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  friend   INTEGER NOT NULL,
  variant  TEXT NOT NULL,
  size     INTEGER NOT NULL,
  played   INTEGER NOT NULL,
  won      INTEGER NOT NULL,
  they_won INTEGER NOT NULL,
  UNIQUE (player, friend, variant)
) STRICT;

CREATE TABLE shelved_games (
  shelf INTEGER NOT NULL REFERENCES shelves ON DELETE CASCADE,
  place INTEGER NOT NULL,
  room  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (shelf, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX shelved_games_by_room ON shelved_games (room);
