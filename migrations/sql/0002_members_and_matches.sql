-- The people whom each room names, so that a player's rooms can be found. It follows from `rooms.state`, and a server
-- fills it in for any room that lacks it. A row outlives an erased player, until their name has left the room.
CREATE TABLE room_members (
    code        TEXT   NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    player_id   TEXT   NOT NULL,
    -- Whether they have a seat to go back to.
    holds_seat  BIGINT NOT NULL,
    PRIMARY KEY (code, player_id)
);
CREATE INDEX room_members_by_player ON room_members (player_id, holds_seat);

-- A player's last quick match with a person, until they finish one.
CREATE TABLE unplayed_matches (
    player_id   TEXT   NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    room_code   TEXT   NOT NULL,
    queued_at   BIGINT NOT NULL,
    matched_at  BIGINT NOT NULL,
    sat_down    BIGINT NOT NULL,
    -- How many matches before this one they did not come to.
    misses      BIGINT NOT NULL
);
