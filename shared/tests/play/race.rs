use lianliankan_shared::board::{Cell, Pos};
use lianliankan_shared::game::{Exit, GameEvent, Item};
use lianliankan_shared::wire::{Phase, Reply};
use lianliankan_shared::{Refusal, SeatNo};
use serde_json::{Value, json};

use crate::table::{Table, person, settings};

fn race(seats: SeatNo) -> Table {
    Table::playing(json!({"mode": "race", "seats": seats, "size": "small"}))
}

/// A race of three, at game time 0, in which seat 0 has made eight links and holds `items`.
fn holding(items: &[Item], layout: Option<&str>) -> Table {
    let request = json!({"mode": "race", "seats": 3, "items": true, "layout": layout});
    let tables = (0..).map(|seed| {
        let mut table = Table::reserved(settings(request.clone()), vec![person(0)], seed);
        for seat in 0..3 {
            table.connect(seat);
            table.say(seat, "ready").unwrap();
        }
        table.wait(3_000);
        table.play(0, 8, 0);
        table
    });
    tables.take(1_000).find(|table| table.progress(0).items.starts_with(items)).unwrap()
}

fn use_item(table: &mut Table, item: Item, target: Value) -> Result<Option<Reply>, Refusal> {
    table.send(0, json!({"type": "use_item", "item": item, "target": target}))
}

#[test]
fn the_first_to_clear_wins_and_the_rest_place_by_tiles_left() {
    let mut table = race(3);
    assert_eq!(table.board(0), table.board(2));
    table.play(0, 2, 10);
    table.play(2, 5, 10);
    table.play(1, 24, 10);
    assert_eq!(table.places(), [3, 1, 2]);
    assert_eq!([0, 1, 2].map(|seat| table.outcome(seat).cleared), [false, true, false]);
}

#[test]
fn thirty_seconds_without_a_link_is_out_and_the_last_one_in_wins() {
    let mut table = race(3);
    table.play(0, 10, 0);
    table.play(1, 1, 29_999);
    table.play(2, 1, 0);
    table.play(2, 1, 1);
    assert_eq!((table.progress(0).out, table.phase()), (Some(Exit::Idle), Phase::Playing));
    table.wait(29_999);
    assert_eq!(table.places(), [2, 3, 1]);
}

#[test]
fn seats_that_idle_out_together_share_a_place() {
    let mut table = race(2);
    table.wait(30_000);
    assert_eq!(table.places(), [1, 1]);
    assert_eq!(table.room.state().seats.iter().map(|seat| seat.wins).sum::<u32>(), 0);
}

#[test]
fn every_fourth_link_of_a_combo_earns_an_item_up_to_three() {
    let mut table = Table::playing(json!({"mode": "race", "items": true}));
    let mut held_after = |links, pause_ms| {
        table.play(0, links, pause_ms);
        table.progress(0).items.len()
    };
    assert_eq!([held_after(5, 3_001), held_after(2, 10), held_after(1, 10), held_after(12, 10)], [0, 0, 1, 3]);

    let mut plain = race(2);
    plain.play(0, 8, 10);
    assert_eq!(plain.progress(0).items, []);
    assert_eq!(use_item(&mut plain, Item::Fog, Value::Null), Err(Refusal::NotAllowed));
}

#[test]
fn a_frozen_seat_cannot_move_and_is_not_idle_meanwhile() {
    let mut table = holding(&[Item::Freeze, Item::Freeze], None);
    table.wait(28_000);
    table.play(0, 1, 0);
    table.play(2, 1, 0);
    use_item(&mut table, Item::Freeze, json!(1)).unwrap();
    table.wait(1_000);
    use_item(&mut table, Item::Freeze, json!(1)).unwrap();
    assert_eq!(use_item(&mut table, Item::Freeze, json!(1)), Err(Refusal::NoneLeft));
    table.wait(2_999);
    assert_eq!(table.link(1, 0, 0), Err(Refusal::Frozen));
    assert_eq!(table.progress(1).idle_at_ms, Some(34_000));
    table.play(1, 1, 1);
}

#[test]
fn a_hostile_item_goes_to_the_leading_rival_unless_aimed() {
    let mut table = holding(&[Item::Fog], None);
    table.play(2, 1, 0);
    assert_eq!(use_item(&mut table, Item::Fog, json!(0)), Err(Refusal::BadTarget));
    assert_eq!(use_item(&mut table, Item::Fog, json!(5)), Err(Refusal::BadTarget));
    use_item(&mut table, Item::Fog, Value::Null).unwrap();
    assert!(
        table
            .game_events()
            .any(|event| matches!(event, GameEvent::ItemUsed { seat: 0, item: Item::Fog, target: 2, .. }))
    );
    assert_eq!(table.progress(2).fogged_until_ms, 3_000);
}

#[test]
fn helpful_items_cost_no_hint_or_shuffle() {
    let mut table = holding(&[Item::Compass, Item::Shuffle], None);
    let Ok(Some(Reply::Hint { a, b, .. })) = use_item(&mut table, Item::Compass, Value::Null) else {
        panic!("no hint")
    };
    table.link(0, a.0, b.0).unwrap();
    let before = table.board(0);
    use_item(&mut table, Item::Shuffle, Value::Null).unwrap();
    assert_ne!(table.board(0), before);
    assert_eq!((table.progress(0).hints_used, table.progress(0).shuffles_used), (0, 0));
}

#[test]
fn a_bomb_removes_a_pair_and_can_win_the_race() {
    let mut table = holding(&[Item::Bomb], Some("??????/??????/??????"));
    use_item(&mut table, Item::Bomb, Value::Null).unwrap();
    assert_eq!(table.places(), [1, 2, 2]);
}

#[test]
fn a_mirror_flips_the_tiles_and_leaves_the_walls() {
    let mut table = holding(&[Item::Mirror], Some("???????./#??????./???????."));
    let before = table.board(1);
    use_item(&mut table, Item::Mirror, json!(1)).unwrap();
    let after = table.board(1);
    assert_eq!(after.cell(Pos::new(0, 0)), Some(Cell::Empty));
    assert_eq!(after.cell(Pos::new(7, 0)), before.cell(Pos::new(0, 0)));
    assert_eq!(after.cell(Pos::new(0, 1)), Some(Cell::Wall));
    assert_eq!(after.cell(Pos::new(7, 1)), before.cell(Pos::new(1, 1)));
}

#[test]
fn an_obstacle_adds_two_new_pairs_and_is_kept_if_they_do_not_fit() {
    let mut table = holding(&[Item::Obstacle], None);
    table.play(1, 1, 0);
    assert_eq!(use_item(&mut table, Item::Obstacle, json!(1)), Err(Refusal::BoardFull));
    table.play(1, 1, 0);
    use_item(&mut table, Item::Obstacle, json!(1)).unwrap();
    assert_eq!(table.board(1).tiles().skip(80).map(|tile| tile.id.0).collect::<Vec<_>>(), [84, 85, 86, 87]);
    table.play(1, 42, 0);
    assert!(table.outcome(1).cleared);
}
