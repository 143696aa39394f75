ALTER TABLE contests ADD COLUMN homework BIGINT NOT NULL DEFAULT 0;
-- A deleted set is kept for as long as a contest has it.
ALTER TABLE contests ADD COLUMN set_id TEXT;
CREATE INDEX contests_by_set ON contests (set_id) WHERE set_id IS NOT NULL;

-- A homework's games are deleted with it. There can be too many for one transaction, so a null `contest_id` marks
-- those that are still to be deleted.
CREATE TABLE homework_games (
    game_id     TEXT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    contest_id  TEXT REFERENCES contests (id) ON DELETE SET NULL
);
CREATE INDEX homework_games_by_contest ON homework_games (contest_id);
