use lianliankan_shared::Refusal;
use lianliankan_shared::board::Tile;
use lianliankan_shared::game::GameEvent;
use lianliankan_shared::level::Level;
use lianliankan_shared::settings::SettingsRequest;
use serde_json::{Value, json};

use crate::table::Table;

fn refusal(request: Value) -> String {
    serde_json::from_value::<SettingsRequest>(request).unwrap().resolve(None).unwrap_err().to_string()
}

fn find(table: &Table, is_wanted: impl Fn(&Tile) -> bool) -> Tile {
    table.board(0).tiles().find(is_wanted).unwrap()
}

#[test]
fn ice_is_refused_until_a_link_is_made_beside_it_and_undo_brings_it_back_with_the_stones() {
    let mut table = Table::playing(json!({"mode": "casual", "layout": "*??*/.%.."}));
    let deal = table.board(0);
    assert_eq!(table.link(0, 0, 3), Err(Refusal::Iced));
    table.link(0, 1, 2).unwrap();
    let freed = table.board(0);
    assert!(freed.stones().is_empty() && freed.tiles().all(|tile| !tile.ice));
    table.say(0, "undo").unwrap();
    assert_eq!(table.board(0), deal);
}

#[test]
fn a_pick_takes_a_cover_off_for_everyone_and_for_good() {
    let mut table = Table::playing(json!({"mode": "duel", "layout": "@??@"}));
    let covered = find(&table, |tile| tile.cover).id;
    for tile in [json!(covered), Value::Null, json!(covered)] {
        table.send(1, json!({"type": "select", "tile": tile})).unwrap();
    }
    table.restart(0);
    assert_eq!(Vec::from_iter(table.board(0).tiles().map(|tile| tile.cover)), [false, false, false, true]);
    assert_eq!(table.game_events().filter(|event| matches!(event, GameEvent::Uncovered { .. })).count(), 1);
}

#[test]
fn each_clock_adds_five_seconds() {
    let mut table = Table::playing(json!({"mode": "timed", "layout": "++??", "time_limit_ms": 10_000}));
    table.link(0, 0, 1).unwrap();
    table.wait(60_000);
    assert_eq!(table.room.state().ended_at_ms, Some(20_000));
}

#[test]
fn a_game_with_special_tiles_is_not_ranked() {
    let mut table = Table::playing(json!({"mode": "timed", "size": "small", "specials": true}));
    table.play(0, 22, 1_000);
    assert_eq!(json!(table.outcome(0).unranked_reason), "custom_settings");
}

#[test]
fn the_setting_is_refused_where_it_cannot_work() {
    assert!(refusal(json!({"mode": "daily", "specials": true})).starts_with("`specials` cannot be set in `daily`"));
    assert!(refusal(json!({"mode": "duel", "layout": "aabb", "specials": true})).contains("fixed faces"));
    assert!(refusal(json!({"mode": "timed", "relaxed": true})).contains("outside `levels`"));
}

#[test]
fn a_relaxed_level_has_no_clock_and_earns_one_star() {
    let mut table = Table::playing(json!({"mode": "levels", "level": 2, "relaxed": true}));
    for _ in 0..5 {
        table.say(0, "hint").unwrap();
    }
    table.play(0, 12, 80_000);
    assert_eq!((table.outcome(0).stars, table.outcome(0).time_ms), (Some(1), Some(960_000)));
}

#[test]
fn a_solo_board_with_a_gravity_or_a_shape_is_dealt_upright_for_an_upright_screen() {
    let cases = [
        (json!({"mode": "levels", "level": 5}), (6, 8)),
        (json!({"mode": "levels", "level": 18}), (9, 11)),
        (json!({"mode": "casual", "gravity": "down"}), (7, 12)),
        (json!({"mode": "casual", "layout": Level::get(18).unwrap().layout}), (9, 11)),
        (json!({"mode": "timed"}), (12, 7)),
        (json!({"mode": "casual", "gravity": "down", "layout": "????/????"}), (4, 2)),
    ];
    for (request, size) in cases {
        let mut table = Table::lobby(request.clone(), 1);
        let gravity = table.room.state().settings.gravity;
        table.send(0, json!({"type": "screen", "upright": true})).unwrap();
        table.say(0, "ready").unwrap();
        table.wait(3_000);
        table.restart(0);
        let board = table.board(0);
        assert_eq!(
            ((board.width(), board.height()), table.room.state().settings.gravity),
            (size, gravity),
            "{request}"
        );
    }
}
