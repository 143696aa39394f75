//! A search on the graph of adjacent cells. A node is a cell and the direction in which it was entered.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lianliankan_shared::board::{Board, MAX_SIDE, Pos};

use super::{Cost, is_open};

pub(crate) fn best(board: &Board, a: Pos, b: Pos, edge_paths: bool) -> Option<Cost> {
    let mut seen = [[[false; 4]; MAX_SIDE + 2]; MAX_SIDE + 2];
    let mut queue = BinaryHeap::from([Reverse((Cost { corners: 0, length: 0 }, a.x, a.y, None))]);
    while let Some(Reverse((cost, x, y, entered))) = queue.pop() {
        let pos = Pos::new(x, y);
        if pos == b {
            return Some(cost);
        }
        let was_seen = |way: usize| std::mem::replace(&mut seen[(y + 1) as usize][(x + 1) as usize][way], true);
        if entered.is_some_and(was_seen) {
            continue;
        }
        for (way, next) in pos.neighbours().into_iter().enumerate() {
            let corners = cost.corners + usize::from(entered.is_some_and(|entered| entered != way));
            if corners <= 2 && (next == b || is_open(board, next, edge_paths)) {
                queue.push(Reverse((Cost { corners, length: cost.length + 1 }, next.x, next.y, Some(way))));
            }
        }
    }
    None
}
