use lianliankan_shared::Refusal;
use lianliankan_shared::game::Exit;
use lianliankan_shared::room::Need;
use lianliankan_shared::wire::Phase;
use serde_json::json;

use crate::table::{Table, person};

/// A duel of three, on its result, which `winner` won.
fn won_by(winner: u8) -> Table {
    let mut table = Table::playing(json!({"mode": "duel", "seats": 3, "size": "small"}));
    table.play(winner, 24, 10);
    table
}

#[test]
fn someone_elsewhere_on_the_site_keeps_seat_and_wins_and_holds_up_the_rematch() {
    let mut table = won_by(2);
    table.disconnect(2);
    table.say(0, "rematch").unwrap();
    table.say(1, "rematch").unwrap();
    table.wait_elsewhere(2, 120_000);
    let status = table.room.held_seat(person(2).id, table.now).unwrap();
    assert_eq!((status.phase, status.hold_left_ms, status.others_ready), (Phase::Finished, Some(30_000), true));
    assert_eq!(table.room.state().seats[2].wins, 1);
    table.wait(30_000);
    assert_eq!((table.phase(), table.seats()), (Phase::Countdown, vec![0, 1]));
}

#[test]
fn being_elsewhere_does_not_hold_a_seat_during_a_game_and_the_result_says_why_it_resigned() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    table.disconnect(1);
    table.wait_elsewhere(1, 25_000);
    let status = table.room.held_seat(person(1).id, table.now).unwrap();
    assert_eq!((status.hold_left_ms, status.clock_left_ms, status.tiles_left), (Some(5_000), Some(215_000), Some(84)));
    table.wait(5_000);
    assert_eq!((table.outcome(1).out, table.outcome(1).disconnected), (Some(Exit::Resigned), true));

    let mut table = Table::playing(json!({"mode": "duel"}));
    table.say(1, "resign").unwrap();
    assert_eq!(json!(table.outcome(1)).get("disconnected"), None);
}

#[test]
fn those_present_play_without_an_absent_host_who_keeps_the_seat_and_gets_the_room_back() {
    let mut table = Table::lobby(json!({"mode": "race", "seats": 3, "size": "small"}), 3);
    table.disconnect(0);
    table.say(2, "ready").unwrap();
    table.wait(29_999);
    assert_eq!(table.say(1, "start"), Err(Refusal::NotHost));
    table.wait(1);
    assert_eq!(table.send(1, json!({"type": "kick", "seat": 0})), Err(Refusal::BadTarget));
    table.say(1, "start").unwrap();
    table.wait(3_000);
    table.restart(0);
    for seat in [1, 2, 0] {
        assert_eq!(table.connect(seat), Some(seat));
    }
    assert_eq!((table.room.state().host, table.link(0, 0, 1)), (Some(0), Err(Refusal::NotPlaying)));
    table.play(1, 24, 10);
    assert_eq!((table.places(), table.seats()), (vec![1, 2], vec![0, 1, 2]));
}

#[test]
fn a_rematch_starts_without_a_host_who_has_gone_from_the_site() {
    let mut table = won_by(0);
    table.disconnect(0);
    table.say(1, "rematch").unwrap();
    table.say(2, "rematch").unwrap();
    table.wait(33_000);
    let host = &table.room.state().seats[0];
    assert_eq!((table.phase(), host.sitting_out, host.wins), (Phase::Playing, true, 1));
}

#[test]
fn a_game_ends_once_only_bots_are_in_it() {
    let mut table = Table::lobby(json!({"mode": "race", "seats": 3}), 1);
    for _ in 0..2 {
        table.send(0, json!({"type": "add_bot", "strength": "easy"})).unwrap();
    }
    table.say(0, "ready").unwrap();
    table.wait(33_000);
    assert_eq!((table.phase(), table.room.state().ended_at_ms), (Phase::Finished, Some(30_000)));
}

#[test]
fn a_solo_countdown_is_called_off_by_going_away_in_any_way() {
    let ways: [fn(&mut Table); 4] = [
        |table| table.disconnect(0),
        |table| table.restart(0),
        |table| drop(table.say(0, "unready").unwrap()),
        |table| drop(table.say(0, "leave").unwrap()),
    ];
    for go_away in ways {
        let mut table = Table::lobby(json!({"mode": "daily"}), 1);
        table.say(0, "ready").unwrap();
        table.wait(2_999);
        go_away(&mut table);
        table.wait(10_000);
        assert_eq!((table.phase(), table.game_events().count()), (Phase::Lobby, 0));
    }
}

#[test]
fn a_deal_that_is_being_made_is_not_wanted_by_a_player_who_has_gone() {
    let mut table = Table::lobby(json!({"mode": "daily"}), 1);
    table.say(0, "ready").unwrap();
    table.now = 3_000;
    assert!(matches!(table.room.take_need(table.now), Some(Need::Deal(_))));
    table.disconnect(0);
    assert!(!table.room.wants_deal(table.now));
    table.connect(0);
    table.say(0, "ready").unwrap();
    table.wait(3_000);
    assert_eq!(table.phase(), Phase::Countdown, "the next deal waits until the last has been taken back");
    table.room.cancel_deal();
    table.wait(0);
    assert_eq!(table.phase(), Phase::Playing);
}
