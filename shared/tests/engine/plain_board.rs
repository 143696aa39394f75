//! The rules of special tiles and of gravity, written out plainly on a grid, to hold the engine against.

use std::collections::HashSet;

use lianliankan_shared::board::{Board, Cell, Gravity, Pair, Physics, Pos, Special, TileId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Square {
    Empty,
    Wall,
    Stone,
    Tile { id: u32, face: u8, ice: bool, cover: bool, clock: bool },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PlainBoard(Vec<Vec<Square>>);

type At = (i32, i32);
const SIDES: [At; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

impl PlainBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let square = |x, y| match board.cell(Pos::new(x, y)).unwrap() {
            Cell::Empty => Square::Empty,
            Cell::Wall => Square::Wall,
            Cell::Stone => Square::Stone,
            Cell::Tile(id, face, _, special) => {
                let [ice, cover, clock] =
                    [Special::Ice, Special::Cover, Special::Clock].map(|kind| special == Some(kind));
                Square::Tile { id: id.0, face: face.0, ice, cover, clock }
            }
        };
        Self((0..board.height()).map(|y| (0..board.width()).map(|x| square(x, y)).collect()).collect())
    }

    /// Each with the lower id first, in order.
    pub(crate) fn links(&self, edge_paths: bool) -> Vec<Pair> {
        let free = |at| match self.get(at) {
            Some(Square::Tile { id, face, ice: false, .. }) => Some((at, id, face)),
            _ => None,
        };
        let tiles: Vec<_> = self.places().filter_map(free).collect();
        let mut links = Vec::new();
        for &(from, a, face) in &tiles {
            for &(to, b, _) in tiles.iter().filter(|&&(_, b, other)| a < b && other == face) {
                if self.reaches(from, to, 3, edge_paths) {
                    links.push([TileId(a), TileId(b)]);
                }
            }
        }
        links.sort();
        links
    }

    pub(crate) fn after(&self, pair: Pair, gravity: Gravity) -> Self {
        let mut next = self.clone();
        let is_linked = |&at: &At| matches!(self.get(at), Some(Square::Tile { id, .. }) if pair.contains(&TileId(id)));
        for (x, y) in self.places().filter(is_linked) {
            next.set((x, y), Square::Empty);
            for beside in SIDES.map(|(dx, dy)| (x + dx, y + dy)) {
                match next.get(beside) {
                    Some(Square::Stone) => next.set(beside, Square::Empty),
                    Some(Square::Tile { id, face, clock, .. }) => {
                        next.set(beside, Square::Tile { id, face, ice: false, cover: false, clock });
                    }
                    _ => {}
                }
            }
        }
        while [next.slide(gravity, true), next.slide(gravity, false)].contains(&true) {}
        next
    }

    /// Tries every order of moves.
    pub(crate) fn can_be_cleared(&self, physics: Physics, lost: &mut HashSet<Self>) -> bool {
        let is_cleared = !self.0.iter().flatten().any(|square| matches!(square, Square::Tile { .. }));
        let clears = |pair, lost: &mut HashSet<Self>| self.after(pair, physics.gravity).can_be_cleared(physics, lost);
        is_cleared
            || (lost.insert(self.clone()) && self.links(physics.edge_paths).into_iter().any(|pair| clears(pair, lost)))
    }

    fn reaches(&self, from: At, to: At, lines: u32, edge_paths: bool) -> bool {
        let (width, height) = self.size();
        let in_ring = |(x, y): At| edge_paths && (-1..=width).contains(&x) && (-1..=height).contains(&y);
        let is_open = |at| self.get(at).map_or(in_ring(at), |square| square == Square::Empty);
        lines > 0
            && SIDES.iter().any(|(dx, dy)| {
                let ray = (1..).map(|n| (from.0 + n * dx, from.1 + n * dy));
                ray.take_while(|&at| at == to || is_open(at))
                    .any(|at| at == to || self.reaches(at, to, lines - 1, edge_paths))
            })
    }

    /// Moves tiles one cell at a time, along rows or along columns, until none can move. Returns whether any did.
    fn slide(&mut self, gravity: Gravity, along_rows: bool) -> bool {
        let before = self.clone();
        while let Some((from, to)) = self.places().find_map(|from| Some((from, self.step(from, gravity, along_rows)?)))
        {
            self.set(to, self.get(from).unwrap());
            self.set(from, Square::Empty);
        }
        *self != before
    }

    fn step(&self, (x, y): At, gravity: Gravity, along_rows: bool) -> Option<At> {
        use Gravity::*;
        let (width, height) = self.size();
        let half = |at, length| if at < length / 2 { -1 } else { 1 };
        let (side, level) = (half(x, width), half(y, height));
        let to = match (gravity, along_rows) {
            (Left, true) => (x - 1, y),
            (Right, true) => (x + 1, y),
            (SplitHorizontal | Outward, true) => (x + side, y),
            (SqueezeHorizontal | Inward, true) if half(x - side, width) == side => (x - side, y),
            (ShearHorizontal, true) => (x + level, y),
            (Up, false) => (x, y - 1),
            (Down, false) => (x, y + 1),
            (SplitVertical | Outward, false) => (x, y + level),
            (SqueezeVertical | Inward, false) if half(y - level, height) == level => (x, y - level),
            (ShearVertical, false) => (x, y - side),
            _ => (x, y),
        };
        (matches!(self.get((x, y)), Some(Square::Tile { .. })) && self.get(to) == Some(Square::Empty)).then_some(to)
    }

    fn size(&self) -> At {
        (self.0[0].len() as i32, self.0.len() as i32)
    }

    fn places(&self) -> impl Iterator<Item = At> + use<> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn get(&self, (x, y): At) -> Option<Square> {
        self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    fn set(&mut self, (x, y): At, square: Square) {
        self.0[y as usize][x as usize] = square;
    }
}
