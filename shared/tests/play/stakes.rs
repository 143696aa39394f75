use lianliankan_shared::bot::Strength;
use lianliankan_shared::wire::{Phase, Player};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::table::{Table, person};

fn stakes(table: &Table) -> Value {
    let stakes = table.room.state().stakes;
    json!([stakes.counts, stakes.reason])
}

#[test]
fn a_countdown_says_whether_the_run_will_be_ranked() {
    for (request, is_known, expected) in [
        (json!({"mode": "timed"}), false, json!(["ranked", null])),
        (json!({"mode": "timed", "gravity": "down"}), false, json!([null, "custom_settings"])),
        (json!({"mode": "daily"}), true, json!([null, "known_deal"])),
        (json!({"mode": "casual"}), false, json!([null, null])),
    ] {
        let mut table = Table::lobby(request, 1);
        table.room.expect_known_deal(is_known);
        table.say(0, "ready").unwrap();
        assert_eq!((table.phase(), stakes(&table)), (Phase::Countdown, expected));
    }
}

#[test]
fn the_stakes_follow_an_interruption_and_a_pause() {
    let mut table = Table::playing(json!({"mode": "timed"}));
    table.restart(0);
    assert_eq!(stakes(&table), json!([null, "interrupted"]));
    table.say(0, "pause").unwrap();
    assert_eq!(stakes(&table), json!([null, "paused"]));
}

#[test]
fn a_quick_match_says_why_it_is_not_rated() {
    assert_eq!(stakes(&Table::playing(json!({"mode": "duel"}))), json!([null, null]));
    assert_eq!(stakes(&Table::quick_match("duel", Player::bot(Uuid::max(), Strength::Easy))), json!([null, "bot"]));
    let mut table = Table::quick_match("duel", person(1));
    assert_eq!(stakes(&table), json!(["rated", null]));
    table.say(0, "resign").unwrap();
    table.say(0, "rematch").unwrap();
    table.say(1, "rematch").unwrap();
    assert_eq!((table.phase(), stakes(&table)), (Phase::Countdown, json!([null, "rematch"])));
}

#[test]
fn a_quick_match_keeps_its_result_when_the_rival_leaves_a_rematch_unanswered() {
    let mut table = Table::quick_match("duel", person(1));
    table.play(0, 24, 500);
    table.say(0, "rematch").unwrap();
    table.say(1, "leave").unwrap();
    assert_eq!((table.phase(), table.places()), (Phase::Finished, vec![1, 2]));
}

#[test]
fn a_match_without_a_link_is_rated_only_if_someone_walked_out() {
    let mut idle = Table::quick_match("race", person(1));
    idle.wait(30_000);
    let mut closed_tab = Table::quick_match("duel", person(1));
    closed_tab.disconnect(1);
    closed_tab.wait(30_000);
    assert_eq!([idle.records[0].rated, closed_tab.records[0].rated], [false, true]);
}
