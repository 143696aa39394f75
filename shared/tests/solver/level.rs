use lianliankan_shared::board::Gravity;
use lianliankan_shared::bot::Strength;
use lianliankan_shared::deal::Dealer;
use lianliankan_shared::level::Level;
use lianliankan_shared::solver::{Verdict, solve};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::clears;
use crate::play::runs;

const GAMES: usize = 20;

/// The stars of each game that is won, on other deals than those from which the times were chosen.
fn wins(level: &Level, pace: Strength) -> Vec<u8> {
    let games = runs(&level.layout, level.physics(), pace, 1).take(GAMES);
    games.filter(|run| run.limit_needed_ms < level.time_limit_ms).map(|run| level.stars(run.time_ms.into())).collect()
}

#[test]
fn levels_are_numbered_from_one_without_gaps() {
    let count = Level::all().len() as u16;
    assert!(count >= 36);
    assert!((1..=count).map(Level::get).eq(Level::all().iter().map(Some)));
    assert_eq!([0, count + 1].map(Level::get), [None, None]);
}

#[test]
fn the_campaign_brings_in_every_gravity() {
    for gravity in Gravity::ALL {
        assert!(Level::all().iter().any(|level| level.gravity == *gravity), "{gravity:?}");
    }
}

#[test]
fn every_level_fits_a_phone_and_keeps_its_drawn_shape_when_dealt() {
    for level in Level::all() {
        let mut board = level.layout.board().clone();
        assert!(board.width() <= 16 && board.height() <= 9, "level {}", level.number);
        assert_eq!(board.settle(level.gravity), [], "level {}", level.number);
    }
}

#[test]
fn every_level_is_dealt_and_cleared() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for level in Level::all() {
        let deal = Dealer::new(&level.layout, level.physics()).unwrap().deal(&mut rng);
        let verdict = solve(&deal, level.physics());
        let is_cleared = matches!(&verdict, Verdict::Clearable(order) if clears(&deal, order, level.physics()));
        assert!(is_cleared, "level {}: {verdict:?}", level.number);
    }
}

#[test]
fn the_intended_pace_wins_each_level_most_of_the_time() {
    for level in Level::all() {
        let pace = if level.number <= 12 { Strength::Easy } else { Strength::Medium };
        assert!(wins(level, pace).len() >= GAMES * 4 / 5, "level {}", level.number);
    }
}

#[test]
fn the_last_levels_are_beyond_the_easy_pace() {
    for level in Level::all().iter().rev().take(10) {
        assert!(wins(level, Strength::Easy).len() <= GAMES / 5, "level {}", level.number);
    }
}

#[test]
fn three_stars_take_the_hard_pace() {
    for level in Level::all() {
        let perfect = |pace| wins(level, pace).into_iter().filter(|&stars| stars == 3).count();
        assert!(perfect(Strength::Hard) >= GAMES * 4 / 5, "level {}", level.number);
        assert!(perfect(Strength::Medium) <= GAMES / 2, "level {}", level.number);
    }
}

#[test]
fn stars_drop_just_after_each_mark_and_the_slowest_win_earns_one() {
    for level in Level::all() {
        let pairs = level.layout.board().tile_count() as u32 / 2;
        let slowest_win_ms = level.time_limit_ms + Level::LINK_BONUS_MS * (pairs - 1);
        let (three, two) = (level.three_stars_ms, level.two_stars_ms);
        let stars = [three, three + 1, two, two + 1, slowest_win_ms].map(|ms| level.stars(ms.into()));
        assert_eq!(stars, [3, 2, 2, 1, 1], "level {}", level.number);
    }
}
