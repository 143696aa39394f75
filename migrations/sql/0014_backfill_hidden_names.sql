-- The two databases share no JSON function, so the number is cut out of the text. `state` begins with `{"number":12,`
-- or with `{"declared_bot":true,"number":12,`, and `rest` is `state` from its first digit on.
INSERT INTO hidden_names (player_id, contest_id, number)
SELECT player_id, contest_id, CAST(substr(rest, 1, length(rest) - length(ltrim(rest, '0123456789'))) AS BIGINT)
FROM (
    SELECT player_id, contest_id, replace(replace(state, '"declared_bot":true,', ''), '{"number":', '') AS rest
    FROM contest_players WHERE state LIKE '%"hidden":true%'
) AS hidden
WHERE true ON CONFLICT DO NOTHING;
