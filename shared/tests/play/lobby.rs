use lianliankan_shared::Refusal;
use lianliankan_shared::bot::Strength;
use lianliankan_shared::wire::{Phase, Player};
use serde_json::json;
use uuid::Uuid;

use crate::table::{Table, person};

#[test]
fn no_face_is_shown_until_every_seat_is_ready_and_the_countdown_is_over() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 1);
    table.say(0, "ready").unwrap();
    table.connect(1);
    assert_eq!((table.phase(), table.connect(2)), (Phase::Lobby, None));
    table.say(1, "ready").unwrap();
    table.wait(2_999);
    assert_eq!((table.phase(), table.room.snapshot(None, table.now).boards.len()), (Phase::Countdown, 0));
    assert_eq!(table.game_events().count(), 0);
    table.wait(1);
    assert_eq!(table.board(1).tile_count(), 84);
}

#[test]
fn the_host_starts_early_with_two_or_more_who_are_ready() {
    let mut table = Table::lobby(json!({"mode": "race", "seats": 6}), 1);
    assert_eq!(table.say(0, "start"), Err(Refusal::NotReady));
    table.connect(1);
    table.connect(2);
    table.say(1, "leave").unwrap();
    assert_eq!(table.say(0, "start"), Err(Refusal::NotReady));
    table.say(2, "ready").unwrap();
    assert_eq!(table.say(2, "start"), Err(Refusal::NotHost));
    table.say(0, "start").unwrap();
    table.wait(3_000);
    assert_eq!((table.seats(), table.connect(3)), (vec![0, 2], None));
    table.play(2, 42, 10);
    assert_eq!(table.places(), [2, 1]);
}

#[test]
fn a_removed_player_can_only_watch() {
    let mut table = Table::lobby(json!({"mode": "duel"}), 2);
    assert_eq!(table.send(1, json!({"type": "kick", "seat": 0})), Err(Refusal::NotHost));
    assert_eq!(table.send(0, json!({"type": "kick", "seat": 0})), Err(Refusal::BadTarget));
    table.send(0, json!({"type": "kick", "seat": 1})).unwrap();
    table.restart(0);
    assert_eq!((table.connect(1), table.connect(2)), (None, Some(1)));
}

#[test]
fn new_settings_make_everyone_unready_and_bad_ones_change_nothing() {
    let mut table = Table::lobby(json!({"mode": "duel", "seats": 4}), 3);
    table.say(1, "ready").unwrap();
    let mut configure = |settings| table.send(0, json!({"type": "configure", "settings": settings}));
    for bad in [json!({"mode": "timed"}), json!({"mode": "race"}), json!({"mode": "race", "seats": 3, "layout": "???"})]
    {
        assert!(matches!(configure(bad), Err(Refusal::BadSettings { .. })));
    }
    configure(json!({"mode": "race", "seats": 3, "items": true})).unwrap();
    let state = table.room.state();
    assert_eq!((state.settings.items, state.seats[1].ready, state.seats[2].progress.board), (true, false, 2));
}

#[test]
fn a_rematch_needs_everyone_deals_afresh_and_keeps_a_tally() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    let first_deal = table.board(0);
    assert_eq!(table.say(0, "rematch"), Err(Refusal::WrongPhase));
    table.play(0, 1, 10);
    table.say(1, "resign").unwrap();
    table.say(0, "rematch").unwrap();
    assert_eq!(table.phase(), Phase::Finished);
    table.say(1, "rematch").unwrap();
    table.wait(3_000);
    assert_ne!(table.board(0), first_deal);
    let tally: Vec<_> = table.room.state().seats.iter().map(|seat| (seat.wins, seat.progress.score)).collect();
    assert_eq!(tally, [(1, 0), (0, 0)]);
}

#[test]
fn a_rematch_without_a_rival_returns_to_the_lobby_under_the_next_host() {
    let mut table = Table::playing(json!({"mode": "duel"}));
    table.say(0, "leave").unwrap();
    assert_eq!((table.places(), table.seats(), table.room.state().host), (vec![2, 1], vec![1], Some(1)));
    table.say(1, "rematch").unwrap();
    assert_eq!((table.phase(), table.connect(5)), (Phase::Lobby, Some(0)));
}

#[test]
fn a_bot_takes_a_seat_and_plays_the_board_out() {
    let mut table = Table::lobby(json!({"mode": "duel", "size": "small"}), 1);
    table.send(0, json!({"type": "add_bot", "strength": "hard"})).unwrap();
    assert_eq!(table.send(0, json!({"type": "add_bot", "strength": "easy"})), Err(Refusal::RoomFull));
    table.say(0, "ready").unwrap();
    table.wait(110_000);
    assert_eq!((table.places(), table.outcome(1).cleared), (vec![2, 1], true));
    table.say(0, "leave").unwrap();
    assert!(table.room.is_deserted());
}

#[test]
fn only_the_first_game_of_a_quick_match_between_people_at_a_human_pace_is_rated() {
    let mut table = Table::quick_match("duel", person(1));
    assert_eq!(table.say(0, "start"), Err(Refusal::NotHost));
    table.play(0, 24, 200);
    table.say(0, "rematch").unwrap();
    table.say(1, "rematch").unwrap();
    table.wait(3_000);
    table.play(0, 24, 200);
    assert_eq!(table.records.iter().map(|record| record.rated).collect::<Vec<_>>(), [true, false]);

    let mut too_fast = Table::quick_match("duel", person(1));
    too_fast.play(0, 24, 199);
    assert!(!too_fast.records[0].rated);

    let mut against_a_bot = Table::quick_match("duel", Player::bot(Uuid::max(), Strength::Easy));
    against_a_bot.say(0, "resign").unwrap();
    assert!(!against_a_bot.records[0].rated);

    let mut walked_out = Table::quick_match("duel", person(1));
    walked_out.say(1, "leave").unwrap();
    assert_eq!((walked_out.records[0].rated, walked_out.places()), (true, vec![1, 2]));
}
