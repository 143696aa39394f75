-- Each committed change that running servers must act on, numbered in the order of commits. Every node follows it.
DROP TABLE signals;
CREATE TABLE changes (
    number        BIGINT NOT NULL PRIMARY KEY,
    committed_at  BIGINT NOT NULL,
    change        TEXT   NOT NULL
);
DELETE FROM locks WHERE name IN ('signals', 'feed');
INSERT INTO locks (name) VALUES ('changes');

-- Set while the player has a name that an admin gave them, so that a device which was away can tell them.
ALTER TABLE players ADD COLUMN renamed_by_admin BIGINT NOT NULL DEFAULT 0;

-- Work on old rows that SQL cannot do. The server does it right after migrating, and deletes the row.
CREATE TABLE pending_backfills (
    name  TEXT NOT NULL PRIMARY KEY
);
INSERT INTO pending_backfills (name) VALUES ('room_members');

DROP INDEX results_unfiled;
