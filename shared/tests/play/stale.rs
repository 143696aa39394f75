use lianliankan_shared::Refusal;
use serde_json::json;

use crate::table::Table;

#[test]
fn being_ready_means_the_settings_that_were_seen() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 2);
    let seen = table.room.state().seq;
    table.send(0, json!({"type": "configure", "settings": {"mode": "race"}})).unwrap();
    table.restart(0);
    assert_eq!(table.send_as_of(seen, 1, json!({"type": "ready"})), Err(Refusal::Stale));
    table.send_as_of(seen, 0, json!({"type": "ready"})).expect("the host knows of their own change");
    table.send_as_of(table.room.state().seq, 1, json!({"type": "ready"})).unwrap();
}

#[test]
fn a_kick_means_the_player_who_was_seen() {
    let mut table = Table::lobby(json!({"mode": "duel", "seats": 3}), 3);
    let seen = table.room.state().seq;
    table.say(1, "leave").unwrap();
    table.connect(7);
    assert_eq!(table.send_as_of(seen, 0, json!({"type": "kick", "seat": 1})), Err(Refusal::Stale));
    table.send_as_of(seen, 0, json!({"type": "kick", "seat": 2})).unwrap();
}

#[test]
fn a_command_from_one_game_is_not_applied_to_the_next() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    let seen = table.room.state().seq;
    table.play(1, 1, 10);
    table.send_as_of(seen, 0, json!({"type": "resign"})).expect("a rival's move outdates nothing");
    table.say(0, "rematch").unwrap();
    table.say(1, "rematch").unwrap();
    assert_eq!(table.send_as_of(seen, 0, json!({"type": "leave"})), Err(Refusal::Stale));
    table.wait(3_000);
    for kind in ["resign", "hint", "leave"] {
        assert_eq!(table.send_as_of(seen, 0, json!({"type": kind})), Err(Refusal::Stale));
    }
}

#[test]
fn only_a_sender_of_seen_is_told_that_the_board_is_still_clearable() {
    let mut table = Table::playing(json!({"mode": "casual", "layout": "aabb"}));
    table.link(0, 0, 1).unwrap();
    assert_eq!(table.send_as_of(table.room.state().seq, 0, json!({"type": "rewind"})), Err(Refusal::StillClearable));
    assert_eq!(table.say(0, "rewind"), Err(Refusal::NothingToUndo));
}
