//! The link rule, arranged for testing many pairs: what each tile sees is worked out once, and then two `&`s rule out
//! most pairs.

use crate::board::{Board, MAX_SIDE, Pos};

/// The cells that stop a path, by row and by column. Bit `n + 2` stands for coordinate `n`, which leaves room for the
/// ring and for a fence around it.
pub(super) struct Obstacles {
    rows: [u64; MAX_SIDE],
    columns: [u64; MAX_SIDE],
}

/// A cell, with the runs of empty cells that lead away from it.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    from: Pos,
    along_row: u64,
    along_column: u64,
}

impl Obstacles {
    /// An empty board, fenced where paths must stop.
    pub(super) fn fence(board: &Board, edge_paths: bool) -> Self {
        let ring = i8::from(edge_paths);
        let ends = |length| [bit(-1 - ring) | bit(length + ring); MAX_SIDE];
        Self { rows: ends(board.width()), columns: ends(board.height()) }
    }

    pub(super) fn toggle(&mut self, Pos { x, y }: Pos) {
        self.rows[y as usize] ^= bit(x);
        self.columns[x as usize] ^= bit(y);
    }

    pub(super) fn sight(&self, from: Pos) -> Sight {
        let (row, column) = (self.rows[from.y as usize], self.columns[from.x as usize]);
        Sight { from, along_row: run(row, from.x), along_column: run(column, from.y) }
    }

    /// Adds the lines that it had to read to `work`.
    pub(super) fn joins(&self, a: &Sight, b: &Sight, work: &mut usize) -> bool {
        crosses(&self.rows, a.along_row & b.along_row, a.from.y, b.from.y, work)
            || crosses(&self.columns, a.along_column & b.along_column, a.from.x, b.from.x, work)
    }
}

fn bit(coordinate: i8) -> u64 {
    1 << (coordinate + 2)
}

/// The bits between the nearest obstacles on either side of `from`.
fn run(line: u64, from: i8) -> u64 {
    let (before, after) = (line & (bit(from) - 1), line & !(bit(from + 1) - 1));
    (1 << after.trailing_zeros()) - (1 << (u64::BITS - before.leading_zeros()))
}

/// Whether any of `lanes` is open in every line between `a` and `b`.
fn crosses(lines: &[u64], mut lanes: u64, a: i8, b: i8, work: &mut usize) -> bool {
    let (mut line, last) = (a.min(b) as usize + 1, a.max(b) as usize);
    while lanes != 0 && line < last {
        lanes &= !lines[line];
        line += 1;
        *work += 1;
    }
    lanes != 0
}
