//! Games with a tile set.

use std::collections::BTreeSet;
use std::sync::Arc;

use lianliankan_shared::Refusal;
use lianliankan_shared::board::{Board, Gravity, Side, Tile};
use lianliankan_shared::game::{GameEvent, Item};
use lianliankan_shared::set::{Content, Deck, SetKind, SetPair, SetVersion};
use lianliankan_shared::settings::{Rules, Settings, SettingsError, SettingsRequest};
use lianliankan_shared::solver::{Verdict, solve};
use lianliankan_shared::wire::Phase;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::table::{Table, person};

fn pair(a: impl ToString, b: impl ToString) -> SetPair {
    SetPair { a: Content::Text(a.to_string()), b: Some(Content::Text(b.to_string())) }
}

fn words(count: usize) -> Vec<SetPair> {
    (0..count).map(|number| pair(format!("word {number}"), format!("meaning {number}"))).collect()
}

fn resolve(request: Value, pairs: &[SetPair]) -> Result<Settings, SettingsError> {
    let version = SetVersion {
        id: Uuid::max(),
        kind: SetKind::of(pairs),
        total: pairs.len() as u32,
        has_images: false,
        approved: false,
        seed: 7,
    };
    let request: SettingsRequest = serde_json::from_value(request).unwrap();
    SettingsRequest { set: Some(Uuid::nil()), set_version: Some(version), ..request }.resolve(None)
}

fn playing(request: Value, pairs: Vec<SetPair>) -> Table {
    let settings = resolve(request, &pairs).unwrap();
    let seats = 0..settings.seats;
    let mut table = Table::reserved(settings, seats.clone().map(person).collect(), 1);
    table.deck = Some(Arc::new(Deck::new(pairs)));
    for seat in seats {
        table.connect(seat);
        table.say(seat, "ready").unwrap();
    }
    table.wait(3_000);
    table
}

/// Side `a` of face 0, and this side of face 1.
fn mismatch(board: &Board, side: Side) -> [u32; 2] {
    let find = |face, side| board.tiles().find(|tile| (tile.face.0, tile.side) == (face, Some(side))).unwrap().id.0;
    [find(0, Side::A), find(1, side)]
}

#[test]
fn every_board_of_words_can_be_cleared_and_half_of_its_pairs_link_at_the_start() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (size, most) in [("small", 6), ("medium", 9), ("large", 12)] {
        for (total, gravity, edge_paths) in [
            (1, Gravity::None, true),
            (5, Gravity::None, true),
            (40, Gravity::None, true),
            (40, Gravity::None, false),
            (40, Gravity::Down, true),
            (40, Gravity::Inward, false),
        ] {
            let request = json!({"mode": "timed", "size": size, "gravity": gravity, "edge_paths": edge_paths});
            let (rules, deck) =
                (Rules::new(resolve(request, &words(total)).unwrap()).unwrap(), Deck::new(words(total)));
            let (pairs, mut open) = (total.min(most), 0);
            for turn in 0..40 {
                let board = rules.deal(&rules.settings.faces(&deck, turn).faces, &mut rng);
                let tiles = BTreeSet::from_iter(board.tiles().map(|tile| (tile.face, tile.side == Some(Side::A))));
                assert_eq!((board.tile_count(), tiles.len()), (2 * pairs, 2 * pairs));
                assert!(matches!(solve(&board, rules.settings.physics()), Verdict::Clearable(_)));
                open += board.links(edge_paths).count();
            }
            assert!(2 * open >= 40 * pairs, "{open} of {} on {size} with {gravity:?}, {edge_paths}", 40 * pairs);
        }
    }
}

#[test]
fn boards_work_through_the_whole_list_and_never_hold_a_right_answer_that_would_be_refused() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let times_tables = (2..10).flat_map(|a| (2..10).map(move |b| pair(format!("{a} × {b}"), a * b))).collect();
    // Words with several meanings, in either order and in any letter case.
    let tangle = (0..60)
        .map(|_| pair(format!("w{}", rng.random_range(0..50)), format!("W{}", rng.random_range(0..50))))
        .collect();
    let lists: [Vec<SetPair>; 3] = [times_tables, tangle, words(25)];
    for pairs in lists {
        let text = |side: &Content| json!(side)["text"].as_str().unwrap().to_lowercase();
        let is_right = |a, b| {
            pairs.iter().any(|pair| BTreeSet::from_iter(pair.sides().map(text)) == BTreeSet::from([text(a), text(b)]))
        };
        let deck = Deck::new(pairs.clone());
        let boards: Vec<_> = (0..pairs.len().div_ceil(4) as u32).map(|turn| deck.turn(5, turn, 6)).collect();
        assert_eq!(BTreeSet::from_iter(boards.iter().flat_map(|board| &board.face_indexes)).len(), pairs.len());
        for faces in boards.iter().map(|board| &board.faces) {
            assert_eq!(faces.len(), 6);
            for (one, other) in (0..6).flat_map(|one| (0..one).map(move |other| (&faces[one], &faces[other]))) {
                let [one_sides, other_sides] =
                    [one, other].map(|pair| Vec::from_iter(pairs.iter().find(|same| *same == pair).unwrap().sides()));
                assert!(!one_sides.iter().any(|a| other_sides.iter().any(|b| is_right(a, b))), "{one:?} {other:?}");
            }
        }
    }
}

#[test]
fn a_wrong_match_costs_a_solo_player_three_seconds_and_another_tile_of_the_same_side_costs_nothing() {
    let mut table = playing(json!({"mode": "timed", "size": "small", "time_limit_ms": 10_000}), words(12));
    for side in [Side::A, Side::B] {
        let [a, b] = mismatch(&table.board(0), side);
        assert_eq!(table.link(0, b, a), Err(Refusal::DifferentFaces));
    }
    let mistakes: Vec<_> = table.game_events().filter(|event| matches!(event, GameEvent::Mistake { .. })).collect();
    assert_eq!(
        json!(mistakes),
        json!([{"type": "mistake", "seat": 0, "a": 0, "b": 1, "penalty_ms": 3_000, "until_ms": 0}])
    );
    let first = table.room.snapshot(None, table.now).set.face_indexes;
    table.play(0, 6, 1_000);
    assert_eq!((table.outcome(0).time_ms, table.outcome(0).ranked), (Some(9_000), false));
    assert!(!json!(table.records[0].events).to_string().contains("word"));

    table.say(0, "rematch").unwrap();
    table.wait(3_000);
    table.restart(0);
    table.connect(0);
    let second = table.room.snapshot(None, table.now).set.face_indexes;
    assert_eq!(BTreeSet::from_iter(first.iter().chain(&second)).len(), 12);
    let [a, b] = mismatch(&table.board(0), Side::B);
    (0..4).for_each(|_| drop(table.link(0, a, b)));
    assert_eq!(table.phase(), Phase::Finished);
}

#[test]
fn a_wrong_match_makes_a_player_wait_three_seconds_in_a_game_with_others() {
    let mut table = playing(json!({"mode": "duel"}), words(9));
    let [a, b] = mismatch(&table.board(0), Side::B);
    assert_eq!(table.link(0, a, b), Err(Refusal::DifferentFaces));
    table.play(1, 1, 2_999);
    let [a, b] = table.any_link(0).unwrap();
    assert_eq!(table.link(0, a.0, b.0), Err(Refusal::Frozen));
    table.play(0, 1, 1);
}

#[test]
fn shuffles_and_items_leave_every_word_with_its_two_sides() {
    let mut used = Vec::new();
    for seed in 0..30 {
        let mut table = playing(json!({"mode": "race", "size": "large", "items": true}), words(12));
        table.rng = SeedableRng::seed_from_u64(seed);
        table.play(1, 3, 0);
        table.play(0, 8, 0);
        table.say(1, "shuffle").unwrap();
        for item in table.progress(0).items.clone() {
            used.extend(table.send(0, json!({"type": "use_item", "item": item})).is_ok().then_some(item));
        }
        let mut tiles: Vec<Tile> = table.board(1).tiles().collect();
        tiles.sort_by_key(|tile| (tile.face, tile.side == Some(Side::B)));
        let mut faces = tiles.chunk_by(|a, b| a.face == b.face);
        assert!(faces.all(|face| face.iter().map(|tile| tile.side).eq([Some(Side::A), Some(Side::B)])));
    }
    assert!(used.contains(&Item::Obstacle) && used.contains(&Item::Mirror));
}

#[test]
fn eight_photos_fill_a_board() {
    let photos = (0..8).map(|id| SetPair { a: Content::Image(Uuid::from_u128(id)), b: None }).collect();
    let board = playing(json!({"mode": "casual", "size": "small"}), photos).board(0);
    assert!((0..8).all(|face| board.tiles().filter(|tile| tile.face.0 == face && tile.side.is_none()).count() == 6));
}

#[test]
fn a_set_is_refused_where_it_cannot_be_played() {
    for (request, fault) in [
        (json!({"mode": "daily"}), "`set` cannot be set in `daily`"),
        (json!({"mode": "duel", "layout": "????"}), "for a set of words"),
        (json!({"mode": "duel", "public": true}), "after an admin has approved it"),
    ] {
        assert!(resolve(request, &words(6)).unwrap_err().to_string().contains(fault), "{fault}");
    }
}
