-- The players whose names an organiser has hidden. A row is written together with `contest_players.state`. It stays
-- when its contest is deleted, because the contest's games stay too.
CREATE TABLE hidden_names (
    player_id   TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    contest_id  TEXT   NOT NULL,
    -- The player's number in the contest, which is shown instead of the name.
    number      BIGINT NOT NULL,
    PRIMARY KEY (player_id, contest_id)
);
