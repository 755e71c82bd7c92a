-- A layout is a map's file without its name, so that a name can be erased alone.

-- A player's map. `picture` and `games` are what a list shows of it, as the server's version
-- `summarized_by` worked them out.
CREATE TABLE maps (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  key           TEXT NOT NULL UNIQUE,
  player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  version       INTEGER NOT NULL DEFAULT 1,
  changed_at    INTEGER NOT NULL DEFAULT (unixepoch()),
  name          TEXT NOT NULL,
  min_seats     INTEGER NOT NULL,
  max_seats     INTEGER NOT NULL,
  summarized_by TEXT NOT NULL,
  games         TEXT NOT NULL,
  picture       TEXT NOT NULL,
  layout        TEXT NOT NULL
) STRICT;
CREATE INDEX maps_by_player ON maps (player);

-- A room's copy of a map, which outlives the map. One that came with a record has no key.
CREATE TABLE room_maps (
  room      INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  key       TEXT,
  version   INTEGER NOT NULL,
  author    INTEGER REFERENCES players ON DELETE SET NULL,
  name      TEXT NOT NULL,
  min_seats INTEGER NOT NULL,
  max_seats INTEGER NOT NULL,
  layout    TEXT NOT NULL
) STRICT;
CREATE INDEX room_maps_by_author ON room_maps (author) WHERE author IS NOT NULL;
