//! A gravity as tables. They are read off [`Board::settle`], so the rules of sliding are written only there.

use super::grid::Grid;
use crate::board::{Board, Cell, Gravity, Pos};

/// For each cell, the neighbour whose tile slides into it when it is empty. Stones are left out, since they break.
pub(super) type Feeders = Grid<Option<Pos>>;

/// The feeders of each axis along which tiles slide, in the order in which they do.
pub(super) fn feeders(board: &Board, gravity: Gravity) -> Vec<Feeders> {
    let axes: &[Gravity] = match gravity {
        Gravity::None => &[],
        Gravity::Outward => &[Gravity::SplitHorizontal, Gravity::SplitVertical],
        Gravity::Inward => &[Gravity::SqueezeHorizontal, Gravity::SqueezeVertical],
        _ => &[gravity],
    };
    axes.iter().map(|&axis| along(board, axis)).collect()
}

/// Drops a lone tile from each cell in turn: that cell feeds the first one that the tile passes.
fn along(board: &Board, axis: Gravity) -> Feeders {
    let mut feeders = Grid::filled(None);
    let Some(probe) = board.tiles().next() else { return feeders };
    let bare = board.with_contents([], &[]);
    for from in board.positions().filter(|&pos| board.cell(pos) != Some(Cell::Wall)) {
        if let [rest] = bare.with_tiles([probe.at(from)]).settle(axis)[..] {
            let next = Pos::new(from.x + (rest.x - from.x).signum(), from.y + (rest.y - from.y).signum());
            feeders[next] = Some(from);
        }
    }
    feeders
}
