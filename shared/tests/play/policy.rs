use std::sync::Arc;

use lianliankan_shared::room::{Room, RoomPolicy, Timing};
use lianliankan_shared::settings::Rules;
use serde_json::json;

use crate::table::{Table, person, settings};

/// What a room of three seats, made for two people and then restarted, is seen to do.
fn behaviour(policy: RoomPolicy) -> [bool; 4] {
    let rules = Arc::new(Rules::new(settings(json!({"mode": "duel", "seats": 3}))).unwrap());
    let made_for = |people| {
        let room = Room::new(rules.clone(), Timing::default(), policy, (0..people).map(person).collect(), 0);
        let mut table = Table::around(room, 1);
        table.restart(0);
        table
    };
    let mut lobby = made_for(2);
    let (has_host, is_ready) = (lobby.room.state().host.is_some(), lobby.room.state().seats[0].ready);
    let refuses_a_stranger = lobby.connect(2).is_none();

    let mut full = made_for(3);
    for seat in 0..3 {
        full.say(seat, "ready").unwrap();
        full.connect(seat);
    }
    full.wait(Timing::default().countdown_ms);
    full.say(1, "resign").unwrap();
    full.say(2, "resign").unwrap();
    [has_host, refuses_a_stranger, is_ready, full.records[0].rated]
}

#[test]
fn each_part_of_a_policy_has_its_own_effect_and_outlives_a_restart() {
    for bits in 0..16 {
        let parts = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        let mut policy = RoomPolicy::OPEN;
        [policy.hosted, policy.reserved_seats, policy.ready_at_once, policy.rated] = parts;
        assert_eq!(behaviour(policy), parts);
    }
}

#[test]
fn a_policy_that_the_settings_imply_is_not_stored() {
    for quick_match in [false, true] {
        let mut settings = settings(json!({"mode": "duel"}));
        settings.quick_match = quick_match;
        let saved = Table::reserved(settings, vec![person(0)], 1).room.save(0);
        assert_eq!(json!(saved).get("policy"), None);
    }
}
