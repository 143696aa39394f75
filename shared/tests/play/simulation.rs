//! Thousands of seeded games in every mode, under random commands, disconnections, restarts and deadlines.

use std::collections::{BTreeSet, HashSet};

use lianliankan_shared::board::{Gravity, TileId};
use lianliankan_shared::bot::Strength;
use lianliankan_shared::game::{Cause, GameEvent, Item, State};
use lianliankan_shared::room::GameRecord;
use lianliankan_shared::settings::{Mode, Rules, Settings};
use lianliankan_shared::wire::{Command, Event, Phase, RoomEvent, Snapshot};
use lianliankan_shared::{Refusal, SeatNo};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::table::{Table, person, settings, through_json};

const ROOMS_PER_MODE: u64 = 300;
const STEPS_PER_ROOM: usize = 120;
const LAYOUTS: [&str; 6] = [
    "??????/??????/??????/??????",
    "??#???/?.????/???#.?/??????",
    "abcabc/cbacba",
    "???#???/???.???",
    "?*%??@/+?*?%?/??@??*/??????",
    "*?%?*/?@+??/%???%",
];

fn random_settings(mode: Mode, rng: &mut ChaCha8Rng) -> Settings {
    let mut request = json!({"mode": mode});
    match mode {
        Mode::Daily | Mode::Classic => {}
        Mode::Levels => request["level"] = json!(rng.random_range(1..=4)),
        _ => {
            request["layout"] = json!(LAYOUTS.choose(rng));
            request["gravity"] = json!(Gravity::ALL.choose(rng));
            request["edge_paths"] = json!(rng.random_bool(0.5));
            request["items"] = json!(mode == Mode::Race);
            request["seats"] = json!(if mode.is_solo() { 1 } else { rng.random_range(2..=6) });
            if matches!(mode, Mode::Duel | Mode::Race) && request["seats"] != 2 && rng.random_bool(0.4) {
                request["teams"] = json!(rng.random_range(2..=3));
            }
        }
    }
    let settings = settings(request);
    if Rules::new(settings.clone()).is_ok() { settings } else { random_settings(mode, rng) }
}

fn random_command(table: &Table, seat: SeatNo, rng: &mut ChaCha8Rng) -> Command {
    let snapshot = table.room.snapshot(Some(seat), table.now);
    let held = snapshot.room.seat(seat).and_then(|seat| seat.progress.items.first());
    let legal = snapshot.own_board().and_then(|board| board.links(snapshot.room.settings.edge_paths).choose(rng));
    let other = rng.random_range(0..7);
    let mut tile = || TileId(rng.random_range(0..26));
    let (a, b) = (tile(), tile());
    match (rng.random_range(0..100), legal, held) {
        (0..30, _, Some(&item)) => Command::UseItem { item, target: rng.random_bool(0.3).then_some(other) },
        (0..75, Some([a, b]), _) => Command::Link { a, b },
        (0..50, None, _) => Command::Ready,
        (50..75, None, _) => Command::Resume,
        (75..80, ..) => Command::Link { a, b },
        (80, ..) => [Command::Resign, Command::Leave, Command::Kick { seat: other }].choose(rng).unwrap().clone(),
        _ => [
            Command::Hint,
            Command::Screen { upright: other % 2 == 0 },
            Command::Shuffle,
            Command::Undo,
            Command::Rewind,
            Command::Pause,
            Command::Rematch,
            Command::Unready,
            Command::Start,
            Command::PickTeam { team: other % 3 },
            Command::Admit { player: person(other).id },
            Command::Select { tile: Some(a) },
            Command::AddBot { strength: Strength::Hard },
            Command::UseItem { item: Item::Bomb, target: None },
        ]
        .choose(rng)
        .unwrap()
        .clone(),
    }
}

/// Takes one random step. Returns whether the sockets survived it.
fn step(table: &mut Table, rng: &mut ChaCha8Rng) -> bool {
    // Low seats act most, so that they build combos.
    let seats = table.room.state().settings.seats;
    let seat = rng.random_range(0..seats).min(rng.random_range(0..seats));
    match rng.random_range(0..200) {
        0 => {
            table.restart(rng.random_range(0..100_000));
            return false;
        }
        1..3 => table.wait(rng.random_range(0..45_000)),
        3..7 => table.disconnect(seat),
        7..17 => drop(table.connect(seat)),
        17 => table.wait_elsewhere(seat, rng.random_range(0..45_000)),
        18 => drop(table.connect(seat + seats)),
        19 => {
            table.room.stop_waiting(person(seat + seats).id, table.now);
            table.drive();
        }
        20 if rng.random_bool(0.2) => {
            table.room.erase(person(seat + 1).id, table.now);
            table.drive();
        }
        21..25 => table.set_outage(rng.random_bool(0.4)),
        20..60 => table.wait(rng.random_range(0..2_500)),
        _ => {
            let before = table.room.snapshot(None, table.now);
            let outcome: Result<_, Refusal> = table.command(Some(seat), &random_command(table, seat, rng));
            assert!(outcome.is_ok() || table.room.snapshot(None, table.now) == before, "a refusal changed something");
        }
    }
    true
}

fn check_boards(table: &Table) {
    let Some(game) = table.room.game().filter(|game| game.is_running()) else { return };
    for board in &game.state().boards {
        assert!(!board.is_dead(game.settings().edge_paths));
        assert_eq!(board.clone().settle(game.settings().gravity), []);
    }
}

/// Someone who is there can always act as host, and only those who play have a part in the game.
fn check_seats(table: &Table) {
    let state = table.room.state();
    let has_person_here = state.seats.iter().any(|seat| seat.connected && seat.player.bot.is_none());
    assert!(!has_person_here || state.seat(state.host.unwrap()).is_some_and(|host| !host.absent));
    assert!(state.seats.iter().all(|seat| seat.player.bot.is_some() || !(seat.connected && seat.absent)));
    assert!(
        state.waiting.iter().all(|watcher| state.seat_of(watcher.id).is_none() && !state.removed.contains(watcher))
    );
    if let Some(game) = table.room.game().filter(|game| game.is_running()) {
        assert!(state.seats.iter().all(|seat| game.state().player(seat.number()).is_none() == seat.sitting_out));
        let teams: HashSet<_> = game.state().players.iter().map(|player| player.team).collect();
        assert!(if state.settings.teams.is_some() { teams.len() > 1 } else { teams == [None].into() });
        assert!(
            game.state().players.iter().all(|player| state.seat(player.seat).unwrap().progress.team == player.team)
        );
    }
}

/// No tile goes twice, unless an undo has put it back; and the events alone give the result.
fn check_record(record: &GameRecord) {
    let mut gone = HashSet::new();
    for timed in &record.events {
        match &timed.event {
            GameEvent::Removed(r) => assert!(gone.insert((r.board, r.a)) && gone.insert((r.board, r.b))),
            GameEvent::Rearranged(change) => {
                let returned = change.tiles.iter().filter(|tile| gone.remove(&(change.board, tile.id))).count();
                assert!(returned == 0 || change.cause == Cause::Undo);
            }
            _ => {}
        }
    }
    assert!(record.events.is_sorted_by_key(|timed| timed.at_ms));
    let folded = State::fold(record.settings.mode, &through_json(&record.events)).outcomes(&record.settings, 200);
    assert_eq!(folded, Some(record.standings.iter().map(|standing| standing.outcome.clone()).collect()));
}

fn simulate(mode: Mode, seed: u64) -> Table {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut table = Table::reserved(random_settings(mode, &mut rng), vec![person(0)], seed);
    for seat in 0..table.room.state().settings.seats {
        table.connect(seat);
        table.say(seat, "ready").unwrap();
    }
    // A solo countdown can be called off, so only a game that has begun is sure to be played.
    if seed.is_multiple_of(2) {
        table.wait(3_000);
        assert_eq!(table.phase(), Phase::Playing);
    }
    let mut listeners: Vec<Snapshot> = Vec::new();
    for index in 0..STEPS_PER_ROOM {
        if index % 40 == 0 || listeners.is_empty() {
            listeners.push(through_json(&table.room.snapshot(None, table.now)));
        }
        let heard = table.events.len();
        if !step(&mut table, &mut rng) {
            listeners.clear();
        }
        let events: Vec<_> = table.events[heard..].iter().map(through_json).collect();
        let expected = table.room.snapshot(None, table.now);
        for listener in &mut listeners {
            for event in &events {
                assert_eq!(event.seq, listener.room.seq + 1);
                listener.apply(event);
            }
            listener.elapsed_ms = expected.elapsed_ms;
            assert_eq!(*listener, expected, "seed {seed}");
        }
        check_boards(&table);
        check_seats(&table);
    }
    // Left alone, any game ends, except that one without a running clock has to be played out.
    table.set_outage(false);
    table.wait(3_000);
    let _ = table.say(0, "resume");
    while mode == Mode::Casual && table.phase() == Phase::Playing {
        table.play(0, 1, 0);
    }
    // A rematch that waits only for a host who has gone can still start.
    table.wait(1_200_000);
    if mode == Mode::Classic {
        // It waits for its player for ever.
        let _ = table.say(0, "resign");
    }
    assert!(matches!(table.phase(), Phase::Finished | Phase::Lobby), "seed {seed}");
    table
}

/// Returns the kinds of event and item that came up.
fn simulate_many(mode: Mode) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for table in (0..ROOMS_PER_MODE).map(|seed| simulate(mode, seed)) {
        let started = table.game_events().filter(|event| matches!(event, GameEvent::Started { .. })).count();
        assert_eq!(table.records.iter().filter(|record| !record.gives_up_run()).count(), started);
        table.records.iter().for_each(check_record);
        seen.extend(table.events.iter().filter_map(|broadcast| match &broadcast.event {
            Event::Room(RoomEvent::SeatsChanged { seats, .. }) if seats.iter().any(|seat| seat.sitting_out) => {
                Some("Sat out".into())
            }
            Event::Room(RoomEvent::WatchersChanged { waiting, .. }) if !waiting.is_empty() => Some("Waited".into()),
            Event::Room(RoomEvent::Erased { .. }) => Some("Erased".into()),
            _ => None,
        }));
        seen.extend(table.game_events().filter_map(|event| match event {
            GameEvent::ItemUsed { item, .. } => Some(format!("{item:?} used")),
            GameEvent::Rearranged(change) => Some(format!("{:?}", change.cause)),
            GameEvent::SeatOut { cause, .. } => Some(format!("{cause:?}")),
            _ => None,
        }));
    }
    seen
}

#[test]
fn solo_games_against_the_clock_end_and_every_listener_follows() {
    for mode in [Mode::Timed, Mode::Daily, Mode::Levels, Mode::Classic] {
        assert!(simulate_many(mode).contains("Resigned"));
    }
}

#[test]
fn casual_games_end_and_every_listener_follows() {
    assert!(simulate_many(Mode::Casual).contains("Undo"));
}

#[test]
fn games_on_a_shared_board_end_and_every_listener_follows() {
    for mode in [Mode::Duel, Mode::Coop] {
        let seen = simulate_many(mode);
        for kind in ["DeadBoard", "Sat out", "Waited", "Erased"] {
            assert!(seen.contains(kind), "{kind} in {mode:?}");
        }
    }
}

#[test]
fn races_with_every_item_end_and_every_listener_follows() {
    let seen = simulate_many(Mode::Race);
    assert!(seen.contains("Idle"));
    for item in Item::ALL {
        assert!(seen.contains(&format!("{item:?} used")), "{item:?}");
    }
}
