use lianliankan_shared::board::Gravity;
use lianliankan_shared::game::{Cause, Discrepancy, GameEvent, Run, RunBoard, Unranked, audit_run};
use lianliankan_shared::room::{GameRecord, Room, Timing};
use lianliankan_shared::solver;
use lianliankan_shared::wire::Phase;
use lianliankan_shared::{Ms, Refusal};
use serde_json::{Value, json};

use crate::table::Table;

const DAY_MS: Ms = 24 * 60 * 60 * 1000;

fn start() -> Table {
    Table::playing(json!({"mode": "classic"}))
}

fn run(table: &Table) -> Run {
    table.room.state().run.unwrap()
}

/// With no jam, and `pause_ms` before each link.
fn clear(table: &mut Table, pause_ms: Ms) {
    while table.phase() == Phase::Playing {
        let [a, b] = solver::hint(&table.board(0), table.room.state().settings.physics()).unwrap();
        table.wait(pause_ms);
        table.link(0, a.0, b.0).unwrap();
    }
}

fn next_board(table: &mut Table) {
    table.say(0, "ready").unwrap();
    table.wait(3_000);
}

fn pause_and_resume(table: &mut Table) {
    table.say(0, "pause").unwrap();
    table.say(0, "resume").unwrap();
}

fn audit(records: &[GameRecord]) -> Result<(), Discrepancy> {
    let check = |due, record: &GameRecord| {
        audit_run(
            due,
            RunBoard { settings: &record.settings, events: record.replay(), outcome: &record.standings[0].outcome },
        )
    };
    records.iter().try_fold(None, check).map(drop)
}

#[test]
fn time_left_becomes_points_and_aids_carry_over() {
    let mut table = start();
    assert_eq!(run(&table), Run { board: 1, score: 0, lives: 8, over: false });
    table.say(0, "hint").unwrap();
    table.say(0, "shuffle").unwrap();
    clear(&mut table, 4_000);
    let score = 42 * 10 + (360 - 42 * 4) * 10;
    assert_eq!(run(&table), Run { board: 1, score, lives: 8, over: false });
    assert_eq!((table.outcome(0).ranked, table.outcome(0).unranked_reason), (false, None));

    next_board(&mut table);
    table.play(0, 1, 0);
    assert_eq!(run(&table), Run { board: 2, score: score + 10, lives: 8, over: false });
    let settings = &table.room.state().settings;
    assert_eq!((settings.hints, settings.shuffles, settings.gravity), (Some(4), Some(2), Gravity::Down));
}

#[test]
fn each_board_has_another_gravity_and_less_time_and_special_tiles_come_one_at_a_time() {
    let (mut table, mut kinds) = (start(), Vec::new());
    for _ in 0..15 {
        let (board, settings) = (json!(table.board(0)).to_string(), table.room.state().settings.clone());
        kinds.push(Vec::from_iter(["clock", "ice", "stones", "cover"].into_iter().filter(|kind| board.contains(kind))));
        clear(&mut table, 700);
        next_board(&mut table);
        let next = &table.room.state().settings;
        assert!(next.gravity != settings.gravity && next.time_limit_ms < settings.time_limit_ms);
    }
    assert_eq!(
        json!(kinds[..6]),
        json!([[], ["clock"], ["ice"], ["stones"], ["cover"], ["clock", "ice", "stones", "cover"]])
    );
    assert_eq!(audit(&table.records), Ok(()));
}

#[test]
fn each_jam_costs_a_life_and_the_last_ends_the_run() {
    let mut table = start();
    while !run(&table).over {
        if table.phase() == Phase::Finished { next_board(&mut table) } else { table.play(0, 1, 650) }
    }
    let is_jam =
        |event: &&GameEvent| matches!(event, GameEvent::Rearranged(change) if change.cause == Cause::DeadBoard);
    assert_eq!((run(&table).lives, table.game_events().filter(is_jam).count(), table.outcome(0).ranked), (0, 8, true));
    assert_eq!(audit(&table.records), Ok(()));
    next_board(&mut table);
    assert_eq!(run(&table), Run { board: 1, score: 0, lives: 8, over: false });
}

#[test]
fn the_run_is_over_when_the_time_is_and_is_ranked_if_it_has_a_point() {
    for (links, reason) in [(0, Some(Unranked::NotCleared)), (1, None)] {
        let mut table = start();
        table.play(0, links, 1_000);
        table.wait(360_000);
        assert_eq!((run(&table).over, table.outcome(0).unranked_reason), (true, reason));
        assert_eq!(audit(&table.records), Ok(()));
    }
}

#[test]
fn a_run_can_be_given_up_or_left_between_boards() {
    for command in ["resign", "leave"] {
        let mut table = start();
        clear(&mut table, 1_000);
        let before = run(&table);
        table.restart(DAY_MS);
        table.connect(0);
        table.say(0, command).unwrap();
        let [first, again] = &table.records[..] else { panic!("{command}") };
        assert!(first.id == again.id && again.gives_up_run() && again.standings[0].outcome.ranked);
        assert_eq!((run(&table), table.room.is_deserted()), (Run { over: true, ..before }, command == "leave"));
        assert_eq!(audit(&table.records[1..]), Ok(()));
        assert!(matches!(table.say(0, "resign"), Err(Refusal::NotPlaying | Refusal::NotSeated)));
    }
}

#[test]
fn no_absence_ends_a_run_or_unranks_it() {
    let absences: [fn(&mut Table); 3] = [
        |table| table.disconnect(0),
        |table| table.restart(5_000),
        |table| {
            table.set_outage(true);
            table.disconnect(0);
        },
    ];
    for go_away in absences {
        let mut table = start();
        let stay_away = |table: &mut Table| {
            go_away(table);
            table.wait(DAY_MS);
            assert!(table.room.keep_asleep_ms() > Some(30 * DAY_MS) && !run(table).over);
            assert_eq!(table.connect(0), Some(0));
            table.set_outage(false);
        };
        table.play(0, 3, 1_000);
        stay_away(&mut table);
        assert!(table.phase() == Phase::Paused && table.room.snapshot(Some(0), table.now).boards.is_empty());
        assert_eq!(run(&table).score, 36);
        table.say(0, "resume").unwrap();
        clear(&mut table, 1_000);
        stay_away(&mut table);
        table.say(0, "ready").unwrap();
        stay_away(&mut table);
        assert_eq!((table.phase(), run(&table).board), (Phase::Paused, 2));
        table.say(0, "resign").unwrap();
        assert!(table.outcome(0).ranked);
        assert_eq!(audit(&table.records), Ok(()));
    }
}

#[test]
fn a_third_pause_costs_time_however_it_is_made_but_a_restart_never_does() {
    let mut table = start();
    pause_and_resume(&mut table);
    pause_and_resume(&mut table);
    table.restart(0);
    table.connect(0);
    table.say(0, "resume").unwrap();
    assert_eq!(table.progress(0).lost_ms, None);
    pause_and_resume(&mut table);
    table.say(0, "away").unwrap();
    table.say(0, "resume").unwrap();
    table.disconnect(0);
    table.connect(0);
    table.say(0, "resume").unwrap();
    assert_eq!(table.progress(0).lost_ms, Some(15_000));
}

#[test]
fn a_crash_just_as_the_time_runs_out_leaves_a_run_that_passes_the_audit() {
    let mut table = start();
    table.play(0, 1, 1_000);
    let (saved, journal) = (table.room.save(table.now), table.room.game().unwrap().journal().to_vec());
    table.room = Room::restore(saved, journal, DAY_MS, Timing::default(), table.now).unwrap();
    table.connect(0);
    table.say(0, "resume").unwrap();
    table.wait(1);
    assert_eq!((table.records.len(), audit(&table.records)), (1, Ok(())));
}

#[test]
fn a_pause_that_the_clock_cannot_pay_for_shuffles_the_board_instead() {
    let mut table = start();
    table.play(0, 1, 351_000);
    let studied = table.board(0);
    (0..2).for_each(|_| pause_and_resume(&mut table));
    assert_eq!(table.board(0), studied);
    pause_and_resume(&mut table);
    assert_ne!(table.board(0), studied);
    assert_eq!((run(&table).lives, table.progress(0).lost_ms), (8, None));
    table.wait(9_000);
    assert_eq!(audit(&table.records), Ok(()));
}

#[test]
fn one_board_that_is_too_fast_or_looks_scripted_counts_against_the_whole_run() {
    for (pause_ms, too_fast, flagged) in [(100, true, true), (500, false, true), (900, false, false)] {
        let mut table = start();
        clear(&mut table, pause_ms);
        next_board(&mut table);
        table.play(0, 1, 5_000);
        table.say(0, "resign").unwrap();
        assert_eq!((table.outcome(0).ranked, table.room.state().settings.run.unwrap().flagged), (!too_fast, flagged));
    }
}

#[test]
fn the_audit_finds_points_lives_aids_and_time_that_were_not_earned() {
    let mut table = start();
    clear(&mut table, 1_000);
    next_board(&mut table);
    (0..3).for_each(|_| pause_and_resume(&mut table));
    clear(&mut table, 1_000);
    for (pointer, value) in [("/run/score", 99_999), ("/run/lives", 9), ("/hints", 50), ("/time_limit_ms", 999_000)] {
        let (mut records, mut settings) = (table.records.clone(), json!(table.records[1].settings));
        *settings.pointer_mut(pointer).unwrap() = json!(value);
        records[1].settings = serde_json::from_value(settings).unwrap();
        assert_eq!(audit(&records), Err(Discrepancy::Settings), "{pointer}");
    }
    for (field, value) in [("lost_ms", Value::Null), ("bonus_ms", json!(60_000))] {
        let (mut records, mut events) = (table.records.clone(), json!(table.records[1].events));
        let index = events.as_array().unwrap().iter().position(|event| event.get(field).is_some()).unwrap();
        events[index][field] = value;
        records[1].events = serde_json::from_value(events).unwrap();
        assert!(matches!(audit(&records), Err(Discrepancy::Event { index: found, .. }) if found == index), "{field}");
    }
}
