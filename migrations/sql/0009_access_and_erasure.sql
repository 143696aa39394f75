-- The device that is answerable for each way into a player. Cutting that device off ends the way in. The column is
-- null if no device of the player is, or if an earlier version stored the row.
ALTER TABLE devices ADD COLUMN let_in_by TEXT;
ALTER TABLE recovery_codes ADD COLUMN made_by TEXT;
ALTER TABLE accounts ADD COLUMN linked_by TEXT;

-- Settings that a server keeps when it is started without their flags.
CREATE TABLE site_settings (
    name   TEXT NOT NULL PRIMARY KEY,
    value  TEXT NOT NULL
);

-- Whether a history shows the game to people who did not play in it.
ALTER TABLE results ADD COLUMN public BIGINT NOT NULL DEFAULT 0;
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player_id, finished_at, mode, others, public);

-- The player whose name is in `subject` or `act`, so that erasing the player can remove the name.
ALTER TABLE acts ADD COLUMN player_id TEXT;
CREATE INDEX acts_by_player ON acts (player_id);
CREATE INDEX acts_by_admin ON acts (admin_id);

-- One row: how many players have been erased since a SQLite file was last rewritten. It starts at 1, because earlier
-- versions left erased names in the file.
CREATE TABLE unwiped_erasures (
    erasures  BIGINT NOT NULL
);
INSERT INTO unwiped_erasures (erasures) VALUES (1);
