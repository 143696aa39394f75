-- `players.token_hash` is that of a player's first device. If that has no row here, it gets one when it is next used.
CREATE TABLE devices (
    id          TEXT   NOT NULL PRIMARY KEY,
    player_id   TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    token_hash  TEXT   NOT NULL UNIQUE,
    label       TEXT   NOT NULL,
    created_at  BIGINT NOT NULL,
    used_at     BIGINT NOT NULL
);
CREATE INDEX devices_by_player ON devices (player_id);

-- A code goes with the device that showed it, or one that is cut off could let itself back in.
CREATE TABLE link_codes (
    hash        TEXT   NOT NULL PRIMARY KEY,
    device_id   TEXT   NOT NULL REFERENCES devices (id) ON DELETE CASCADE,
    expires_at  BIGINT NOT NULL
);
CREATE INDEX link_codes_by_device ON link_codes (device_id);

CREATE TABLE recovery_codes (
    player_id   TEXT   NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    hash        TEXT   NOT NULL UNIQUE,
    created_at  BIGINT NOT NULL
);

-- Wrong codes, from one address or from all, in the period that ends at `until`.
CREATE TABLE guesses (
    guesser  TEXT   NOT NULL,
    until    BIGINT NOT NULL,
    guesses  BIGINT NOT NULL,
    PRIMARY KEY (guesser, until)
);

-- Players who have used codes, blocks or challenges. The sweep of unused guests spares them.
CREATE TABLE regulars (
    player_id  TEXT   NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    -- Whether their rivals are not told when they are here.
    unseen     BIGINT NOT NULL
);

CREATE TABLE blocks (
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    blocked_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE challenges (
    id             TEXT   NOT NULL PRIMARY KEY,
    format         BIGINT NOT NULL,
    challenger_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Null for a link. Whoever takes it up gets a row of their own.
    rival_id       TEXT   REFERENCES players (id) ON DELETE CASCADE,
    -- Of the room that accepting it makes.
    settings       TEXT   NOT NULL,
    state          TEXT   NOT NULL,
    created_at     BIGINT NOT NULL,
    changed_at     BIGINT NOT NULL,
    expires_at     BIGINT NOT NULL,
    room_code      TEXT,
    -- The challenger's run and its time, unless it is to be played live.
    run_id         TEXT   REFERENCES games (id) ON DELETE CASCADE,
    run_ms         BIGINT,
    -- The rival's game on the same deal, and its time if it was cleared.
    answer_id      TEXT   REFERENCES games (id) ON DELETE CASCADE,
    answer_ms      BIGINT,
    -- Whether the challenger has seen that answer.
    seen           BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, changed_at);
CREATE INDEX challenges_by_rival ON challenges (rival_id, changed_at);
CREATE INDEX challenges_by_run ON challenges (run_id, rival_id);
CREATE INDEX challenges_by_answer ON challenges (answer_id);

-- Who has the site open, through which node. A node renews `seen_at` for all of its own.
CREATE TABLE visitors (
    node_id    TEXT   NOT NULL,
    player_id  TEXT   NOT NULL,
    seen_at    BIGINT NOT NULL,
    PRIMARY KEY (node_id, player_id)
);
CREATE INDEX visitors_by_player ON visitors (player_id);

-- News for the sockets on every node, numbered in the order of its commits.
CREATE TABLE signals (
    number   BIGINT NOT NULL PRIMARY KEY,
    sent_at  BIGINT NOT NULL,
    signal   TEXT   NOT NULL
);
INSERT INTO locks (name) VALUES ('signals');
