use lianliankan_shared::board::{Board, Face, Pos, Tile};
use proptest::prelude::*;

use crate::reference::{Cost, graph, is_open, scan};
use crate::support::{any_board, board, loose_board, seeded};

/// Checks that `path` really runs from `a` to `b` through open cells, and measures it.
fn walk(board: &Board, path: &[Pos], [a, b]: [Pos; 2], edge_paths: bool) -> Cost {
    assert_eq!((path[0], path[path.len() - 1]), (a, b));
    let (mut at, mut length) = (a, 0);
    for &corner in &path[1..] {
        assert!((at.x == corner.x) != (at.y == corner.y), "{path:?} has a segment that is not straight");
        while at != corner {
            at = Pos::new(at.x + (corner.x - at.x).signum(), at.y + (corner.y - at.y).signum());
            assert!(at == b || is_open(board, at, edge_paths), "{path:?} is blocked at {at:?}");
            length += 1;
        }
    }
    Cost { corners: path.len() - 2, length }
}

fn pairs(tiles: &[Tile]) -> impl Iterator<Item = (Tile, Tile)> {
    tiles.iter().enumerate().flat_map(|(i, &a)| tiles[i + 1..].iter().map(move |&b| (a, b)))
}

fn assert_all_methods_agree(board: &Board, a: Pos, b: Pos) {
    for edge_paths in [true, false] {
        let found = board.path(a, b, edge_paths).map(|path| walk(board, &path, [a, b], edge_paths));
        assert_eq!(found, scan::best(board, a, b, edge_paths), "{a:?} to {b:?} on {board:?}");
        assert_eq!(found, graph::best(board, a, b, edge_paths), "{a:?} to {b:?} on {board:?}");
        assert_eq!(found.is_some(), board.joins(b, a, edge_paths));
    }
}

#[test]
fn the_path_has_the_fewest_corners_and_then_the_least_length() {
    type Path = &'static [(i8, i8)];
    let cases: [(&str, bool, Path); 9] = [
        ("aa", false, &[(0, 0), (1, 0)]),
        ("a/./a", false, &[(0, 0), (0, 2)]),
        ("a./#a", true, &[(0, 0), (1, 0), (1, 1)]),
        ("a.#/#.a", true, &[(0, 0), (1, 0), (1, 1), (2, 1)]),
        ("###/###/a#a", true, &[(0, 2), (0, 3), (2, 3), (2, 2)]),
        (".../.#./a#a/.../...", true, &[(0, 2), (0, 3), (2, 3), (2, 2)]),
        ("a#a", false, &[]),
        ("ab/ba", true, &[]),
        ("a.##/#..#/##.a", false, &[]),
    ];
    for (rows, edge_paths, expected) in cases {
        let board = board(rows);
        let ends: Vec<Pos> = board.tiles().filter(|tile| tile.face == Face(10)).map(Tile::pos).collect();
        let path = board.path(ends[0], ends[1], edge_paths).unwrap_or_default();
        assert_eq!(path, expected.iter().copied().map(Pos::from).collect::<Vec<_>>(), "{rows}");
    }
}

/// A wall blocks exactly as a tile does, so filled or empty is every case there is.
#[test]
fn all_three_methods_agree_on_every_small_board() {
    for (width, height) in [(1, 6), (6, 1), (2, 5), (5, 2), (3, 4), (4, 3)] {
        for filled in 0u32..1 << (width * height) {
            let symbols: Vec<char> =
                (0..width * height).map(|i| if filled >> i & 1 == 1 { 'a' } else { '.' }).collect();
            let board = loose_board(width, &symbols);
            for (a, b) in pairs(&board.tiles().collect::<Vec<_>>()) {
                assert_all_methods_agree(&board, a.pos(), b.pos());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn all_three_methods_agree_on_boards_of_any_size(board in any_board(32), picks in any::<[(usize, usize); 32]>()) {
        let tiles: Vec<Tile> = board.tiles().collect();
        prop_assume!(!tiles.is_empty());
        for (i, j) in picks {
            let (a, b) = (tiles[i % tiles.len()], tiles[j % tiles.len()]);
            if a != b {
                assert_all_methods_agree(&board, a.pos(), b.pos());
            }
        }
    }

    #[test]
    fn the_legal_moves_are_the_equal_pairs_that_a_scan_joins(board in any_board(9), edge_paths: bool) {
        let tiles: Vec<Tile> = board.tiles().collect();
        let linked = pairs(&tiles).filter(|(a, b)| a.face == b.face && scan::best(&board, a.pos(), b.pos(), edge_paths).is_some());
        let mut found: Vec<_> = board.links(edge_paths).collect();
        found.sort();
        prop_assert_eq!(board.is_dead(edge_paths), found.is_empty() && !tiles.is_empty());
        prop_assert_eq!(found, linked.map(|(a, b)| [a.id, b.id]).collect::<Vec<_>>());
    }
}
