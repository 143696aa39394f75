//! Measures the review of games that a bot played, and prints the table of `docs/engine.md`.
//!
//! `cargo run --release -p lianliankan-shared --example review -- [games]`

use std::error::Error;
use std::sync::Arc;

use cpu_time::ThreadTime;
use lianliankan_shared::bot::Strength;
use lianliankan_shared::game::{Deal, Game};
use lianliankan_shared::review::{Habits, JamVerdict, review};
use lianliankan_shared::settings::{Rules, SettingsRequest};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};
use uuid::Uuid;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(300), |games| games.parse())?;
    let large = |gravity| json!({"mode": "casual", "size": "large", "gravity": gravity});
    let largest = |cell: &str| vec![cell.repeat(32); 32].join("\n");

    println!("| Game | Games | Median | Slowest | Jams | Traced to a link |");
    println!("|---|--:|--:|--:|--:|--:|");
    for gravity in ["none", "down", "left", "inward"] {
        row(&format!("`large`, gravity `{gravity}`"), large(gravity), games)?;
    }
    row("`large`, a race of six", json!({"mode": "race", "size": "large", "seats": 6}), games)?;
    row("32 × 32", json!({"mode": "casual", "layout": largest("?")}), games.div_ceil(30))?;
    row("32 × 32 of one face", json!({"mode": "casual", "layout": largest("a")}), 1)?;

    let rules = rules(large("none"))?;
    let played = (0..20).map(|seed| play(&rules, seed)).collect::<Outcome<Vec<_>>>()?;
    let (start, mut habits) = (ThreadTime::now(), Habits::default());
    played.iter().for_each(|game| habits.observe(game.settings(), game.journal(), 0));
    let choices = habits.blind_spots().choices;
    println!("\nBlind spots in 20 `large` games, {choices} choices: {:.0} ms", milliseconds_since(start));
    Ok(())
}

fn row(name: &str, request: Value, games: u64) -> Outcome<()> {
    let (rules, mut times, mut verdicts) = (rules(request)?, Vec::new(), Vec::new());
    for seed in 0..games {
        let game = play(&rules, seed)?;
        let start = ThreadTime::now();
        let review = review(game.settings(), game.journal());
        times.push(milliseconds_since(start));
        verdicts.extend(review.seats.iter().flat_map(|seat| &seat.jams).map(|jam| jam.verdict));
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let found = verdicts.iter().filter(|&&verdict| verdict == JamVerdict::Found).count();
    println!("| {name} | {games} | {median:.1} ms | {slowest:.0} ms | {} | {found} |", verdicts.len());
    Ok(())
}

fn rules(request: Value) -> Outcome<Arc<Rules>> {
    let settings = serde_json::from_value::<SettingsRequest>(request)?.resolve(None)?;
    Ok(Arc::new(Rules::new(settings)?))
}

/// The seats take turns. Each dawdles over one link in ten, so that it has its full list of stalls.
fn play(rules: &Arc<Rules>, seed: u64) -> Outcome<Game> {
    let (mut rng, settings) = (ChaCha8Rng::seed_from_u64(seed), &rules.settings);
    let deal = Deal::new(Uuid::nil(), rules.dealer.deal(&mut rng), false);
    let mut game = Game::start(rules.clone(), (0..settings.seats).collect(), Vec::new(), deal, &mut rng);
    let (mut turn, mut now) = (0, 0);
    loop {
        turn += 1;
        now += if turn % 10 == 0 { 5_000 } else { 1_000 };
        for seat in 0..settings.seats {
            let board = &game.state().boards[usize::from(seat)];
            let choice = Strength::Hard.choose(board, settings.physics(), &mut rng).ok_or("the board is dead")?;
            game.link(seat, choice.pair, now, &mut rng).map_err(|refusal| format!("{refusal:?}"))?;
            if !game.is_running() {
                return Ok(game);
            }
        }
    }
}

fn milliseconds_since(start: ThreadTime) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
