use lianliankan_shared::Refusal;
use lianliankan_shared::board::Gravity;
use lianliankan_shared::game::{Clearability, GameEvent};
use lianliankan_shared::wire::{Phase, Reply};
use serde_json::json;

use crate::table::Table;

/// Linking tiles 0 and 1 leaves `baba`, which cannot be cleared. Below the wall are three harmless pairs.
fn trap() -> Table {
    Table::playing(json!({"mode": "casual", "layout": "aa##/baba/####/ccdd/ee..", "edge_paths": false}))
}

fn verdict(table: &mut Table) -> Clearability {
    let Ok(Some(Reply::Checked { verdict, .. })) = table.say(0, "check") else { panic!("no verdict") };
    verdict
}

#[test]
fn undo_retraces_a_whole_game_exactly_under_every_gravity_and_across_shuffles() {
    for gravity in Gravity::ALL {
        let mut table =
            Table::playing(json!({"mode": "casual", "size": "small", "gravity": gravity, "edge_paths": false}));
        let mut positions = Vec::new();
        for step in 0..26 {
            positions.push((table.board(0), table.progress(0).score));
            if step % 8 == 7 { drop(table.say(0, "shuffle").unwrap()) } else { table.play(0, 1, 500) }
        }
        table.restart(1_000);
        while let Some(position) = positions.pop() {
            table.say(0, "undo").unwrap();
            assert_eq!((table.board(0), table.progress(0).score), position, "{gravity:?}");
        }
        assert_eq!(table.say(0, "undo"), Err(Refusal::NothingToUndo));
    }
}

#[test]
fn undoing_a_link_also_undoes_the_shuffle_that_it_caused() {
    let mut table = Table::playing(json!({"mode": "casual", "layout": "ab/ba/cc", "edge_paths": false}));
    let before = table.board(0);
    table.link(0, 4, 5).unwrap();
    table.say(0, "undo").unwrap();
    assert_eq!(table.board(0), before);
}

#[test]
fn a_player_can_find_that_the_board_is_lost_and_go_back_to_where_it_was_not() {
    let mut table = trap();
    table.link(0, 6, 7).unwrap();
    assert_eq!(verdict(&mut table), Clearability::Clearable);
    assert_eq!(table.say(0, "rewind"), Err(Refusal::NothingToUndo));
    let last_clearable = table.board(0);
    table.link(0, 0, 1).unwrap();
    table.link(0, 8, 9).unwrap();
    assert_eq!(verdict(&mut table), Clearability::NotClearable);
    table.say(0, "rewind").unwrap();
    assert_eq!((table.board(0), table.progress(0).score), (last_clearable, 10));
}

#[test]
fn following_hints_avoids_the_trap() {
    let mut table = trap();
    while let Ok(Some(Reply::Hint { a, b, .. })) = table.say(0, "hint") {
        table.link(0, a.0, b.0).unwrap();
    }
    assert!(table.outcome(0).cleared);
    assert!(!table.game_events().any(|event| matches!(event, GameEvent::Rearranged(_))));
}

#[test]
fn a_casual_game_has_no_clock_and_waits_for_its_player() {
    let mut table = Table::playing(json!({"mode": "casual"}));
    table.disconnect(0);
    assert_eq!(table.room.deadline(), None);
    assert!(table.room.keep_asleep_ms().unwrap() > 7 * 24 * 3_600_000);
    table.restart(5 * 24 * 3_600_000);
    assert_eq!((table.connect(1), table.connect(0), table.phase()), (None, Some(0), Phase::Playing));
}

#[test]
fn endless_shuffling_fills_the_journal_but_the_game_can_still_be_finished() {
    let mut table = Table::playing(json!({"mode": "casual", "layout": "????"}));
    let shuffles = (0..100_000).take_while(|_| table.say(0, "shuffle").is_ok()).count();
    assert!(shuffles > 10_000);
    assert_eq!(table.say(0, "undo"), Err(Refusal::GameTooLong));
    table.play(0, 2, 0);
    assert!(table.outcome(0).cleared);
}

#[test]
fn time_with_the_board_off_screen_is_no_stall() {
    for mode in ["casual", "timed"] {
        let mut table = Table::playing(json!({"mode": mode, "layout": "aabbccddee"}));
        table.play(0, 1, 500);
        table.disconnect(0);
        table.wait(30_000);
        table.connect(0);
        table.play(0, 1, 500);
        table.say(0, "away").unwrap();
        table.wait(30_000);
        table.say(0, "back").unwrap();
        table.play(0, 1, 500);
        table.play(0, 1, 12_000);
        table.play(0, 1, 500);
        let record = &table.records[0];
        let review = lianliankan_shared::review::review(&record.settings, &record.events);
        let waits = review.seats[0].links.iter().map(|link| link.wait_ms);
        assert_eq!(Vec::from_iter(waits), [500, 500, 500, 12_000, 500], "{mode}");
    }
}

#[test]
fn a_refusal_says_when_only_the_edge_would_join_a_pair() {
    let mut table = Table::playing(json!({"mode": "casual", "layout": "abab/cddc", "edge_paths": false}));
    assert_eq!(table.link(0, 0, 2), Err(Refusal::Blocked { needs_edge: true }));
}
