//! The two classic link checks, written without bit masks, to hold the engine's against.

pub(crate) mod graph;
pub(crate) mod scan;

use lianliankan_shared::board::{Board, Cell, Pos};

/// How good a path is. Lower is better, corners first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub(crate) corners: usize,
    pub(crate) length: u32,
}

pub(crate) fn is_open(board: &Board, pos: Pos, edge_paths: bool) -> bool {
    let within_ring = (-1..=board.width()).contains(&pos.x) && (-1..=board.height()).contains(&pos.y);
    board.cell(pos).map_or(edge_paths && within_ring, |cell| cell == Cell::Empty)
}
