CREATE TABLE contests (
    id            TEXT   NOT NULL PRIMARY KEY,
    code          TEXT   NOT NULL UNIQUE,
    format        BIGINT NOT NULL,
    organiser_id  TEXT   REFERENCES players (id) ON DELETE SET NULL,
    -- Raised by every change to it or its players, under the row's lock.
    version       BIGINT NOT NULL,
    state         TEXT   NOT NULL,
    -- The rest follow from `state` and its players, and are here to be searched by.
    players       BIGINT NOT NULL,
    listed        BIGINT NOT NULL,
    finished      BIGINT NOT NULL,
    -- From when a node has to drive it, though nobody has it open.
    due_at        BIGINT,
    -- Its last change, or the end that it is set for, if that is later.
    active_until  BIGINT NOT NULL
);
CREATE INDEX contests_by_organiser ON contests (organiser_id);
CREATE INDEX contests_due ON contests (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX contests_by_age ON contests (active_until);

CREATE TABLE contest_players (
    contest_id    TEXT   NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    player_id     TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- The contest's, when this row last changed, so that a node reads only what it has not seen.
    version       BIGINT NOT NULL,
    in_standings  BIGINT NOT NULL,
    state         TEXT   NOT NULL,
    PRIMARY KEY (contest_id, player_id)
);
CREATE INDEX contest_players_by_version ON contest_players (contest_id, version);
CREATE INDEX contest_players_by_player ON contest_players (player_id);

-- Results that their contests have yet to count. A row comes in the commit of its game, and goes in the one that
-- counts it.
CREATE TABLE contest_reports (
    contest_id  TEXT   NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    player_id   TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round       BIGINT NOT NULL,
    report      TEXT   NOT NULL,
    PRIMARY KEY (contest_id, player_id, round)
);
