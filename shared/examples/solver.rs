//! Measures the solver under each gravity, and prints the table of `docs/engine.md`.
//!
//! `cargo run --release -p lianliankan-shared --example solver -- [boards] [width] [height] [edge_paths]`

use std::error::Error;
use std::time::{Duration, Instant};

use lianliankan_shared::board::{Board, Gravity, Layout, Physics};
use lianliankan_shared::deal::Dealer;
use lianliankan_shared::solver::{Verdict, solve};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default: &str| std::env::args().nth(index).unwrap_or_else(|| default.to_owned());
    let boards: usize = argument(1, "1000").parse()?;
    let row = "?".repeat(argument(2, "16").parse()?) + "\n";
    let layout: Layout = row.repeat(argument(3, "9").parse()?).parse()?;
    let edge_paths = argument(4, "true").parse()?;

    println!("| Gravity | Deals unknown | Mid-game unknown | Mid-game not clearable | Median | Slowest |");
    println!("|---|--:|--:|--:|--:|--:|");
    for &gravity in Gravity::ALL {
        let physics = Physics { gravity, edge_paths };
        let dealer = Dealer::new(&layout, physics)?;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut times = Vec::new();
        let (mut fresh, mut played) = (Vec::new(), Vec::new());
        for _ in 0..boards {
            fresh.push(timed_solve(&dealer.deal(&mut rng), physics, &mut times));
            played.push(timed_solve(&mid_game(&dealer, physics, &mut rng), physics, &mut times));
        }
        times.sort();
        println!(
            "| `{}` | {:.1}% | {:.1}% | {:.1}% | {:.1} ms | {:.0} ms |",
            serde_json::to_string(&gravity)?.trim_matches('"'),
            percent(&fresh, &Verdict::Unknown),
            percent(&played, &Verdict::Unknown),
            percent(&played, &Verdict::NotClearable),
            times[times.len() / 2].as_secs_f64() * 1000.0,
            times[times.len() - 1].as_secs_f64() * 1000.0,
        );
    }
    Ok(())
}

/// A deal from which random moves have taken between a tenth and nine tenths of the tiles, and which is not dead.
fn mid_game(dealer: &Dealer, physics: Physics, rng: &mut impl Rng) -> Board {
    let mut board = dealer.deal(rng);
    let tiles_left = rng.random_range(dealer.tile_count() / 10..=dealer.tile_count() * 9 / 10);
    while let Some(pair) = board.links(physics.edge_paths).choose(rng) {
        if board.tile_count() <= tiles_left {
            return board;
        }
        board.remove(pair, physics.gravity);
    }
    mid_game(dealer, physics, rng)
}

/// The solver does the same work each time, so the fastest of three runs leaves out most of the machine's other load.
fn timed_solve(board: &Board, physics: Physics, times: &mut Vec<Duration>) -> Verdict {
    let [(verdict, first), (_, second), (_, third)] = std::array::from_fn(|_| {
        let start = Instant::now();
        (solve(board, physics), start.elapsed())
    });
    times.push(first.min(second).min(third));
    verdict
}

fn percent(verdicts: &[Verdict], wanted: &Verdict) -> f64 {
    100.0 * verdicts.iter().filter(|&verdict| verdict == wanted).count() as f64 / verdicts.len() as f64
}
