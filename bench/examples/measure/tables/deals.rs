//! The worst case of a deal or a shuffle, which a mean would hide.

use std::time::Instant;

use anyhow::Result;
use lianliankan_shared::board::{Gravity, Physics};
use lianliankan_shared::deal::Dealer;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use crate::figures::{heading, milliseconds, row};

/// Width, height, and how many seeds to try with edge paths, and again without.
const BOARDS: [(usize, usize, u64); 2] = [(16, 9, 200), (32, 32, 10)];

pub(crate) fn print() -> Result<()> {
    let columns =
        BOARDS.map(|(width, height, _)| ["deal", "shuffle"].map(|what| format!("{width} × {height} {what}, ms")));
    println!("{}", heading(&columns.as_flattened().iter().map(String::as_str).collect::<Vec<_>>()));
    for &gravity in Gravity::ALL {
        let mut figures = Vec::new();
        for (width, height, seeds) in BOARDS {
            let layout = ("?".repeat(width) + "\n").repeat(height).parse()?;
            let mut slowest = [0.0_f64; 2];
            for edge_paths in [true, false] {
                let physics = Physics { gravity, edge_paths };
                let dealer = Dealer::new(&layout, physics)?;
                for [deal, shuffle] in (0..seeds).map(|seed| deal_and_shuffle(&dealer, physics, seed)) {
                    slowest = [slowest[0].max(deal), slowest[1].max(shuffle)];
                }
            }
            figures.extend(slowest);
        }
        println!("{}", row(&serde_json::to_string(&gravity)?.replace('"', "`"), &figures));
    }
    Ok(())
}

/// Times a deal, and a shuffle of it after random moves have taken up to nine tenths of its tiles.
fn deal_and_shuffle(dealer: &Dealer, physics: Physics, seed: u64) -> [f64; 2] {
    let rng = || ChaCha8Rng::seed_from_u64(seed);
    let (mut board, mut moves) = (dealer.deal(&mut rng()), rng());
    for _ in 0..board.tile_count() / 2 * (seed % 10) as usize / 10 {
        let Some(pair) = board.links(physics.edge_paths).choose(&mut moves) else { break };
        board.remove(pair, physics.gravity);
    }
    [fastest(|| dealer.deal(&mut rng())), fastest(|| dealer.shuffle(&board, &mut rng()))]
}

/// Of three runs of the same work, so that an interruption is not taken for the worst case.
fn fastest<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        milliseconds(start.elapsed())
    };
    (0..3).map(time).fold(f64::INFINITY, f64::min)
}
