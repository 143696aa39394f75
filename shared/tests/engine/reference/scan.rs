//! The array scan: try a straight line, then one corner, then two.

use lianliankan_shared::board::{Board, Pos};

use super::{Cost, is_open};

pub(crate) fn best(board: &Board, a: Pos, b: Pos, edge_paths: bool) -> Option<Cost> {
    let open = |pos: Pos| is_open(board, pos, edge_paths);
    let straight = |from: Pos, to: Pos| {
        (from.x == to.x && (from.y.min(to.y) + 1..from.y.max(to.y)).all(|y| open(Pos::new(from.x, y))))
            || (from.y == to.y && (from.x.min(to.x) + 1..from.x.max(to.x)).all(|x| open(Pos::new(x, from.y))))
    };
    let one_corner = |from: Pos| {
        let corners = [Pos::new(from.x, b.y), Pos::new(b.x, from.y)];
        corners.into_iter().any(|corner| open(corner) && straight(from, corner) && straight(corner, b))
    };
    if straight(a, b) {
        return Some(Cost { corners: 0, length: a.distance(b) });
    }
    if one_corner(a) {
        return Some(Cost { corners: 1, length: a.distance(b) });
    }
    let ray =
        |(dx, dy): (i8, i8)| (1..).map(move |n| Pos::new(a.x + n * dx, a.y + n * dy)).take_while(|&pos| open(pos));
    let first_corners = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().flat_map(ray).filter(|&pos| one_corner(pos));
    first_corners.map(|corner| Cost { corners: 2, length: a.distance(corner) + corner.distance(b) }).min()
}
