-- Recent moves lose their index by room, which cost most moves a page of their own. Each row links
-- to the game's row before it instead, and the game's standing links to the newest.

ALTER TABLE recent_moves RENAME TO indexed_moves;

-- It has no foreign key, which would need that index. Rows of deleted rooms are swept like any others.
CREATE TABLE recent_moves (
  id           INTEGER PRIMARY KEY,
  previous     INTEGER,
  room         INTEGER NOT NULL,
  seq          INTEGER NOT NULL,
  seat         INTEGER NOT NULL,
  move_id      TEXT,
  undos        INTEGER NOT NULL,  -- how many the game had seen before this move
  can_undo     INTEGER NOT NULL,
  move         TEXT NOT NULL,
  events       TEXT NOT NULL,
  view_change  TEXT NOT NULL,
  state_change TEXT NOT NULL
) STRICT;

INSERT INTO recent_moves
SELECT rowid, (SELECT rowid FROM indexed_moves WHERE room = this.room AND seq = this.seq - 1),
       room, seq, seat, move_id, undos, can_undo, move, events, view_change, state_change
FROM indexed_moves AS this;

ALTER TABLE standings ADD COLUMN packed INTEGER NOT NULL DEFAULT 0;  -- how many moves are in chapters
ALTER TABLE standings ADD COLUMN last_row INTEGER;
UPDATE standings SET
  packed = (SELECT coalesce(max(last_seq), 0) FROM chapters WHERE room = standings.room),
  last_row = (SELECT rowid FROM indexed_moves WHERE room = standings.room AND seq = standings.moves);

DROP TABLE indexed_moves;

-- The row of recent_moves after which the next sweep begins.
CREATE TABLE sweep (after_row INTEGER NOT NULL) STRICT;
INSERT INTO sweep VALUES (0);
