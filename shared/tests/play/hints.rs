use lianliankan_shared::board::Pair;
use lianliankan_shared::wire::Reply;
use serde_json::json;

use crate::table::Table;

fn ask(table: &mut Table) -> Pair {
    let Ok(Some(Reply::Hint { a, b, .. })) = table.say(0, "hint") else { panic!("no hint") };
    [a, b]
}

fn shown(table: &Table, seat: u8) -> Option<Pair> {
    table.room.snapshot(Some(seat), table.now).hint
}

#[test]
fn a_hint_outlives_a_pause_and_a_restart_and_is_charged_once() {
    let mut table = Table::playing(json!({"mode": "timed"}));
    let pair = ask(&mut table);
    table.say(0, "pause").unwrap();
    table.restart(0);
    assert!(matches!(table.say(0, "resume"), Ok(Some(Reply::Hint { a, b, .. })) if [a, b] == pair));
    assert_eq!((shown(&table, 0), table.progress(0).hints_used), (Some(pair), 1));
    table.say(0, "shuffle").unwrap();
    assert_eq!(shown(&table, 0), None);
}

#[test]
fn a_hint_is_its_seats_alone_and_stands_until_a_tile_of_it_goes() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    let pair = ask(&mut table);
    let mut listener = table.room.snapshot(Some(0), table.now);
    let other = table.board(1).links(true).find(|other| !other.iter().any(|tile| pair.contains(tile))).unwrap();
    for ([a, b], left) in [(other, Some(pair)), (pair, None)] {
        let heard = table.events.len();
        table.link(1, a.0, b.0).unwrap();
        table.events[heard..].iter().for_each(|event| listener.apply(event));
        assert_eq!([shown(&table, 0), listener.hint, shown(&table, 1)], [left, left, None]);
    }
}

#[test]
fn a_coop_hint_is_shown_to_every_partner_and_paid_for_once() {
    let mut table = Table::playing(json!({"mode": "coop"}));
    let (mut partner, heard) = (table.room.snapshot(Some(1), table.now), table.events.len());
    let [a, b] = ask(&mut table);
    table.events[heard..].iter().for_each(|event| partner.apply(event));
    assert_eq!([partner.hint, shown(&table, 1)], [Some([a, b]); 2]);
    assert_eq!(table.say(1, "hint"), Ok(Some(Reply::Hint { a, b })));
    assert_eq!([table.progress(0).hints_used, table.progress(1).hints_used], [1, 0]);
}
