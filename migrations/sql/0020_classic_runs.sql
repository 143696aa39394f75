-- The boards of each classic run. A run is known by the game of its first board.
CREATE TABLE run_boards (
    game_id        TEXT   NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    first_game_id  TEXT   NOT NULL,
    board          BIGINT NOT NULL
);
CREATE INDEX run_boards_in_order ON run_boards (first_game_id, board);
