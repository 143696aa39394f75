//! Plays whole classic runs at each bot's pace, and prints how far they get. The bots use no hints or shuffles.
//!
//! `cargo run --release -p lianliankan-shared --example classic`

use std::sync::Arc;

use lianliankan_shared::Ms;
use lianliankan_shared::bot::Strength;
use lianliankan_shared::game::{Deal, Run};
use lianliankan_shared::room::{Need, Room, RoomPolicy, Timing};
use lianliankan_shared::settings::{Mode, Rules, SettingsRequest};
use lianliankan_shared::wire::{Command, Phase, Player};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use uuid::Uuid;

const RUNS: usize = 200;
const FIRST_MINUTES_MS: Ms = 10 * 60_000;

struct Played {
    run: Run,
    time_ms: Ms,
    board_after_first_minutes: u32,
}

fn main() {
    println!("| Pace | Board after 10 minutes | Last board | 8 in 10 end on | Score | Minutes | Ended by jams |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for &pace in Strength::ALL {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let runs: Vec<Played> = (0..RUNS).map(|_| play(pace, &mut rng)).collect();
        let decile = |tenths: usize, measure: fn(&Played) -> u64| {
            let mut values: Vec<u64> = runs.iter().map(measure).collect();
            values.sort_unstable();
            values[RUNS * tenths / 10]
        };
        let [few, usual, many] = [1, 5, 9].map(|tenths| decile(tenths, |played| played.run.board.into()));
        println!(
            "| {pace:?} | {} | {usual} | {few} to {many} | {} | {} | {}% |",
            decile(5, |played| played.board_after_first_minutes.into()),
            decile(5, |played| played.run.score.into()),
            decile(5, |played| played.time_ms / 60_000),
            100 * runs.iter().filter(|played| played.run.lives == 0).count() / RUNS,
        );
    }
}

fn play(pace: Strength, rng: &mut ChaCha8Rng) -> Played {
    let settings = SettingsRequest::new(Mode::Classic).resolve(None).expect("it has no options");
    let (rules, player) =
        (Rules::new(settings).expect("it is a standard board"), Player::person(Uuid::nil(), "".into()));
    let mut room = Room::new(Arc::new(rules), Timing::default(), RoomPolicy::OPEN, vec![player.clone()], 0);
    let (seat, mut now, mut board_after_first_minutes) = (room.connect(player, 0), 0, 1);
    loop {
        match room.take_need(now) {
            Some(Need::Deal(rules)) => room.start(Deal::new(Uuid::nil(), rules.deal(&[], rng), false), now, rng),
            Some(Need::Commit(record)) => room.announce(record.standings, now),
            None => {}
        }
        let run = room.state().run.expect("it is a classic run");
        if now <= FIRST_MINUTES_MS {
            board_after_first_minutes = run.board;
        }
        let (wait_ms, command) = match (room.state().phase, room.game()) {
            _ if run.over => return Played { run, time_ms: now, board_after_first_minutes },
            (Phase::Playing, Some(game)) => {
                let choice = pace.choose(&game.state().boards[0], game.settings().physics(), rng);
                let choice = choice.expect("a board in play is never dead");
                (choice.think_ms.into(), Command::Link { a: choice.pair[0], b: choice.pair[1] })
            }
            (Phase::Countdown, _) => (Timing::default().countdown_ms, Command::Ping),
            _ => (0, Command::Ready),
        };
        now += wait_ms;
        room.advance(now, rng);
        // Refused if the time has run out meanwhile.
        let _ = room.command(seat, &command, None, now, rng);
        room.take_events().for_each(drop);
    }
}
