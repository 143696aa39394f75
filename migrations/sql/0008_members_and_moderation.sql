ALTER TABLE players ADD COLUMN admin BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN suspended BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_of_note ON players (created_at) WHERE admin + suspended > 0;

CREATE TABLE invitations (
    id          TEXT   NOT NULL PRIMARY KEY,
    hash        TEXT   NOT NULL UNIQUE,
    -- Kept so that it can be shown again. It is null for a link that makes an admin.
    code        TEXT,
    label       TEXT,
    created_at  BIGINT NOT NULL,
    expires_at  BIGINT,
    max_uses    BIGINT,
    uses        BIGINT NOT NULL
);

-- Who a player is at an OpenID Connect provider.
CREATE TABLE accounts (
    issuer     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject),
    UNIQUE (player_id, issuer)
);

-- Of a player's name or, with a `game_id`, of their run. `subject` is the id of whichever it is.
CREATE TABLE reports (
    subject      TEXT   NOT NULL,
    reporter_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    player_id    TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id      TEXT   REFERENCES games (id) ON DELETE CASCADE,
    -- The player's, as it was then.
    name         TEXT   NOT NULL,
    created_at   BIGINT NOT NULL,
    PRIMARY KEY (subject, reporter_id)
);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_game ON reports (game_id);
CREATE INDEX results_flagged ON results (finished_at) WHERE outcome LIKE '%"flagged":true%';

-- What admins and the command line have done, in the order of commits. Every node follows it.
CREATE TABLE acts (
    number      BIGINT NOT NULL PRIMARY KEY,
    done_at     BIGINT NOT NULL,
    -- Both are null for the command line. They outlast the admin.
    admin_id    TEXT,
    admin_name  TEXT,
    act         TEXT   NOT NULL,
    -- What its player, contest or invitation was called.
    subject     TEXT
);
INSERT INTO locks (name) VALUES ('acts');

-- At most one row.
CREATE TABLE notices (
    text  TEXT NOT NULL
);

-- Set once a game's events have been dropped for their age.
ALTER TABLE games ADD COLUMN expired BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_to_expire ON games (finished_at) WHERE expired = 0;
