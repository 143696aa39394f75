-- Finds the player whom each line of the log names. These actions end with an id: {"type":"…","id":"…"}.
UPDATE acts SET player_id = substr(act, length(act) - 37, 36)
WHERE act LIKE '{"type":"%player","id":"%' OR act LIKE '{"type":"%admin","id":"%'
   OR act LIKE '{"type":"%run","id":"%' OR act LIKE '{"type":"dismiss_report",%';
UPDATE acts SET player_id = substr(act, 31, 36) WHERE act LIKE '{"type":"rename_player",%';

-- Some of those ids are a run's. If the run has been removed, only the name leads to its player.
UPDATE acts SET player_id = COALESCE(
    (SELECT MIN(results.player_id) FROM results WHERE game_id = acts.player_id),
    (SELECT id FROM players WHERE id = acts.player_id),
    (SELECT MIN(id) FROM players WHERE name = acts.subject),
    acts.player_id
)
WHERE act LIKE '{"type":"%run","id":"%' OR act LIKE '{"type":"dismiss_report",%';

-- Removes the names of players who have already been erased.
UPDATE acts SET act = '{"type":"rename_player","id":"' || player_id || '","name":""}'
WHERE act LIKE '{"type":"rename_player",%' AND NOT EXISTS (SELECT 1 FROM players WHERE id = acts.player_id);
UPDATE acts SET subject = NULL
WHERE player_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM players WHERE id = acts.player_id);
UPDATE acts SET admin_name = ''
WHERE admin_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM players WHERE id = acts.admin_id);
