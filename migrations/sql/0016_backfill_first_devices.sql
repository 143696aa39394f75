-- The first release kept a player's only token in `players`. It becomes a device, whose browser is not known.
INSERT INTO devices (id, player_id, token_hash, label, created_at, used_at)
SELECT id, id, token_hash, '', created_at, created_at FROM players
WHERE token_hash <> id AND NOT EXISTS (SELECT 1 FROM devices WHERE devices.token_hash = players.token_hash);

-- The column is no longer read. SQLite cannot drop a unique column, so it holds the player's id.
UPDATE players SET token_hash = id WHERE token_hash <> id;
