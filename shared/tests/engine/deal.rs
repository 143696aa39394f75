use std::collections::BTreeMap;

use lianliankan_shared::board::{Board, Cell, Face, Gravity, LayoutError, Physics};
use lianliankan_shared::deal::Dealer;
use lianliankan_shared::settings::Size;
use lianliankan_shared::solver::{Verdict, solve};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use crate::support::{board, draw, every_physics, layout, loose_board, seeded};

const PLAIN: Physics = Physics { gravity: Gravity::None, edge_paths: true };

/// Tries every order of moves, so it is for small boards only.
fn can_be_cleared(board: &Board, physics: Physics) -> bool {
    board.is_cleared()
        || board.links(physics.edge_paths).any(|pair| {
            let mut after = board.clone();
            after.remove(pair, physics.gravity);
            can_be_cleared(&after, physics)
        })
}

fn copies(board: &Board) -> BTreeMap<Face, usize> {
    board.tiles().fold(BTreeMap::new(), |mut copies, tile| {
        *copies.entry(tile.face).or_default() += 1;
        copies
    })
}

fn assert_is_shuffle_of(shuffled: &Board, before: &Board, physics: Physics) {
    assert!(shuffled.tiles().map(|t| (t.id, t.face)).eq(before.tiles().map(|t| (t.id, t.face))));
    assert!(before.positions().all(|p| (before.cell(p) == Some(Cell::Wall)) == (shuffled.cell(p) == Some(Cell::Wall))));
    assert_eq!(shuffled.clone().settle(physics.gravity), []);
}

#[test]
fn faces_are_spread_evenly() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut counts =
        |layout| copies(&Dealer::new(&layout, PLAIN).unwrap().deal(&mut rng)).into_values().collect::<Vec<_>>();
    assert_eq!(counts(Size::Small.layout()), [4; 12]);
    assert_eq!(counts(Size::Medium.layout()), [4; 21]);
    assert_eq!(counts(Size::Large.layout()), [4; 36]);
    assert_eq!(counts(layout("?????/?????")), [4, 4, 2]);
    let largest = counts(layout(&format!("{}/", "?".repeat(32)).repeat(32)));
    assert_eq!((largest.len(), largest[0], largest[35]), (36, 30, 28));
}

#[test]
fn a_deal_is_cleared_by_legal_moves_under_every_gravity() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for physics in every_physics() {
        let mut board = Dealer::new(&Size::Small.layout(), physics).unwrap().deal(&mut rng);
        let Verdict::Clearable(order) = solve(&board, physics) else { panic!("{physics:?}: {}", draw(&board)) };
        for pair in order {
            assert!(board.links(physics.edge_paths).any(|[a, b]| pair == [a, b] || pair == [b, a]));
            board.remove(pair, physics.gravity);
        }
        assert!(board.is_cleared());
    }
}

#[test]
fn deals_have_no_more_adjacent_pairs_than_a_uniform_shuffle_allows() {
    const DEALS: usize = 40;
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (size, physics) in Size::ALL.iter().flat_map(|size| every_physics().map(move |physics| (size, physics))) {
        let dealer = Dealer::new(&size.layout(), physics).unwrap();
        let (mut sides, mut equal) = (0, 0);
        for board in (0..DEALS).map(|_| dealer.deal(&mut rng)) {
            for tile in board.tiles() {
                for neighbour in tile.pos().neighbours().into_iter().filter_map(|pos| board.tile_at(pos)) {
                    sides += 1;
                    equal += usize::from(neighbour.face == tile.face);
                }
            }
        }
        // In a uniform shuffle, a neighbour is one of a tile's three equals among all the other tiles.
        let ratio = equal as f64 / (sides as f64 * 3.0 / (dealer.tile_count() - 1) as f64);
        assert!(ratio <= 1.25, "{size:?} {physics:?}: {ratio}");
    }
}

#[test]
fn fixed_faces_are_settled_but_not_redealt() {
    let dealer = Dealer::new(&layout("ab/ba/.."), Physics { gravity: Gravity::Down, ..PLAIN }).unwrap();
    assert_eq!(draw(&dealer.deal(&mut ChaCha8Rng::seed_from_u64(4))), "../ab/ba");
}

#[test]
fn a_shape_that_no_order_clears_is_refused_under_its_own_physics() {
    let cases = [
        ("?#?", Gravity::None, true, true),
        ("?#?", Gravity::None, false, false),
        ("###?/#?#./###.", Gravity::None, true, false),
        (".?##/#..?/##..", Gravity::None, false, true),
        (".?##/#..?/##..", Gravity::Outward, false, false),
    ];
    for (rows, gravity, edge_paths, accepted) in cases {
        let refusal = Dealer::new(&layout(rows), Physics { gravity, edge_paths }).err();
        assert_eq!(refusal, (!accepted).then_some(LayoutError::Unclearable), "{rows} {gravity:?}");
    }
}

#[test]
fn many_chambers_joined_by_doors_are_still_dealt() {
    let chambers = ["???#".repeat(8), "???.".repeat(8), "???#".repeat(8), "???#".repeat(8), "#.##".repeat(8)].join("/");
    let physics = Physics { edge_paths: false, ..PLAIN };
    let dealer = Dealer::new(&layout(&[chambers.as_str(); 6].join("/")), physics).unwrap();
    assert!(!dealer.deal(&mut ChaCha8Rng::seed_from_u64(5)).is_dead(false));
}

#[test]
fn the_crossed_square_is_shuffled_in_place() {
    let crossed = board("ab/ba");
    assert!(crossed.is_dead(true));
    let dealer = Dealer::new(&layout("ab/ba"), PLAIN).unwrap();
    for seed in 0..20 {
        let shuffled = dealer.shuffle(&crossed, &mut ChaCha8Rng::seed_from_u64(seed));
        assert!(["aa/bb", "bb/aa", "ab/ab", "ba/ba"].contains(&draw(&shuffled).as_str()));
    }
}

#[test]
fn tiles_move_to_other_cells_where_no_exchange_can_help() {
    let physics = Physics { edge_paths: false, ..PLAIN };
    let stranded = board("a.#.a");
    let shuffled =
        Dealer::new(&layout("??#??"), physics).unwrap().shuffle(&stranded, &mut ChaCha8Rng::seed_from_u64(6));
    assert!(["aa#..", "..#aa"].contains(&draw(&shuffled).as_str()));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_shapes_are_refused_only_if_hopeless_and_every_deal_and_shuffle_of_the_rest_can_be_cleared(
        symbols in prop::collection::vec(prop::sample::select(&['0', '0', '.', '#']), 16),
        seed: u64,
    ) {
        let blank = loose_board(4, &symbols);
        prop_assume!([2, 4, 6, 8].contains(&blank.tile_count()));
        let shape = layout(&draw(&blank).replace('0', "?"));
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for physics in every_physics() {
            let mut settled = blank.clone();
            settled.settle(physics.gravity);
            let dealer = Dealer::new(&shape, physics);
            prop_assert_eq!(dealer.is_ok(), can_be_cleared(&settled, physics), "{} {:?}", shape, physics);
            let Ok(dealer) = dealer else { continue };
            let mut board = dealer.deal(&mut rng);
            prop_assert!(can_be_cleared(&board, physics));
            while !board.is_cleared() {
                let shuffled = dealer.shuffle(&board, &mut rng);
                assert_is_shuffle_of(&shuffled, &board, physics);
                prop_assert!(can_be_cleared(&shuffled, physics));
                board = shuffled;
                board.remove(board.links(physics.edge_paths).choose(&mut rng).unwrap(), physics.gravity);
            }
        }
    }
}

/// The daily board and a contest's rounds are dealt from a stored secret, so the same seed must give the same tiles.
#[test]
fn boards_without_special_tiles_are_dealt_and_shuffled_as_in_release_0_1_1() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut checksum = 0_u64;
    for layout in [Size::Medium.layout(), layout("??#???/?.????/???#.?/??????")] {
        for dealer in every_physics().filter_map(|physics| Dealer::new(&layout, physics).ok()) {
            let deal = dealer.deal(&mut rng);
            let json = serde_json::to_string(&[dealer.shuffle(&deal, &mut rng), deal]).unwrap();
            checksum = json.bytes().fold(checksum, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        }
    }
    assert_eq!(checksum, 12_215_175_751_961_634_556);
}
