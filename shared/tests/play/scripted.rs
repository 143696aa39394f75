//! Simulated scripts and people, each on many seeded deals of every size.

use lianliankan_shared::Ms;
use lianliankan_shared::board::{Board, Pair, Physics};
use lianliankan_shared::bot::Strength;
use lianliankan_shared::game::{GameEvent, looks_scripted};
use lianliankan_shared::settings::Size;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::table::{Table, person, settings};

const RUNS: u64 = 100;

/// A move, and the pause before it, in any unit.
type Style = fn(&Board, Physics, &mut ChaCha8Rng) -> (Pair, f64);

fn metronome(board: &Board, _: Physics, _: &mut ChaCha8Rng) -> (Pair, f64) {
    (board.links(true).next().unwrap(), 1.0)
}

fn jittered(board: &Board, _: Physics, rng: &mut ChaCha8Rng) -> (Pair, f64) {
    (board.links(true).choose(rng).unwrap(), rng.random_range(0.5..1.5))
}

fn waits_then_bursts(board: &Board, _: Physics, _: &mut ChaCha8Rng) -> (Pair, f64) {
    let is_first = board.tile_count() == board.positions().count();
    (board.links(true).next().unwrap(), if is_first { 1.0 } else { 0.0 })
}

fn steady_person(board: &Board, physics: Physics, rng: &mut ChaCha8Rng) -> (Pair, f64) {
    let choice = Strength::Hard.choose(board, physics, rng).unwrap();
    (choice.pair, choice.think_ms.into())
}

/// Has seen two pairs in five beforehand, and only has to tap them.
fn planning_person(board: &Board, physics: Physics, rng: &mut ChaCha8Rng) -> (Pair, f64) {
    let (pair, pause) = steady_person(board, physics, rng);
    (pair, if rng.random_bool(0.4) { rng.random_range(600.0..900.0) } else { pause })
}

/// Plays a run in which the pauses come to `total_ms`, and each link is up to 80 ms late.
fn is_flagged(style: Style, size: Size, total_ms: Ms, seed: u64) -> bool {
    let settings = settings(json!({"mode": "timed", "size": size}));
    let mut table = Table::reserved(settings.clone(), vec![person(0)], seed);
    table.connect(0);
    table.say(0, "ready").unwrap();
    table.wait(3_000);
    let (mut rng, mut pauses) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    while table.records.is_empty() {
        let ([a, b], pause) = style(&table.board(0), settings.physics(), &mut rng);
        table.link(0, a.0, b.0).unwrap();
        pauses.push(pause);
    }
    let ms_per_unit = total_ms as f64 / pauses.iter().sum::<f64>();
    let (mut events, mut pauses, mut sent_ms, mut at_ms) = (table.records.remove(0).events, pauses.iter(), 0.0, 0);
    for timed in &mut events {
        if matches!(timed.event, GameEvent::Removed(_)) {
            sent_ms += pauses.next().unwrap() * ms_per_unit;
            at_ms = (sent_ms as Ms + rng.random_range(0..80)).max(at_ms);
        }
        timed.at_ms = at_ms;
    }
    looks_scripted(&settings, &events)
}

/// How many runs are flagged on each size, given the time for a board of so many pairs.
fn flagged(name: &str, style: Style, total_ms: impl Fn(Ms) -> Ms) -> [usize; 3] {
    let counts = [Size::Small, Size::Medium, Size::Large].map(|size| {
        let total_ms = total_ms(size.layout().board().tile_count() as Ms / 2);
        (0..RUNS).filter(|&seed| is_flagged(style, size, total_ms, seed)).count()
    });
    println!("{name}, {} ms on small: {counts:?} of {RUNS} flagged", total_ms(24));
    counts
}

#[test]
fn scripts_that_clear_a_board_in_ten_seconds_are_flagged() {
    for (name, style) in [("metronome", metronome as Style), ("jittered", jittered), ("burst", waits_then_bursts)] {
        assert!(flagged(name, style, |_| 10_050).iter().all(|&count| count >= 97), "{name}");
    }
}

#[test]
fn a_metronome_is_flagged_at_a_pace_that_a_person_is_allowed() {
    assert_eq!(flagged("metronome", metronome, |pairs| pairs * 550), [100; 3]);
}

#[test]
fn very_fast_people_are_not_flagged() {
    for (name, style) in [("steady", steady_person as Style), ("planning", planning_person)] {
        for pair_ms in [500, 650] {
            assert_eq!(flagged(name, style, |pairs| pairs * pair_ms), [0; 3], "{name}");
        }
    }
}
