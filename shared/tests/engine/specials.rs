use std::collections::HashSet;

use lianliankan_shared::board::{Board, Gravity, Layout, LayoutError, Pair, Physics, Pos, TileId};
use lianliankan_shared::deal::Dealer;
use lianliankan_shared::settings::{Mode, Rules, SettingsRequest, Size};
use lianliankan_shared::solver::{Verdict, solve};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::plain_board::PlainBoard;
use crate::support::{board, every_physics, layout, seeded};

const PLAIN: Physics = Physics { gravity: Gravity::None, edge_paths: true };

fn can_be_cleared(board: &Board, physics: Physics) -> bool {
    PlainBoard::of(board).can_be_cleared(physics, &mut HashSet::new())
}

/// Whether the plain rules allow each move of the solver's order, and are left with nothing.
fn is_solved(board: &Board, physics: Physics) -> bool {
    let Verdict::Clearable(order) = solve(board, physics) else { return false };
    let play = |plain: PlainBoard, &[a, b]: &Pair| {
        plain.links(physics.edge_paths).contains(&[a.min(b), a.max(b)]).then(|| plain.after([a, b], physics.gravity))
    };
    2 * order.len() == board.tile_count() && order.iter().try_fold(PlainBoard::of(board), play).is_some()
}

#[test]
fn a_layout_keeps_its_special_tiles_in_text_and_on_the_wire() {
    let written: Layout = "？ ＊ ％\r\n＠ ＋ ＃".parse().unwrap();
    assert_eq!(written.to_string(), "?*%\n@+#");
    let tiles = json!([
        {"id": 0, "face": 0, "x": 0, "y": 0},
        {"id": 1, "face": 0, "x": 1, "y": 0, "ice": true},
        {"id": 2, "face": 0, "x": 0, "y": 1, "cover": true},
        {"id": 3, "face": 0, "x": 1, "y": 1, "clock": true},
    ]);
    let wire = json!({"width": 3, "height": 2, "tiles": tiles, "walls": [[2, 1]], "stones": [[2, 0]]});
    assert_eq!(json!(written.board()), wire);
    assert_eq!(serde_json::from_value::<Board>(wire).unwrap(), *written.board());
    assert_eq!("aa**".parse::<Layout>(), Err(LayoutError::Mixed { row: 1 }));
    assert_eq!("??*".parse::<Layout>(), Err(LayoutError::OddCount { row: 1, face: '?', count: 3 }));
}

#[test]
fn a_link_frees_what_shares_a_side_with_it_and_nothing_at_its_corners() {
    let board = board("*%**/@??*/%*+?");
    let freed = board.freed_by([TileId(4), TileId(5)]).unwrap();
    assert_eq!(HashSet::from_iter(freed.tiles), HashSet::from([1, 3, 6, 7].map(TileId)));
    assert_eq!(freed.stones, [Pos::new(1, 0)]);
}

#[test]
fn a_shape_that_is_all_ice_is_refused() {
    assert_eq!(Dealer::new(&layout("**/**"), PLAIN).err(), Some(LayoutError::Unclearable));
}

#[test]
fn a_shuffle_melts_ice_and_breaks_stones_only_if_nothing_else_helps() {
    let (physics, mut rng) = (Physics { edge_paths: false, ..PLAIN }, ChaCha8Rng::seed_from_u64(1));
    let dealer = Dealer::new(&layout("??%**/?????/?...."), physics).unwrap();
    let kept = dealer.shuffle(&board("??%**/...??/....."), &mut rng);
    assert_eq!((kept.stones().len(), kept.tiles().filter(|tile| tile.ice).count()), (1, 2));
    let thawed = dealer.shuffle(&board("..%**/...../....."), &mut rng);
    assert_eq!((thawed.stones().len(), thawed.links(false).count()), (0, 1));
}

#[test]
fn one_setting_deals_all_four_on_every_size_and_each_deal_and_shuffle_can_be_cleared() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (&size, &gravity) in Size::ALL.iter().flat_map(|size| Gravity::ALL.iter().map(move |gravity| (size, gravity))) {
        let (size, gravity, specials) = (Some(size), Some(gravity), Some(true));
        let request = SettingsRequest { size, gravity, specials, ..SettingsRequest::new(Mode::Duel) };
        let rules = Rules::new(request.resolve(None).unwrap()).unwrap();
        let (deal, physics) = (rules.deal(&[], &mut rng), rules.settings.physics());
        let kinds: HashSet<_> = deal.tiles().filter_map(|tile| Some(tile.special()? as u8)).collect();
        assert!(kinds.len() == 3 && !deal.stones().is_empty());
        assert!(is_solved(&deal, physics), "{size:?} {gravity:?}");
        assert!(is_solved(&rules.dealer.shuffle(&deal, &mut rng), physics), "{size:?} {gravity:?}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn links_gravity_the_solver_deals_and_shuffles_agree_with_the_plain_rules(
        symbols in prop::collection::vec(prop::sample::select(&['?', '?', '?', '*', '@', '+', '%', '%', '.', '#']), 20),
        seed: u64,
    ) {
        let rows = symbols.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("\n");
        let shape = rows.parse::<Layout>();
        prop_assume!(shape.is_ok());
        let (shape, mut rng) = (shape.unwrap(), ChaCha8Rng::seed_from_u64(seed));
        for physics in every_physics() {
            let Ok(dealer) = Dealer::new(&shape, physics) else { continue };
            let mut board = dealer.deal(&mut rng);
            prop_assert!(can_be_cleared(&board, physics), "{rows} {physics:?}");
            while !board.is_cleared() {
                let (plain, mut links) = (PlainBoard::of(&board), Vec::from_iter(board.links(physics.edge_paths)));
                links.sort();
                prop_assert_eq!(&links, &plain.links(physics.edge_paths));
                prop_assert_eq!(board.is_dead(physics.edge_paths), links.is_empty());
                prop_assert_eq!(is_solved(&board, physics), can_be_cleared(&board, physics), "{} {:?}", rows, physics);
                let shuffled = dealer.shuffle(&board, &mut rng);
                prop_assert!(shuffled.tiles().map(|t| (t.id, t.face)).eq(board.tiles().map(|t| (t.id, t.face))));
                prop_assert_eq!(shuffled.tiles().filter(|t| t.clock).count(), board.tiles().filter(|t| t.clock).count());
                prop_assert!(shuffled.clone().settle(physics.gravity).is_empty() && can_be_cleared(&shuffled, physics));
                match links.choose(&mut rng) {
                    Some(&pair) => {
                        board.remove(pair, physics.gravity);
                        prop_assert_eq!(PlainBoard::of(&board), plain.after(pair, physics.gravity));
                    }
                    None => board = shuffled,
                }
            }
        }
    }
}
