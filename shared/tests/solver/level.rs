use lianliankan_shared::board::{Gravity, Layout};
use lianliankan_shared::bot::Strength;
use lianliankan_shared::deal::Dealer;
use lianliankan_shared::game::CLOCK_BONUS_MS;
use lianliankan_shared::level::{Chapter, Level};
use lianliankan_shared::solver::{Verdict, solve};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::clears;
use crate::play::runs;

const GAMES: usize = 20;

/// For a wide screen, and for an upright one.
fn layouts(level: &Level) -> [Layout; 2] {
    [false, true].map(|upright| level.layout_for(upright).clone())
}

/// The stars of each game that is won, on other deals than those from which the times were chosen.
/// Half are on an upright screen.
fn wins(level: &Level, pace: Strength) -> Vec<u8> {
    let layouts = layouts(level);
    let games = layouts.iter().flat_map(|layout| runs(layout, level.physics(), pace, 1).take(GAMES / 2));
    games.filter(|run| run.limit_needed_ms < level.time_limit_ms).map(|run| level.stars(run.time_ms.into())).collect()
}

#[test]
fn levels_are_numbered_from_one_without_gaps() {
    let count = Level::all().len() as u16;
    assert_eq!(count, 100);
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
        let [wide, upright] = layouts(level).map(|layout| layout.board().clone());
        assert!(wide.width() <= 16 && wide.height() <= 9, "level {}", level.number);
        // So its tiles are no smaller than those of the wide board turned on its side.
        let (short, long) = (wide.width().min(wide.height()), wide.width().max(wide.height()));
        assert!(upright.width() <= short && upright.height() <= long, "level {}", level.number);
        assert!(upright.width() <= upright.height(), "level {}", level.number);
        assert_eq!(upright.tile_count(), wide.tile_count(), "level {}", level.number);
        for mut board in [wide, upright] {
            assert_eq!(board.settle(level.gravity), [], "level {}", level.number);
        }
    }
}

#[test]
fn each_special_tile_has_a_chapter_to_itself_before_they_are_combined() {
    for level in Level::all() {
        let kinds = String::from_iter("*%@+".chars().filter(|&symbol| level.layout.to_string().contains(symbol)));
        let is_right = match level.chapter {
            Chapter::Ice => kinds == "*",
            Chapter::Stones => kinds == "%",
            Chapter::Covers => kinds == "@",
            Chapter::Clocks => kinds == "+",
            Chapter::Mixed => kinds.len() >= 2,
            Chapter::Summit => kinds.len() == 4,
            _ => kinds.is_empty(),
        };
        assert!(is_right, "level {}", level.number);
    }
    assert!(Level::all().is_sorted_by_key(|level| level.chapter as u8));
}

#[test]
fn every_level_is_dealt_and_cleared() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (level, layout) in Level::all().iter().flat_map(|level| layouts(level).map(|layout| (level, layout))) {
        let deal = Dealer::new(&layout, level.physics()).unwrap().deal(&mut rng);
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
        let clocks = level.layout.board().tiles().filter(|tile| tile.clock).count() as u32;
        let slowest_win_ms = level.time_limit_ms + Level::LINK_BONUS_MS * (pairs - 1) + CLOCK_BONUS_MS as u32 * clocks;
        let (three, two) = (level.three_stars_ms, level.two_stars_ms);
        let stars = [three, three + 1, two, two + 1, slowest_win_ms].map(|ms| level.stars(ms.into()));
        assert_eq!(stars, [3, 2, 2, 1, 1], "level {}", level.number);
    }
}
