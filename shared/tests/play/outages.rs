//! The service's own trouble costs a player nothing.

use lianliankan_shared::game::{Exit, Unranked};
use lianliankan_shared::wire::{Phase, Uncounted};
use serde_json::json;

use crate::table::{Table, person};

/// A rated game in which seat 0 leads, and has been cut off at 2 s.
fn leader_cut_off(mode: &str) -> Table {
    let mut table = Table::quick_match(mode, person(1));
    table.play(0, 2, 1_000);
    table.set_outage(true);
    table.disconnect(0);
    table
}

fn elapsed_ms(table: &Table) -> u64 {
    table.room.snapshot(None, table.now).elapsed_ms
}

#[test]
fn the_seat_and_every_clock_wait_and_the_game_is_still_rated() {
    for mode in ["duel", "race"] {
        let mut table = leader_cut_off(mode);
        table.wait(110_000);
        assert!(table.room.state().halted && elapsed_ms(&table) == 2_000);
        table.connect(0);
        table.play(0, 22, 1_000);
        assert_eq!((table.places(), table.records[0].rated), (vec![1, 2], true));
        assert_eq!(table.room.state().ended_at_ms, Some(24_000));
    }
}

#[test]
fn nothing_waits_while_everyone_is_there() {
    let mut table = Table::quick_match("duel", person(1));
    table.set_outage(true);
    table.play(0, 24, 1_000);
    assert!(table.records[0].rated && table.room.state().ended_at_ms == Some(24_000));
}

#[test]
fn after_the_outage_a_hold_runs_on_from_where_it_stood() {
    let mut table = Table::quick_match("duel", person(1));
    table.disconnect(0);
    table.wait(10_000);
    table.set_outage(true);
    table.wait(100_000);
    table.set_outage(false);
    table.wait(19_999);
    assert_eq!(table.progress(0).out, None);
    table.wait(1);
    assert_eq!((table.outcome(0).out, table.records[0].rated), (Some(Exit::Resigned), true));
}

#[test]
fn a_game_that_ends_or_is_played_on_without_the_player_is_unrated_and_says_so() {
    let endings: [fn(&mut Table); 3] = [
        |table| table.wait(120_000),
        |table| drop(table.say(1, "resign")),
        |table| {
            table.play(1, 4, 1_000);
            table.restart(0);
            table.connect(0);
            table.connect(1);
            table.play(1, 18, 1_000);
        },
    ];
    for ending in endings {
        let mut table = leader_cut_off("duel");
        ending(&mut table);
        assert_eq!((table.phase(), table.records[0].rated, table.outcome(0).out), (Phase::Finished, false, None));
        assert_eq!(table.room.state().stakes.reason, Some(Uncounted::Unranked(Unranked::Interrupted)));
    }
}

#[test]
fn a_run_waits_for_ever_and_stays_ranked_unless_its_board_could_be_studied() {
    for (away_ms, reason) in [(10_000, None), (3_600_000, Some(Unranked::Interrupted))] {
        let mut table = Table::playing(json!({"mode": "timed", "size": "small"}));
        table.set_outage(true);
        table.disconnect(0);
        table.wait(away_ms);
        table.connect(0);
        table.play(0, 24, 1_000);
        assert_eq!((table.outcome(0).time_ms, table.outcome(0).unranked_reason), (Some(24_000), reason));
    }
}

#[test]
fn a_seat_in_a_lobby_waits_too() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 2);
    table.set_outage(true);
    table.disconnect(1);
    table.wait(3_600_000);
    table.set_outage(false);
    table.wait(29_999);
    assert_eq!(table.seats(), [0, 1]);
    table.wait(1);
    assert_eq!(table.seats(), [0]);
}
