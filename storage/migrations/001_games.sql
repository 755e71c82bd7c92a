CREATE TABLE players (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  token_hash BLOB NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE rooms (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  code       TEXT NOT NULL UNIQUE,
  variant    TEXT NOT NULL,
  options    TEXT NOT NULL,
  host       INTEGER REFERENCES players ON DELETE SET NULL,
  created_at INTEGER NOT NULL DEFAULT (unixepoch()),
  changed_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE seats (
  room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  seat   INTEGER NOT NULL,
  player INTEGER REFERENCES players ON DELETE SET NULL,
  bot    TEXT,
  name   TEXT NOT NULL,
  color  TEXT NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, room) WHERE player IS NOT NULL;

CREATE TABLE games (
  room        INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  started_at  INTEGER NOT NULL DEFAULT (unixepoch()),
  finished_at INTEGER,
  ending      TEXT,
  seed        BLOB NOT NULL,
  board       TEXT NOT NULL,
  first_view  TEXT NOT NULL
) STRICT;

CREATE TABLE winners (
  room INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE moves (
  room        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seq         INTEGER NOT NULL,
  seat        INTEGER NOT NULL,
  move_id     TEXT,
  made_at     INTEGER NOT NULL DEFAULT (unixepoch()),
  move        TEXT NOT NULL,
  events      TEXT NOT NULL,
  view_change TEXT NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT;

CREATE TABLE snapshots (
  room  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  seq   INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;

CREATE TABLE state_changes (
  room   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seq    INTEGER NOT NULL,
  change TEXT NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB) STRICT;
