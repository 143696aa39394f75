-- The account's name and address at its provider, as of its last sign-on. Only admins see it.
ALTER TABLE accounts ADD COLUMN label TEXT;

-- Accounts that were disconnected from a player. They are banned while that player is suspended.
CREATE TABLE former_accounts (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Of the issuer and the subject.
    hash       TEXT NOT NULL,
    PRIMARY KEY (player_id, hash)
);
CREATE INDEX former_accounts_by_hash ON former_accounts (hash);

-- The accounts of players who were erased while they were suspended.
CREATE TABLE banned_accounts (
    -- It has no row in `players`. An admin names it to lift the ban.
    player_id  TEXT   NOT NULL,
    hash       TEXT   NOT NULL,
    erased_at  BIGINT NOT NULL,
    PRIMARY KEY (player_id, hash)
);
CREATE INDEX banned_accounts_by_hash ON banned_accounts (hash);
