ALTER TABLE players ADD COLUMN declared_bot BIGINT NOT NULL DEFAULT 0;
-- Set if a person in the queue has asked to meet declared bots too.
ALTER TABLE seekers ADD COLUMN meets_bots BIGINT NOT NULL DEFAULT 0;

-- What a player's history is filtered by: the game's mode, and how the ids of its other players begin. They ride in
-- the index that there is, since indexes of their own would add a third to what a duel takes. Both are null where an
-- import or an older version wrote the row, until a server has filled them in.
ALTER TABLE results ADD COLUMN mode TEXT;
ALTER TABLE results ADD COLUMN others TEXT;
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player_id, finished_at, mode, others);
CREATE INDEX results_unfiled ON results (finished_at) WHERE mode IS NULL;

-- The feed, numbered without gaps, in the order of commits. An item names a game, a room or a contest, never a player.
CREATE TABLE feed (
    position  BIGINT NOT NULL PRIMARY KEY,
    item      TEXT   NOT NULL
);
INSERT INTO locks (name) VALUES ('feed');
