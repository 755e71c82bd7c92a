-- The revision of the rules. It is NULL in a lobby, which takes the newest when it starts.
ALTER TABLE rooms ADD COLUMN revision INTEGER;
UPDATE rooms SET revision = 1 WHERE started OR id IN (SELECT room FROM branches);

-- Why the game was stopped before its end. It is unknown for games that were stopped earlier.
ALTER TABLE rooms ADD COLUMN stopped_by TEXT;

-- Kept apart from the lines, so that erasing some never lets a number be used twice.
ALTER TABLE rooms ADD COLUMN last_chat_number INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET last_chat_number = (SELECT max(number) FROM chat WHERE room = id)
  WHERE id IN (SELECT room FROM chat);

-- What happened to a seat after so many moves, and who had held the seat until then.
CREATE TABLE seat_history (
  room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number INTEGER NOT NULL,
  moves  INTEGER NOT NULL,
  seat   INTEGER NOT NULL,
  kind   TEXT NOT NULL,
  player INTEGER REFERENCES players ON DELETE SET NULL,
  bot    TEXT,
  name   TEXT NOT NULL,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_history_by_player ON seat_history (player) WHERE player IS NOT NULL;

-- How long the seat history was when the present pause began.
ALTER TABLE rooms ADD COLUMN history_at_pause INTEGER NOT NULL DEFAULT 0;

-- The moves that the turn timer made.
CREATE TABLE time_outs (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  move INTEGER NOT NULL,
  PRIMARY KEY (room, move)
) STRICT, WITHOUT ROWID;

-- An upload is kept once for each player, and its stored bytes count against a quota.
ALTER TABLE uploads ADD COLUMN digest BLOB;
ALTER TABLE uploads ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
UPDATE uploads SET size =
  (SELECT coalesce(sum(length(moves)), 0) FROM chapters WHERE chapters.room = uploads.room);
CREATE UNIQUE INDEX uploads_by_player ON uploads (player, digest);
