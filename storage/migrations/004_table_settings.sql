-- More settings of a table. The defaults are how older rooms played.
ALTER TABLE rooms ADD COLUMN bot_pace TEXT NOT NULL DEFAULT 'normal';
ALTER TABLE rooms ADD COLUMN auto_pass INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN hide_bank INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN draw_order INTEGER NOT NULL DEFAULT 0;

-- The server passes for this seat in the special building phase, until its own turn begins.
ALTER TABLE seats ADD COLUMN skips_building INTEGER NOT NULL DEFAULT 0;
