use lianliankan_shared::game::Exit;
use lianliankan_shared::room::{Room, Timing};
use lianliankan_shared::wire::Phase;
use serde_json::json;

use crate::table::Table;

const MINUTE: u64 = 60_000;

#[test]
fn a_lobby_keeps_a_guests_seat_for_thirty_seconds_and_the_hosts_for_thirty_minutes() {
    let mut table = Table::lobby(json!({"mode": "duel", "seats": 3}), 3);
    table.disconnect(0);
    table.disconnect(1);
    table.wait(30_000);
    assert_eq!(table.seats(), [0, 2]);
    table.wait(30 * MINUTE - 30_001);
    assert_eq!((table.seats(), table.room.state().host), (vec![0, 2], Some(2)), "seat 2 stands in");
    table.wait(1);
    assert_eq!((table.seats(), table.room.state().host), (vec![2], Some(2)));
    table.disconnect(2);
    table.wait(30 * MINUTE);
    assert!(table.room.is_deserted());
}

#[test]
fn a_game_waits_for_a_ready_host_who_went_to_send_the_link() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 1);
    table.say(0, "ready").unwrap();
    table.disconnect(0);
    table.connect(1);
    table.say(1, "ready").unwrap();
    table.wait(5 * MINUTE);
    assert_eq!(table.phase(), Phase::Lobby);
    assert_eq!((table.connect(0), table.phase()), (Some(0), Phase::Countdown));
}

#[test]
fn a_disconnected_seat_is_kept_for_thirty_seconds_and_then_resigns() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    table.play(1, 1, 0);
    table.disconnect(1);
    table.wait(29_999);
    assert_eq!(table.connect(1), Some(1));
    table.disconnect(1);
    table.wait(29_999);
    assert_eq!(table.phase(), Phase::Playing);
    table.wait(1);
    assert_eq!((table.places(), table.outcome(1).out), (vec![1, 2], Some(Exit::Resigned)));
}

#[test]
fn a_disconnection_does_not_stop_a_solo_clock() {
    let mut table = Table::playing(json!({"mode": "timed", "size": "small"}));
    table.disconnect(0);
    assert_eq!(table.room.keep_asleep_ms(), None);
    table.wait(119_999);
    assert_eq!(table.phase(), Phase::Playing);
    table.wait(1);
    assert_eq!((table.phase(), table.outcome(0).out), (Phase::Finished, None));
}

#[test]
fn after_a_restart_the_downtime_is_free_and_holds_start_afresh() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    table.play(0, 2, 1_000);
    table.disconnect(1);
    table.wait(20_000);
    let board = table.board(0);
    table.restart(60 * MINUTE);
    assert_eq!(table.room.snapshot(None, table.now).elapsed_ms, 22_000);
    assert_eq!((table.board(0), table.progress(0).score), (board, 22));
    table.wait(29_999);
    assert_eq!(table.phase(), Phase::Playing);
    table.wait(1);
    assert_eq!(table.places(), [1, 1], "neither came back, so neither wins");
}

#[test]
fn moves_and_time_since_the_last_save_are_restored() {
    let mut table = Table::playing(json!({"mode": "timed"}));
    let saved = table.room.save(table.now);
    table.play(0, 3, 1_000);
    let journal = table.room.game().unwrap().journal().to_vec();
    let restored = Room::restore(saved, journal, 50_000, Timing::default(), 7).unwrap().snapshot(Some(0), 7);
    assert_eq!((restored.elapsed_ms, &restored.room.seats[0].progress), (50_000, table.progress(0)));
}
