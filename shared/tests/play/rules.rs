use lianliankan_shared::Refusal;
use lianliankan_shared::game::{Cause, GameEvent, Unranked};
use lianliankan_shared::level::Level;
use lianliankan_shared::wire::{Command, Phase, Reply};
use serde_json::json;

use crate::table::Table;

fn timed() -> Table {
    Table::playing(json!({"mode": "timed", "size": "small"}))
}

#[test]
fn a_link_is_refused_for_the_first_reason_that_applies() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 1);
    assert_eq!(table.command(None, &Command::Hint), Err(Refusal::NotSeated));
    assert_eq!(table.link(0, 0, 0), Err(Refusal::NotPlaying));

    let mut table = Table::playing(json!({"mode": "duel", "layout": "abbaccdd", "edge_paths": false}));
    table.link(0, 4, 5).unwrap();
    let before = table.room.snapshot(None, 0);
    assert_eq!(table.link(0, 99, 99), Err(Refusal::SameTile));
    assert_eq!(table.link(1, 4, 5), Err(Refusal::Gone));
    assert_eq!(table.link(1, 0, u32::MAX), Err(Refusal::Gone));
    assert_eq!(table.link(1, 0, 2), Err(Refusal::DifferentFaces));
    assert_eq!(table.link(1, 0, 3), Err(Refusal::Blocked { needs_edge: true }));
    assert_eq!(table.room.snapshot(None, 0), before);
}

#[test]
fn a_combo_grows_by_two_up_to_twenty_and_lapses_after_three_seconds() {
    let mut table = timed();
    let mut points = |pause_ms| {
        let before = table.progress(0).score;
        table.play(0, 1, pause_ms);
        table.progress(0).score - before
    };
    assert_eq!([0, 3000, 1, 1, 1, 1, 1, 3001, 1].map(&mut points), [10, 12, 14, 16, 18, 20, 20, 10, 12]);
}

#[test]
fn a_cleared_run_is_ranked_with_its_penalties() {
    let mut table = timed();
    let Ok(Some(Reply::Hint { a, b, .. })) = table.say(0, "hint") else { panic!("no hint") };
    table.link(0, a.0, b.0).unwrap();
    table.say(0, "hint").unwrap();
    table.say(0, "shuffle").unwrap();
    assert_eq!(table.say(0, "hint"), Err(Refusal::NoneLeft));
    assert_eq!(table.say(0, "shuffle"), Err(Refusal::NoneLeft));
    assert_eq!(table.say(0, "undo"), Err(Refusal::NotAllowed));
    table.play(0, 23, 1000);
    let outcome = table.outcome(0);
    assert_eq!((outcome.time_ms, outcome.ranked, outcome.unranked_reason), (Some(58_000), true, None));
}

#[test]
fn an_assisted_run_is_told_why_it_is_unranked() {
    let reason = |mut table: Table, pause_ms| {
        table.play(0, table.board(0).tile_count() / 2, pause_ms);
        assert_eq!(table.outcome(0).ranked, table.outcome(0).unranked_reason.is_none());
        table.outcome(0).unranked_reason
    };
    assert_eq!(reason(timed(), 200), None);
    assert_eq!(reason(timed(), 199), Some(Unranked::TooFast));
    for (field, value, expected) in [
        ("gravity", json!("down"), Some(Unranked::CustomSettings)),
        ("edge_paths", json!(false), Some(Unranked::CustomSettings)),
        ("layout", json!("????"), Some(Unranked::CustomSettings)),
        ("time_limit_ms", json!(500_000), Some(Unranked::CustomSettings)),
        ("time_limit_ms", json!(240_000), None),
    ] {
        assert_eq!(reason(Table::playing(json!({"mode": "timed", field: value})), 500), expected, "{field}");
    }
    let mut paused = timed();
    paused.say(0, "pause").unwrap();
    paused.say(0, "resume").unwrap();
    assert_eq!(reason(paused, 500), Some(Unranked::Paused));
    let mut restarted = timed();
    restarted.restart(5_000);
    assert_eq!(reason(restarted, 500), Some(Unranked::Interrupted));
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_board() {
    let mut table = timed();
    let board = table.board(0);
    table.wait(100_000);
    table.say(0, "pause").unwrap();
    table.wait(500_000);
    let snapshot = table.room.snapshot(Some(0), table.now);
    assert_eq!((snapshot.room.phase, snapshot.boards.len(), snapshot.elapsed_ms), (Phase::Paused, 0, 100_000));
    assert_eq!(table.say(0, "hint"), Err(Refusal::NotPlaying));
    table.say(0, "resume").unwrap();
    assert_eq!(table.board(0), board);
    table.wait(19_999);
    assert_eq!(table.phase(), Phase::Playing);
    table.wait(1);
    assert_eq!((table.outcome(0).time_ms, table.outcome(0).unranked_reason), (None, Some(Unranked::NotCleared)));
}

#[test]
fn a_board_is_judged_dead_only_once_its_tiles_have_fallen() {
    let shuffles = |layout, gravity, a, b| {
        let mut table =
            Table::playing(json!({"mode": "timed", "layout": layout, "gravity": gravity, "edge_paths": false}));
        table.link(0, a, b).unwrap();
        assert_eq!(table.progress(0).penalty_ms, 0);
        assert!(table.any_link(0).is_some());
        table
            .game_events()
            .filter(|e| matches!(e, GameEvent::Rearranged(change) if change.cause == Cause::DeadBoard))
            .count()
    };
    assert_eq!(shuffles("ab/ba/cc", "none", 4, 5), 1);
    // The `b`s would link where they are left, but the fall crosses them with the `a`s.
    assert_eq!(shuffles("a#/b#/cb/ca", "none", 2, 4), 0);
    assert_eq!(shuffles("a#/b#/cb/ca", "down", 2, 4), 1);
}

#[test]
fn fixed_faces_that_are_dead_from_the_start_are_shuffled_alike_for_every_racer() {
    let table = Table::playing(json!({"mode": "race", "layout": "abab/baba", "edge_paths": false}));
    assert!(table.any_link(0).is_some());
    assert_eq!(table.board(0), table.board(1));
}

#[test]
fn a_duel_goes_to_the_higher_score_and_equal_scores_share_a_place() {
    let mut table = Table::playing(json!({"mode": "duel", "seats": 4, "size": "small"}));
    assert_eq!(table.say(0, "shuffle"), Err(Refusal::NotAllowed));
    assert_eq!(table.say(0, "pause"), Err(Refusal::NotAllowed));
    table.play(3, 5, 10);
    table.say(3, "resign").unwrap();
    assert_eq!(table.say(3, "hint"), Err(Refusal::NotPlaying));
    table.play(1, 2, 10);
    table.play(2, 2, 10);
    table.play(0, 1, 10);
    table.wait(120_000);
    assert_eq!(table.places(), [3, 1, 1, 4]);
    assert_eq!(table.outcome(1).unranked_reason, None);
}

#[test]
fn the_last_seat_left_wins_whatever_the_score() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    table.play(0, 3, 10);
    table.say(0, "resign").unwrap();
    assert_eq!(table.places(), [2, 1]);
}

#[test]
fn coop_pools_its_aids_and_goes_on_while_anyone_is_left() {
    let mut table = Table::playing(json!({"mode": "coop", "seats": 3, "size": "small"}));
    table.say(0, "hint").unwrap();
    table.say(1, "shuffle").unwrap();
    table.say(1, "hint").unwrap();
    let [a, b] = table.room.snapshot(Some(2), table.now).hint.unwrap();
    table.link(2, a.0, b.0).unwrap();
    assert_eq!(table.say(2, "hint"), Err(Refusal::NoneLeft));
    assert_eq!(table.say(2, "shuffle"), Err(Refusal::NoneLeft));
    table.say(0, "resign").unwrap();
    table.play(1, 23, 1000);
    assert_eq!(table.places(), [3, 1, 1]);
    assert_eq!([0, 1, 2].map(|seat| table.outcome(seat).time_ms), [None, Some(23_000), Some(23_000)]);
}

#[test]
fn each_link_of_a_level_adds_two_seconds_and_a_win_earns_stars() {
    let level = Level::get(1).unwrap();
    let mut table = Table::playing(json!({"mode": "levels", "level": 1}));
    table.play(0, 2, 0);
    table.wait(u64::from(level.time_limit_ms) + 3_999);
    assert_eq!(table.phase(), Phase::Playing);
    table.wait(1);
    assert_eq!((table.outcome(0).cleared, table.outcome(0).stars), (false, None));

    let mut table = Table::playing(json!({"mode": "levels", "level": 1}));
    table.play(0, level.layout.board().tile_count() / 2, 100);
    assert_eq!(table.outcome(0).stars, Some(3));
}
