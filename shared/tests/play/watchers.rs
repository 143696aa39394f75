use lianliankan_shared::Refusal;
use lianliankan_shared::room::{Room, Timing};
use lianliankan_shared::wire::{Phase, Player};
use serde_json::json;

use crate::table::{Table, person};

fn lists(table: &Table) -> [Vec<Player>; 2] {
    [table.room.state().waiting.clone(), table.room.state().removed.clone()]
}

#[test]
fn a_removed_player_is_listed_until_the_host_lets_them_back() {
    let mut table = Table::lobby(json!({"mode": "duel", "seats": 3}), 3);
    table.send(0, json!({"type": "kick", "seat": 1})).unwrap();
    assert_eq!(lists(&table), [vec![], vec![person(1)]]);
    let admit = json!({"type": "admit", "player": person(1).id});
    assert_eq!(table.send(2, admit.clone()), Err(Refusal::NotHost));
    table.send(0, admit).unwrap();
    assert_eq!(lists(&table), [vec![person(1)], vec![]]);
    assert_eq!((table.connect(1), lists(&table)), (Some(1), [vec![], vec![]]));
}

#[test]
fn a_room_that_stored_only_ids_still_keeps_the_removed_out() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 2);
    table.send(0, json!({"type": "kick", "seat": 1})).unwrap();
    let mut saved = json!(table.room.save(0));
    saved["state"].as_object_mut().unwrap().retain(|field, _| field != "removed" && field != "takes_newcomers");
    saved["barred"] = json!([person(1).id]);
    table.room = Room::restore(serde_json::from_value(saved).unwrap(), Vec::new(), 0, Timing::default(), 0).unwrap();
    assert_eq!((table.connect(1), table.connect(2)), (None, Some(1)));
}

#[test]
fn a_rematch_leaves_a_waiting_watcher_ten_seconds_to_take_a_seat_that_comes_free() {
    for takes_it in [true, false] {
        let mut table = Table::playing(json!({"mode": "duel", "seats": 3, "layout": "aa"}));
        assert_eq!((table.connect(5), lists(&table)), (None, [vec![person(5)], vec![]]));
        table.play(0, 1, 10);
        table.say(0, "rematch").unwrap();
        table.say(1, "rematch").unwrap();
        table.say(2, "leave").unwrap();
        table.wait(9_999);
        if takes_it {
            assert_eq!(table.connect(5), Some(2));
        }
        table.wait(1);
        assert_eq!(table.phase(), if takes_it { Phase::Finished } else { Phase::Countdown });
    }
}

#[test]
fn an_erased_name_leaves_a_seat_in_play_a_result_and_both_lists() {
    let mut table = Table::lobby(json!({"mode": "duel", "seats": 4}), 4);
    table.send(0, json!({"type": "kick", "seat": 3})).unwrap();
    table.say(1, "ready").unwrap();
    table.say(2, "ready").unwrap();
    table.say(0, "start").unwrap();
    table.wait(3_000);
    table.connect(4);
    for number in [4, 3, 2, 1] {
        table.room.erase(person(number).id, table.now);
        table.drive();
        assert!(!json!(table.room.save(table.now)).to_string().contains(&person(number).name));
    }
    table.room.erase(person(0).id, table.now);
    assert_eq!(table.room.state().standings.iter().map(|standing| &standing.player).collect::<Vec<_>>(), [&None; 3]);
}

#[test]
fn a_rematch_waits_while_a_watcher_changes_sockets_to_take_the_seat() {
    let mut table = Table::lobby(json!({"mode": "duel", "seats": 3, "layout": "aa"}), 2);
    table.say(1, "ready").unwrap();
    table.say(0, "start").unwrap();
    table.wait(3_000);
    assert_eq!(table.connect(5), None);
    table.play(0, 1, 10);
    (0..2).for_each(|seat| drop(table.say(seat, "rematch").unwrap()));
    table.wait(9_900);
    table.room.stop_waiting(person(5).id, table.now);
    table.wait(1_000);
    assert_eq!(table.connect(5), Some(2));
    table.say(2, "rematch").unwrap();
    assert_eq!((table.phase(), table.seats()), (Phase::Countdown, vec![0, 1, 2]));
}

#[test]
fn a_room_shrinks_to_those_who_remain_whichever_seats_they_have() {
    let mut table = Table::lobby(json!({"mode": "race", "seats": 3}), 3);
    table.send(0, json!({"type": "kick", "seat": 1})).unwrap();
    table.send(0, json!({"type": "configure", "settings": {"mode": "race", "seats": 2}})).unwrap();
    assert_eq!(table.connect(4), None);
    [0, 2].into_iter().for_each(|seat| drop(table.say(seat, "ready").unwrap()));
    table.wait(3_000);
    table.play(2, 42, 10);
    assert_eq!((table.seats(), table.places()), (vec![0, 2], vec![2, 1]));
}
