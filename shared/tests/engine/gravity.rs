use lianliankan_shared::board::{Cell, Gravity, Pos};
use proptest::prelude::*;

use crate::support::{any_board, board, draw, seeded};

#[test]
fn each_gravity_slides_its_own_way() {
    let start = ".a.b./...../b.c../...c./a....";
    let cases = [
        (Gravity::None, start),
        (Gravity::Down, "...../...../...../b..b./aacc."),
        (Gravity::Up, "bacb./a..c./...../...../....."),
        (Gravity::Left, "ab.../...../bc.../c..../a...."),
        (Gravity::Right, "...ab/...../...bc/....c/....a"),
        (Gravity::SplitVertical, ".a.b./...../...../b..../a.cc."),
        (Gravity::SplitHorizontal, "a...b/...../b...c/....c/a...."),
        (Gravity::SqueezeVertical, "...../.a.b./b.cc./a..../....."),
        (Gravity::SqueezeHorizontal, ".ab../...../.bc../..c../.a..."),
        (Gravity::ShearHorizontal, "ab.../...../...bc/....c/....a"),
        (Gravity::ShearVertical, "..cb./...c./...../b..../aa..."),
        (Gravity::Outward, "a...b/...../...../b...c/a...c"),
        (Gravity::Inward, "...../.ab../.bc../.ac../....."),
    ];
    assert_eq!(cases.map(|(gravity, _)| gravity), Gravity::ALL);
    for (gravity, expected) in cases {
        let mut board = board(start);
        board.settle(gravity);
        assert_eq!(draw(&board), expected, "{gravity:?}");
    }
}

#[test]
fn a_wall_stops_a_tile() {
    let mut board = board("a/./#/a/.");
    board.settle(Gravity::Down);
    assert_eq!(draw(&board), "./a/#/./a");
}

#[test]
fn tiles_keep_sliding_outward_after_a_fall_frees_their_row() {
    let mut board = board("....../#a..../....../.....a");
    board.settle(Gravity::Outward);
    assert_eq!(draw(&board), "a...../#...../....../.....a");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn settling_is_final_keeps_walls_and_reports_exactly_the_tiles_that_moved(before in any_board(12)) {
        for &gravity in Gravity::ALL {
            let mut after = before.clone();
            let moved: Vec<_> = after.settle(gravity).iter().map(|to| (to.id, Pos::new(to.x, to.y))).collect();
            let changed = after.tiles().filter(|&tile| before.tile(tile.id) != Some(tile));
            prop_assert_eq!(moved, changed.map(|tile| (tile.id, tile.pos())).collect::<Vec<_>>());
            prop_assert!(after.tiles().map(|tile| (tile.id, tile.face)).eq(before.tiles().map(|tile| (tile.id, tile.face))));
            for pos in before.positions() {
                prop_assert_eq!(before.cell(pos) == Some(Cell::Wall), after.cell(pos) == Some(Cell::Wall));
            }
            prop_assert_eq!(after.settle(gravity), []);
        }
    }
}
