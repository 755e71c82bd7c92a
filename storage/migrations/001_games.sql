PRAGMA application_id = 0x68657868;  -- "hexh"

-- A random key of this database's own, from which the server makes its pass.
CREATE TABLE secret (key BLOB NOT NULL) STRICT;
INSERT INTO secret VALUES (randomblob(32));

CREATE TABLE players (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE tokens (
  hash   BLOB PRIMARY KEY,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE device_keys (
  player     INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  hash       BLOB NOT NULL UNIQUE,
  expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE rooms (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  code       TEXT NOT NULL UNIQUE,
  variant    TEXT NOT NULL,
  options    TEXT NOT NULL,
  host       INTEGER REFERENCES players ON DELETE SET NULL,
  seed       BLOB NOT NULL DEFAULT (randomblob(32)) CHECK (length(seed) = 32),
  timer      TEXT NOT NULL DEFAULT 'off',
  undo       INTEGER NOT NULL DEFAULT 1,
  spectators INTEGER NOT NULL DEFAULT 1,
  paused_by  INTEGER,
  rematch    TEXT,
  started    INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL DEFAULT (unixepoch()),
  changed_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX lobbies_by_age ON rooms (changed_at) WHERE NOT started;
CREATE INDEX rooms_by_rematch ON rooms (rematch) WHERE rematch IS NOT NULL;

CREATE TABLE seats (
  room             INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  seat             INTEGER NOT NULL,
  player           INTEGER REFERENCES players ON DELETE SET NULL,
  bot              TEXT,
  name             TEXT NOT NULL,
  color            TEXT NOT NULL,
  refusing         INTEGER NOT NULL DEFAULT 0,
  votes_to_abandon INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, room) WHERE player IS NOT NULL;

CREATE TABLE removed_players (
  room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE chat (
  room     INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number   INTEGER NOT NULL,
  player   INTEGER REFERENCES players ON DELETE SET NULL,
  said_at  INTEGER NOT NULL,
  name     TEXT NOT NULL,
  color    TEXT,
  text     TEXT,
  reaction TEXT,
  PRIMARY KEY (room, number)
) STRICT;

CREATE TABLE games (
  room        INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  started_at  INTEGER NOT NULL DEFAULT (unixepoch()),
  finished_at INTEGER,
  ending      TEXT,
  undos       INTEGER NOT NULL DEFAULT 0,
  seed        BLOB NOT NULL,
  board       TEXT NOT NULL,
  first_view  TEXT NOT NULL,
  last_view   TEXT
) STRICT;

-- So that lobbies can be found without reading every game.
CREATE TRIGGER start_room AFTER INSERT ON games BEGIN
  UPDATE rooms SET started = 1 WHERE id = new.room;
END;

CREATE TABLE standings (
  room     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  moves    INTEGER NOT NULL,
  waiting  INTEGER NOT NULL,
  playing  INTEGER NOT NULL,
  moved_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE winners (
  room INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

-- It refers to rooms, not games, whose long rows would cost every move a page read.
CREATE TABLE recent_moves (
  room         INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  seq          INTEGER NOT NULL,
  seat         INTEGER NOT NULL,
  move_id      TEXT,
  undos        INTEGER NOT NULL,  -- how many the game had seen before this move
  can_undo     INTEGER NOT NULL,
  move         TEXT NOT NULL,
  events       TEXT NOT NULL,
  view_change  TEXT NOT NULL,
  state_change TEXT NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT;

CREATE TABLE chapters (
  room      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  first_seq INTEGER NOT NULL,
  last_seq  INTEGER NOT NULL,
  size      INTEGER NOT NULL,  -- of the moves, unpacked
  moves     BLOB NOT NULL,
  PRIMARY KEY (room, last_seq)
) STRICT;

CREATE TABLE snapshots (
  room  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  seq   INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;

CREATE TABLE undone_ids (
  room    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat    INTEGER NOT NULL,
  move_id TEXT NOT NULL,
  PRIMARY KEY (room, seat, move_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB) STRICT;
