-- A game's settings begin with `{"mode":"duel",`. The mode is the letters from the tenth character on.
UPDATE results SET
    mode = (
        SELECT substr(settings, 10, length(settings) - 9 - length(ltrim(substr(settings, 10), 'abcdefghijklmnopqrstuvwxyz')))
        FROM games WHERE id = game_id
    ),
    others = (
        SELECT COALESCE(string_agg(substr(other.player_id, 1, 4), ' '), '') FROM results AS other
        WHERE other.game_id = results.game_id AND other.seat <> results.seat
    )
WHERE mode IS NULL;
