-- Fills `timed-small`, on either database. Ids are scattered, as random ones would be. Times rise with the player's
-- number, evenly from 30 s to 120 s, so that a million players share each millisecond with ten others.

CREATE TEMPORARY TABLE runs AS
WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :players)
SELECT CAST(10000000 + n * 48271 % 89999999 AS TEXT) || '-0000-4000-8000-' || CAST(100000000000 + n AS TEXT) AS id,
       30000 + n * 90000 / :players AS time_ms,
       1700000000000 + n AS instant, n
FROM numbers ORDER BY 1;

INSERT INTO players (id, name, token_hash, created_at) SELECT id, 'Player', id, :created_at + n FROM runs;
INSERT INTO games (id, format, finished_at, settings, events) SELECT id, 1, instant, '{}', '[]' FROM runs;
INSERT INTO results (game_id, seat, player_id, finished_at, outcome, board, time_ms, mode, others)
SELECT id, 0, id, instant, '{}', 'timed-small', time_ms, 'timed', '' FROM runs;

WITH periods (suffix) AS (VALUES :periods)
INSERT INTO ranking_entries (player_id, ranking, score, achieved_at, game_id)
SELECT id, 'timed-small' || suffix, time_ms, instant, id FROM runs CROSS JOIN periods;

WITH periods (suffix) AS (VALUES :periods), shifts (shift) AS (VALUES (12), (6), (0)),
     counts AS (SELECT shift, time_ms >> shift AS bucket, COUNT(*) AS entries FROM runs CROSS JOIN shifts GROUP BY 1, 2)
INSERT INTO ranking_counts (ranking, shift, bucket, entries)
SELECT 'timed-small' || suffix, shift, bucket, entries FROM counts CROSS JOIN periods;
