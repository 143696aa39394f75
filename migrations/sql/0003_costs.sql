-- The JSON of a game's events, as a Zstandard frame. If it is set, `events` is empty.
ALTER TABLE games ADD COLUMN packed_events BYTEA;

-- Whether `state` is at a result. It spares reading such rooms, and may be 0 until the room is next saved.
ALTER TABLE rooms ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;

-- Set once the sweep of unused guests has found that a player is not one, so that it need not look again.
ALTER TABLE players ADD COLUMN kept BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_to_sweep ON players (created_at, id) WHERE kept = 0;

-- One row: the time by which old things are deleted, which does not jump when the system's clock does.
CREATE TABLE trusted_time (
    id       BIGINT NOT NULL PRIMARY KEY,
    instant  BIGINT NOT NULL
);
