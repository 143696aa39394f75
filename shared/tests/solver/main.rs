//! The solver, the bots and the campaign.

mod bot;
mod level;
mod play;
mod solver;
#[path = "../engine/support.rs"]
#[allow(dead_code, reason = "shared with the engine's tests, which use all of it")]
mod support;

use lianliankan_shared::board::{Board, Gravity, Layout, Pair, Physics};
use lianliankan_shared::deal::Dealer;
use support::{draw, layout};

const STILL: Physics = Physics { gravity: Gravity::None, edge_paths: true };

/// The board after a move, which must be legal.
fn after(board: &Board, pair: Pair, physics: Physics) -> Board {
    let [a, b] = pair.map(|id| board.tile(id).unwrap());
    assert!(a.face == b.face && board.joins(a.pos(), b.pos(), physics.edge_paths), "{pair:?} in {}", draw(board));
    let mut next = board.clone();
    next.remove(pair, physics.gravity);
    next
}

fn clears(board: &Board, order: &[Pair], physics: Physics) -> bool {
    order.iter().fold(board.clone(), |board, &pair| after(&board, pair, physics)).is_cleared()
}

fn rectangle(width: usize, height: usize) -> Layout {
    layout(&vec!["?".repeat(width); height].join("/"))
}

fn dealer(width: usize, height: usize, physics: Physics) -> Dealer {
    Dealer::new(&rectangle(width, height), physics).unwrap()
}
