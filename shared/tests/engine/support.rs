use lianliankan_shared::board::{Board, Cell, Gravity, Layout, Physics, Pos};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A layout whose rows are separated by `/`.
pub(crate) fn layout(rows: &str) -> Layout {
    rows.replace('/', "\n").parse().unwrap()
}

pub(crate) fn board(rows: &str) -> Board {
    layout(rows).board().clone()
}

/// The inverse of [`board`].
pub(crate) fn draw(board: &Board) -> String {
    let symbol = |x, y| match board.cell(Pos::new(x, y)).unwrap() {
        Cell::Empty => '.',
        Cell::Wall => '#',
        Cell::Stone => '%',
        Cell::Tile(_, face, ..) => char::from_digit(face.0.into(), 36).unwrap(),
    };
    let rows = (0..board.height()).map(|y| (0..board.width()).map(|x| symbol(x, y)).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}

/// A board from layout symbols in reading order, whether or not its tiles pair up.
pub(crate) fn loose_board(width: usize, symbols: &[char]) -> Board {
    let cells = || symbols.iter().enumerate().map(|(i, &symbol)| (i, symbol, i % width, i / width));
    let tile =
        |(id, symbol, x, y): (_, char, _, _)| Some(json!({"id": id, "face": symbol.to_digit(36)?, "x": x, "y": y}));
    let tiles: Vec<_> = cells().filter_map(tile).collect();
    let walls: Vec<_> = cells().filter(|cell| cell.1 == '#').map(|(_, _, x, y)| [x, y]).collect();
    serde_json::from_value(json!({"width": width, "height": symbols.len() / width, "tiles": tiles, "walls": walls}))
        .unwrap()
}

/// Boards from crowded to nearly empty, with walls and three faces.
pub(crate) fn any_board(max_side: usize) -> impl Strategy<Value = Board> {
    (1..=max_side, 1..=max_side, 1..40u32).prop_flat_map(|(width, height, emptiness)| {
        let symbol = prop_oneof![emptiness => Just('.'), 1 => Just('#'), 4 => prop::char::range('a', 'c')];
        prop::collection::vec(symbol, width * height).prop_map(move |symbols| loose_board(width, &symbols))
    })
}

pub(crate) fn every_physics() -> impl Iterator<Item = Physics> {
    Gravity::ALL.iter().flat_map(|&gravity| [true, false].map(|edge_paths| Physics { gravity, edge_paths }))
}
