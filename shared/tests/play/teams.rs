//! Sides: how they are filled, and how they win.

use lianliankan_shared::Refusal;
use lianliankan_shared::game::{GameEvent, Item};
use lianliankan_shared::settings::SettingsRequest;
use lianliankan_shared::wire::Phase;
use serde_json::json;

use crate::table::Table;

fn sides(table: &Table) -> Vec<u8> {
    table.room.state().seats.iter().map(|seat| seat.progress.team.unwrap()).collect()
}

fn pick(table: &mut Table, seat: u8, team: u8) -> Result<(), Refusal> {
    table.send(seat, json!({"type": "pick_team", "team": team})).map(drop)
}

#[test]
fn teams_are_two_or_three_sides_of_a_duel_or_a_race() {
    let resolve = |request| serde_json::from_value::<SettingsRequest>(request).unwrap().resolve(None);
    assert_eq!(resolve(json!({"mode": "race", "teams": 3})).unwrap().seats, 6);
    for (request, fault) in [
        (json!({"mode": "duel", "teams": 1}), "`teams` must be from 2 to 3"),
        (json!({"mode": "duel", "teams": 200}), "`teams` must be from 2 to 3"),
        (json!({"mode": "duel", "teams": 3, "seats": 2}), "`seats` must be from 3 to 6"),
        (json!({"mode": "coop", "teams": 2}), "`teams` cannot be set outside"),
    ] {
        assert!(resolve(request).unwrap_err().to_string().contains(fault), "{fault}");
    }
}

#[test]
fn those_who_pick_no_side_keep_the_sides_even_and_so_do_bots() {
    let mut table = Table::lobby(json!({"mode": "duel", "teams": 2}), 3);
    assert_eq!(sides(&table), [0, 1, 0]);
    pick(&mut table, 0, 0).unwrap();
    pick(&mut table, 1, 0).unwrap();
    table.send(0, json!({"type": "add_bot", "strength": "easy"})).unwrap();
    assert_eq!(sides(&table), [0, 0, 1, 1]);
    assert_eq!(pick(&mut table, 2, 2), Err(Refusal::BadTarget));

    table.send(0, json!({"type": "configure", "settings": {"mode": "race", "teams": 2}})).unwrap();
    assert_eq!(sides(&table), [0, 0, 1, 1]);
    table.send(0, json!({"type": "configure", "settings": {"mode": "race", "seats": 4}})).unwrap();
    assert!(table.room.state().seats.iter().all(|seat| seat.progress.team.is_none()));
    assert_eq!(pick(&mut table, 0, 0), Err(Refusal::NotAllowed));
}

#[test]
fn no_game_starts_with_everyone_on_one_side() {
    let mut table = Table::lobby(json!({"mode": "duel", "teams": 2, "seats": 3}), 2);
    for seat in 0..2 {
        pick(&mut table, seat, 1).unwrap();
        table.say(seat, "ready").unwrap();
    }
    assert_eq!(table.say(0, "start"), Err(Refusal::NotReady));
    table.connect(2);
    assert_eq!(pick(&mut table, 2, 1), Err(Refusal::BadTarget));
    table.say(2, "ready").unwrap();
    assert_eq!((table.phase(), sides(&table)), (Phase::Countdown, vec![1, 1, 0]));
    assert_eq!(pick(&mut table, 0, 0), Err(Refusal::WrongPhase));
}

#[test]
fn in_a_duel_a_sides_scores_add_up_even_those_of_a_partner_who_has_left() {
    let mut table = Table::playing(json!({"mode": "duel", "teams": 2, "size": "small"}));
    table.play(0, 7, 4_000);
    table.say(0, "resign").unwrap();
    table.restart(0);
    (1..4).for_each(|seat| assert_eq!(table.connect(seat), Some(seat)));
    table.play(1, 11, 4_000);
    table.play(2, 6, 4_000);
    let lines =
        table.room.state().standings.iter().map(|line| (line.outcome.team, line.outcome.place, line.outcome.score));
    assert_eq!(Vec::from_iter(lines), [(Some(0), 1, 70), (Some(1), 2, 110), (Some(0), 1, 60), (Some(1), 2, 0)]);
    assert!(!table.records[0].rated);
}

#[test]
fn in_a_race_the_first_to_clear_wins_for_their_side_and_the_rest_place_by_their_best() {
    let mut table = Table::playing(json!({"mode": "race", "teams": 3, "size": "small"}));
    table.play(1, 3, 100);
    table.play(4, 3, 100);
    table.play(2, 4, 100);
    table.play(3, 24, 100);
    assert_eq!(table.places(), [1, 3, 2, 1, 3, 2]);
    assert_eq!(table.room.state().seats.iter().map(|seat| seat.wins).collect::<Vec<_>>(), [1, 0, 0, 1, 0, 0]);
}

#[test]
fn a_game_ends_when_one_side_is_left() {
    for mode in ["duel", "race"] {
        let mut table = Table::playing(json!({"mode": mode, "teams": 2}));
        table.play(1, 1, 100);
        table.say(1, "resign").unwrap();
        assert_eq!(table.phase(), Phase::Playing);
        table.say(3, "resign").unwrap();
        assert_eq!(table.places(), [1, 2, 1, 2]);
    }
}

#[test]
fn any_item_aimed_at_a_partner_removes_a_pair_and_none_goes_to_them_unaimed() {
    let (mut on_partner, mut unaimed) = (Vec::new(), Vec::new());
    for seed in 0..12 {
        let mut table = Table::playing(json!({"mode": "race", "teams": 2, "items": true, "size": "large"}));
        table.rng = rand::SeedableRng::seed_from_u64(seed);
        // The partner leads, and rivals have room for obstacles.
        [(2, 10), (1, 6), (3, 6)].into_iter().for_each(|(seat, links)| table.play(seat, links, 0));
        table.play(0, 12, 0);
        let items = table.progress(0).items.clone();
        for &item in &items[..2] {
            let before = table.board(2).tile_count();
            assert_eq!(table.send(0, json!({"type": "use_item", "item": item, "target": 2})), Ok(None));
            let partner = table.progress(2);
            assert_eq!(
                (table.board(2).tile_count(), partner.frozen_until_ms, partner.fogged_until_ms),
                (before - 2, 0, 0)
            );
            on_partner.push(item);
        }
        table.send(0, json!({"type": "use_item", "item": items[2]})).unwrap();
        unaimed.extend(table.game_events().rev().find_map(|event| match event {
            GameEvent::ItemUsed { target, .. } => Some(*target),
            _ => None,
        }));
    }
    assert!(Item::ALL.iter().all(|item| on_partner.contains(item)), "{on_partner:?}");
    assert!(unaimed.contains(&1) && !unaimed.contains(&2), "{unaimed:?}");
}

fn with_bots(request: serde_json::Value, people: u8) -> Table {
    let mut table = Table::lobby(request, people);
    while table.seats().len() < table.room.state().settings.seats.into() {
        table.send(0, json!({"type": "add_bot", "strength": "easy"})).unwrap();
    }
    table
}

#[test]
fn a_side_whose_people_have_all_gone_loses_however_far_ahead_it_is() {
    for (mode, teams) in [("duel", 2), ("duel", 3), ("race", 2), ("race", 3)] {
        for way_out in ["resign", "leave", "disconnect"] {
            let mut table = with_bots(json!({"mode": mode, "teams": teams}), 1);
            table.say(0, "ready").unwrap();
            table.wait(3_000);
            table.play(0, 20, 10);
            if way_out == "disconnect" {
                table.disconnect(0);
                table.wait(30_000);
            } else {
                table.say(0, way_out).unwrap();
            }
            assert_eq!(table.records[0].standings[0].outcome.place, teams, "{mode} of {teams}, {way_out}");
        }
    }
}

#[test]
fn joining_a_friend_moves_a_bot_or_nobody_and_a_person_only_from_a_side_that_is_too_full() {
    let duel = json!({"mode": "duel", "teams": 2});
    for (mut table, expected) in [
        (Table::lobby(duel.clone(), 2), vec![0, 0]),
        (with_bots(duel.clone(), 2), vec![0, 0, 1, 1]),
        (Table::lobby(duel, 4), vec![0, 0, 1, 1]),
        (with_bots(json!({"mode": "race", "teams": 3}), 2), vec![0, 0, 2, 1, 1, 2]),
    ] {
        pick(&mut table, 1, 0).unwrap();
        assert_eq!(sides(&table), expected);
    }
}

#[test]
fn bots_of_one_strength_have_different_names() {
    let table = with_bots(json!({"mode": "duel", "teams": 2}), 1);
    let names = table.room.state().seats[1..].iter().map(|seat| seat.player.name.as_str());
    assert_eq!(Vec::from_iter(names), ["Easy bot", "Easy bot 2", "Easy bot 3"]);
}
