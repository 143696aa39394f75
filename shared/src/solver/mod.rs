//! Whether a board can be cleared without a shuffle. The question is NP-complete, so the search has a budget. That is
//! counted in work rather than time: the same board always gets the same answer.

mod feeders;
mod grid;
mod position;
mod search;
mod sight;

use crate::board::{Board, Pair, Physics};
use search::{BUDGET, Search};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// These pairs clear the board, in this order.
    Clearable(Vec<Pair>),
    /// Every order of play ends on a dead board.
    NotClearable,
    /// The budget ran out first.
    Unknown,
}

/// Searches for an order that clears `board`, for up to about 60 ms in a release build. The board must be settled,
/// as it always is in play.
///
/// ```
/// # use lianliankan_shared::board::{Gravity, Layout, Physics};
/// # use lianliankan_shared::solver::{Verdict, solve};
/// let crossed: Layout = "ab\nba".parse()?;
/// let physics = Physics { gravity: Gravity::None, edge_paths: true };
/// assert_eq!(solve(crossed.board(), physics), Verdict::NotClearable);
/// # Ok::<(), lianliankan_shared::board::LayoutError>(())
/// ```
pub fn solve(board: &Board, physics: Physics) -> Verdict {
    solve_within(board, physics, BUDGET).0
}

/// As [`solve`], on another budget. Also returns the work that it took.
pub(crate) fn solve_within(board: &Board, physics: Physics, budget: usize) -> (Verdict, usize) {
    let mut search = Search::new(board, physics, budget);
    (search.run(), search.work())
}

/// A move after which the board can still be cleared if [`solve`] finds one, and otherwise any legal move.
pub fn hint(board: &Board, physics: Physics) -> Option<Pair> {
    match solve(board, physics) {
        Verdict::Clearable(order) => order.first().copied(),
        Verdict::NotClearable | Verdict::Unknown => board.links(physics.edge_paths).next(),
    }
}
