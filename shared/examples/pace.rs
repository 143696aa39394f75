//! Plays whole games with the bots. Prints their pace on each size of board, and then the times that this gives each
//! level of the campaign, by the method of `docs/levels.md`.
//!
//! `cargo run --release -p lianliankan-shared --example pace`

#[path = "../tests/solver/play.rs"]
mod play;

use lianliankan_shared::board::{Gravity, Layout, LayoutError, Physics};
use lianliankan_shared::bot::Strength;
use lianliankan_shared::game::CLOCK_BONUS_MS;
use lianliankan_shared::level::Level;
use play::{Run, runs};

const GAMES: usize = 300;
/// The first 40 levels tighten as one slope: from the easy pace at this level to the medium pace at the last of them.
const LAST_EASY_LEVEL: u16 = 12;
const FIRST_SLOPE: u16 = 40;
/// Each later chapter has this many levels.
const CHAPTER: u16 = 10;
/// From here to the end, the levels combine what the player knows, and start halfway to the medium pace.
const LAST_LESSON: u16 = 80;
/// Room for a hint, a slip of the finger or a glance away, none of which the bots need.
const SLACK: f64 = 1.1;
/// On the smallest boards, a newcomer is still learning what links.
const SHORTEST_LIMIT_S: f64 = 45.0;

fn main() -> Result<(), LayoutError> {
    println!("| Seconds a pair | Easy | Medium | Hard |\n|---|--:|--:|--:|");
    for (width, height) in [(8, 6), (12, 7), (16, 9)] {
        let layout = ("?".repeat(width) + "\n").repeat(height).parse()?;
        let [easy, medium, hard] = play(&layout, Physics { gravity: Gravity::None, edge_paths: true })
            .map(|runs| runs.iter().map(|run| seconds(run.time_ms)).sum::<f64>() / (GAMES * width * height / 2) as f64);
        println!("| {width} × {height} | {easy:.2} | {medium:.2} | {hard:.2} |");
    }
    println!("\n| Level | Tiles | Limit | Two stars | Three stars | Easy wins | Medium wins |");
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    Level::all().iter().for_each(print_times);
    Ok(())
}

fn print_times(level: &Level) {
    let [easy, medium, hard] = play(&level.layout, level.physics());
    let (tiles, tightness) = (level.layout.board().tile_count(), tightness(level.number));
    let needed = |runs| ninth_decile(runs, |run| run.limit_needed_ms);
    let limit = SLACK * (needed(&easy) * (1.0 - tightness) + needed(&medium) * tightness);
    let limit = ((limit / 5.0).round() * 5.0).max(SHORTEST_LIMIT_S);
    let clocks = level.layout.board().tiles().filter(|tile| tile.clock).count();
    let slowest_win =
        limit + seconds(Level::LINK_BONUS_MS) * (tiles / 2 - 1) as f64 + seconds(CLOCK_BONUS_MS as u32) * clocks as f64;
    let three_stars = (SLACK * ninth_decile(&hard, |run| run.time_ms)).round();
    let two_stars = three_stars.midpoint(slowest_win).round();
    let wins = |runs: &[Run]| 100 * runs.iter().filter(|run| seconds(run.limit_needed_ms) < limit).count() / GAMES;
    println!(
        "| {} | {tiles} | {limit} s | {two_stars} s | {three_stars} s | {}% | {}% |",
        level.number,
        wins(&easy),
        wins(&medium),
    );
}

/// 0 where the limit suits the easy pace, and 1 where it suits the medium pace.
fn tightness(level: u16) -> f64 {
    let slope = |from: u16, to: u16| f64::from(level.saturating_sub(from)) / f64::from(to - from);
    match level {
        ..=FIRST_SLOPE => slope(LAST_EASY_LEVEL, FIRST_SLOPE),
        _ if level > LAST_LESSON => slope(LAST_LESSON, Level::all().len() as u16).midpoint(1.0),
        _ => f64::from((level - 1) % CHAPTER) / f64::from(CHAPTER),
    }
}

fn play(layout: &Layout, physics: Physics) -> [Vec<Run>; 3] {
    [Strength::Easy, Strength::Medium, Strength::Hard].map(|pace| runs(layout, physics, pace, 0).take(GAMES).collect())
}

/// The seconds that nine runs in ten stay within.
fn ninth_decile(runs: &[Run], measure: fn(&Run) -> u32) -> f64 {
    let mut values: Vec<u32> = runs.iter().map(measure).collect();
    values.sort_unstable();
    seconds(values[values.len() * 9 / 10])
}

fn seconds(ms: u32) -> f64 {
    f64::from(ms) / 1000.0
}
