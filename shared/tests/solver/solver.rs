use std::collections::HashSet;

use lianliankan_shared::board::{Board, Gravity, Physics};
use lianliankan_shared::solver::{Verdict, hint, solve};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::support::{board, draw, every_physics, loose_board};
use crate::{STILL, after, clears, dealer};

/// Tries every order of play on the game's own board.
fn brute_force(board: &Board, physics: Physics, seen: &mut HashSet<String>) -> bool {
    board.is_cleared()
        || seen.insert(draw(board))
            && board.links(physics.edge_paths).any(|pair| brute_force(&after(board, pair, physics), physics, seen))
}

fn is_clearable(board: &Board, physics: Physics) -> bool {
    brute_force(board, physics, &mut HashSet::new())
}

/// Up to nine pairs, a few walls and some gaps, thrown together and settled.
fn small_board(physics: Physics, rng: &mut impl Rng) -> Board {
    let (width, height) = (rng.random_range(2..=6), rng.random_range(2..=5));
    let pairs = (width * height / 2 - rng.random_range(0..2)).min(9);
    let faces = ('a'..='e').take(rng.random_range(2..=5)).cycle().take(pairs);
    let mut symbols: Vec<char> = faces.flat_map(|face| [face; 2]).collect();
    symbols.resize_with(width * height, || if rng.random_bool(0.3) { '#' } else { '.' });
    symbols.shuffle(rng);
    let mut board = loose_board(width, &symbols);
    board.settle(physics.gravity);
    board
}

#[test]
fn verdicts_agree_with_brute_force_under_every_physics() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for physics in every_physics() {
        let mut clearable = 0;
        for _ in 0..400 {
            let board = small_board(physics, &mut rng);
            let is_right = match solve(&board, physics) {
                Verdict::Clearable(order) => {
                    clearable += 1;
                    clears(&board, &order, physics)
                }
                Verdict::NotClearable => !is_clearable(&board, physics),
                Verdict::Unknown => false,
            };
            assert!(is_right, "{} under {physics:?}", draw(&board));
        }
        assert!((10..=390).contains(&clearable), "both answers should be common, but {clearable} were clearable");
    }
}

#[test]
fn a_hint_avoids_the_moves_that_lose() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut traps = 0;
    for physics in every_physics() {
        for board in (0..100).map(|_| small_board(physics, &mut rng)).filter(|board| is_clearable(board, physics)) {
            let wins = |pair| is_clearable(&after(&board, pair, physics), physics);
            assert!(hint(&board, physics).is_some_and(wins), "{} under {physics:?}", draw(&board));
            traps += usize::from(!board.links(physics.edge_paths).all(wins));
        }
    }
    assert!(traps > 100, "only {traps} boards had a losing move");
}

#[test]
fn a_lost_board_still_gets_a_legal_hint() {
    let lost = board("abcc/ba..");
    assert_eq!(solve(&lost, STILL), Verdict::NotClearable);
    assert_eq!(draw(&after(&lost, hint(&lost, STILL).unwrap(), STILL)), "ab../ba..");
}

#[test]
fn dead_and_cleared_boards_get_no_hint() {
    let cleared = loose_board(2, &['.', '#']);
    assert_eq!(solve(&cleared, STILL), Verdict::Clearable(Vec::new()));
    assert_eq!(hint(&cleared, STILL), None);
    assert_eq!(hint(&board("ab/ba"), STILL), None);
}

#[test]
fn nearly_every_large_deal_is_solved() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut unknown = 0;
    for &gravity in Gravity::ALL {
        let physics = Physics { gravity, ..STILL };
        let dealer = dealer(16, 9, physics);
        for deal in (0..20).map(|_| dealer.deal(&mut rng)) {
            match solve(&deal, physics) {
                Verdict::Clearable(order) => assert!(clears(&deal, &order, physics)),
                Verdict::NotClearable => panic!("{} under {gravity:?}", draw(&deal)),
                Verdict::Unknown => unknown += 1,
            }
        }
    }
    assert!(unknown <= 2, "{unknown} of 260 deals were left unknown");
}

#[test]
fn the_largest_board_is_solved_the_same_way_each_time() {
    let deal = dealer(32, 32, STILL).deal(&mut ChaCha8Rng::seed_from_u64(4));
    let verdict = solve(&deal, STILL);
    assert!(matches!(&verdict, Verdict::Clearable(order) if clears(&deal, order, STILL)));
    assert_eq!(solve(&deal, STILL), verdict);
}

#[test]
fn a_search_too_large_to_finish_ends_unknown_with_a_legal_hint() {
    // The crossed corner is lost, but only after each of the countless ways to remove the rest.
    let rest = format!("{}/", "c".repeat(32)).repeat(29);
    let hopeless = board(&format!("ab#{0}/ba#{0}/{1}/{rest}", ".".repeat(29), "#".repeat(32)));
    assert_eq!(solve(&hopeless, STILL), Verdict::Unknown);
    assert_eq!(after(&hopeless, hint(&hopeless, STILL).unwrap(), STILL).tile_count(), hopeless.tile_count() - 2);
}
