-- Gives one player 10,000 games, among ten times as many of other people's. All are duels against one rival, but for
-- the oldest 20, which are races against another. All are public.

CREATE TEMPORARY TABLE played AS
WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < 110000)
SELECT CAST(10000000 + n * 48271 % 89999999 AS TEXT) || '-0000-4000-8000-' || CAST(100000000000 + n AS TEXT) AS id,
       1700000000000 + n * 1000 AS instant, n
FROM numbers;

INSERT INTO players (id, name, token_hash, created_at)
SELECT id, 'Player', id, 4000000000000 FROM played WHERE n % 11 <> 0
UNION ALL VALUES (':player', 'Player', 'a', 0), (':usual', 'Usual', 'b', 0), (':rare', 'Rare', 'c', 0);

INSERT INTO games (id, format, finished_at, settings, events)
SELECT id, 1, instant, '{"mode":"' || CASE WHEN n < 220 THEN 'race' ELSE 'duel' END
  || '","size":"medium","seats":2,"gravity":"none","edge_paths":true,"items":false,"public":false,"quick_match":false}', '[]'
FROM played;

WITH seats (seat) AS (VALUES (0), (1))
INSERT INTO results (game_id, seat, player_id, finished_at, outcome, public, mode, others)
SELECT id, seat,
       CASE WHEN n % 11 <> 0 THEN id WHEN seat = 0 THEN ':player' WHEN n < 220 THEN ':rare' ELSE ':usual' END, instant,
       '{"seat":' || seat || ',"place":1,"score":500,"cleared":true,"tiles_left":0,"ranked":false}', 1,
       CASE WHEN n < 220 THEN 'race' ELSE 'duel' END,
       substr(CASE WHEN n % 11 <> 0 THEN '' WHEN seat = 1 THEN ':player' WHEN n < 220 THEN ':rare' ELSE ':usual' END, 1, 4)
FROM played CROSS JOIN seats WHERE seat = 0 OR n % 11 = 0;
