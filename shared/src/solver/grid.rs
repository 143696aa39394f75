use std::ops::{Index, IndexMut};

use crate::board::{MAX_SIDE, Pos};

/// One value for each cell of the largest board.
pub(super) struct Grid<T>([[T; MAX_SIDE]; MAX_SIDE]);

pub(super) fn is_on_grid(Pos { x, y }: Pos) -> bool {
    [x, y].iter().all(|coordinate| (0..MAX_SIDE as i8).contains(coordinate))
}

impl<T: Copy> Grid<T> {
    pub(super) fn filled(value: T) -> Self {
        Self([[value; MAX_SIDE]; MAX_SIDE])
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.0[pos.y as usize][pos.x as usize]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.0[pos.y as usize][pos.x as usize]
    }
}
