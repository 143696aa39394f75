-- Only BIGINT and TEXT, which both databases read alike. Instants are Unix milliseconds, dates are YYYY-MM-DD,
-- and `format` is the version of the JSON in its row.

CREATE TABLE players (
    id          TEXT   NOT NULL PRIMARY KEY,
    name        TEXT   NOT NULL,
    token_hash  TEXT   NOT NULL UNIQUE,
    created_at  BIGINT NOT NULL
);

CREATE TABLE secrets (
    name   TEXT NOT NULL PRIMARY KEY,
    value  TEXT NOT NULL
);

-- A transaction that reads and then writes updates its row here first.
CREATE TABLE locks (
    name  TEXT NOT NULL PRIMARY KEY
);
INSERT INTO locks (name) VALUES ('results'), ('seekers');

-- Finished games ------------------------------------------------------------------------------------------------

CREATE TABLE games (
    id           TEXT   NOT NULL PRIMARY KEY,
    format       BIGINT NOT NULL,
    finished_at  BIGINT NOT NULL,
    settings     TEXT   NOT NULL,
    events       TEXT   NOT NULL
);

CREATE TABLE results (
    game_id        TEXT   NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat           BIGINT NOT NULL,
    -- Null for a bot, and once the player has been erased.
    player_id      TEXT   REFERENCES players (id) ON DELETE SET NULL,
    bot            TEXT,
    finished_at    BIGINT NOT NULL,
    outcome        TEXT   NOT NULL,
    rating_before  BIGINT,
    rating_after   BIGINT,
    -- These three are set for a ranked run.
    board          TEXT,
    ranked_on      TEXT,
    time_ms        BIGINT,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX results_by_player ON results (player_id, finished_at);

CREATE TABLE level_wins (
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    level      BIGINT NOT NULL,
    stars      BIGINT NOT NULL,
    time_ms    BIGINT NOT NULL,
    PRIMARY KEY (player_id, level)
);

CREATE TABLE daily_attempts (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    date       TEXT NOT NULL,
    -- In `games` once it has finished.
    game_id    TEXT NOT NULL,
    PRIMARY KEY (player_id, date)
);

-- Glicko-2, in millionths.
CREATE TABLE ratings (
    player_id   TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    mode        TEXT   NOT NULL,
    rating      BIGINT NOT NULL,
    deviation   BIGINT NOT NULL,
    volatility  BIGINT NOT NULL,
    played_at   BIGINT NOT NULL,
    PRIMARY KEY (player_id, mode)
);

-- Rankings: a leaderboard for one period, or a rating ladder -----------------------------------------------------

-- A lower score is better.
CREATE TABLE ranking_entries (
    player_id    TEXT   NOT NULL REFERENCES players (id),
    ranking      TEXT   NOT NULL,
    score        BIGINT NOT NULL,
    achieved_at  BIGINT NOT NULL,
    game_id      TEXT   NOT NULL,
    PRIMARY KEY (player_id, ranking)
);
CREATE INDEX ranking_order ON ranking_entries (ranking, score, achieved_at, player_id);

-- How many entries have `score >> shift = bucket`, so that a rank or a total is a short sum at any size.
CREATE TABLE ranking_counts (
    ranking  TEXT   NOT NULL,
    shift    BIGINT NOT NULL,
    bucket   BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    PRIMARY KEY (ranking, shift, bucket)
);

-- Live rooms ----------------------------------------------------------------------------------------------------

-- One run of one server.
CREATE TABLE nodes (
    id           TEXT   NOT NULL PRIMARY KEY,
    -- As of its last write: how far its rooms' clocks had run, should it crash.
    uptime_ms    BIGINT NOT NULL,
    -- In a cluster: until when, on the database's clock, its rooms are its own.
    lease_until  BIGINT
);

CREATE TABLE rooms (
    code             TEXT   NOT NULL PRIMARY KEY,
    format           BIGINT NOT NULL,
    creator_id       TEXT,
    -- The node that has it in memory; null while it is asleep.
    node_id          TEXT,
    -- Raised each time a node takes the room.
    epoch            BIGINT NOT NULL,
    listed           BIGINT NOT NULL,
    saved_at         BIGINT NOT NULL,
    -- How long after `saved_at` it is deleted, if asleep. Null if a clock is running, so that it must be woken.
    keep_ms          BIGINT,
    saved_uptime_ms  BIGINT NOT NULL,
    -- How long nodes that have since crashed kept it running after `state` was saved.
    ran_on_ms        BIGINT NOT NULL,
    -- The `position` at which its current game's events begin. Earlier runs are waiting to be deleted.
    journal_from     BIGINT NOT NULL,
    state            TEXT   NOT NULL
);
CREATE INDEX rooms_by_creator ON rooms (creator_id);
CREATE INDEX rooms_by_node ON rooms (node_id);
CREATE INDEX rooms_interrupted ON rooms (code) WHERE node_id IS NULL AND keep_ms IS NULL;
CREATE INDEX rooms_listed ON rooms (saved_at) WHERE listed = 1;

-- The events of each room's games, in runs: a JSON array whose first element is the room's event number `position`.
CREATE TABLE journal (
    code      TEXT   NOT NULL,
    position  BIGINT NOT NULL,
    events    TEXT   NOT NULL,
    PRIMARY KEY (code, position)
);

-- The quick-match queue.
CREATE TABLE seekers (
    player_id  TEXT   NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    ticket     TEXT   NOT NULL UNIQUE,
    node_id    TEXT   NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    mode       TEXT   NOT NULL,
    rating     BIGINT NOT NULL,
    since      BIGINT NOT NULL,
    -- Set once matched, until the seeker's node has told them.
    room_code  TEXT
);
