-- Ranked runs, quick matches and the games of public rooms. A daily board's room is never listed.
UPDATE results SET public = 1 WHERE board IS NOT NULL OR game_id IN (
    SELECT id FROM games
    WHERE settings LIKE '%"quick_match":true%' OR (settings LIKE '%"public":true%' AND settings NOT LIKE '%"date":"%')
);

-- The games of public contests that still exist.
UPDATE results SET public = 1 WHERE game_id IN (
    SELECT id FROM games WHERE settings LIKE '%"contest":{%' AND EXISTS (
        SELECT 1 FROM contests WHERE state LIKE '%"public":true%' AND games.settings LIKE '%' || contests.id || '%'
    )
);
