//! A board for searching: a move touches only the tiles that slide, and can be taken back.

use super::feeders::{Feeders, feeders};
use super::grid::{Grid, is_on_grid};
use super::sight::{Obstacles, Sight};
use crate::board::{Board, Cell, Face, Pair, Physics, Pos, Tile};

/// Two indexes into the tiles that a [`Position`] began with.
pub(super) type Move = [u16; 2];

const PAIR_WORK: usize = 2;
const SIGHT_WORK: usize = 1;
/// Includes moving the tile back.
const SHIFT_WORK: usize = 8;
/// Stands for a stone in a fingerprint.
const STONE: Face = Face(Face::COUNT as u8);

/// One step of a move, with what it takes to undo it.
#[derive(Clone, Copy)]
enum Change {
    /// The tile has left this cell.
    Left(u16, Pos),
    Thawed(u16),
    Broke(Pos),
}

pub(super) struct Position {
    /// Sorted by face. Their `ice` is kept current, and their cells are not.
    tiles: Vec<Tile>,
    /// Where each of `tiles` is now.
    places: Vec<Option<Pos>>,
    /// The board's width and height.
    size: (i8, i8),
    occupants: Grid<Option<u16>>,
    obstacles: Obstacles,
    feeders: Vec<Feeders>,
    stones: Grid<bool>,
    /// Whether the board began with ice or stones.
    can_free: bool,
    /// Oldest first.
    trail: Vec<Change>,
    fingerprint: u64,
    /// The tiles left, by face.
    copies: [u16; Face::COUNT],
    /// Scratch space for `links`: the tiles it has met of the face it is on.
    equals: Vec<(u16, Sight)>,
    /// What has been done so far, in units of about the time it takes to read one cell or line.
    pub(super) work: usize,
}

impl Position {
    pub(super) fn new(board: &Board, physics: Physics) -> Self {
        let mut tiles: Vec<Tile> = board.tiles().collect();
        tiles.sort_by_key(|tile| tile.face);
        let stones = board.stones();
        let mut position = Self {
            places: vec![None; tiles.len()],
            stones: Grid::filled(false),
            can_free: !stones.is_empty() || tiles.iter().any(|tile| tile.ice),
            tiles,
            size: (board.width(), board.height()),
            occupants: Grid::filled(None),
            obstacles: Obstacles::fence(board, physics.edge_paths),
            feeders: feeders(board, physics.gravity),
            trail: Vec::new(),
            fingerprint: 0,
            copies: [0; Face::COUNT],
            equals: Vec::new(),
            work: 0,
        };
        for wall in board.positions().filter(|&pos| board.cell(pos) == Some(Cell::Wall)) {
            position.obstacles.toggle(wall);
        }
        stones.into_iter().for_each(|stone| position.toggle_stone(stone));
        for tile in 0..position.tiles.len() {
            position.put(tile as u16, Some(position.tiles[tile].pos()));
        }
        position
    }

    /// A hash of which faces, ice and stones are where. Equal tiles may have changed places.
    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub(super) fn pair(&self, link: Move) -> Pair {
        link.map(|tile| self.tiles[usize::from(tile)].id)
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.copies == [0; Face::COUNT]
    }

    /// Whether each tile is still on the board, by index.
    pub(super) fn present(&self) -> impl Iterator<Item = bool> {
        self.places.iter().map(Option::is_some)
    }

    /// Whether no other tiles of this face are left.
    pub(super) fn is_last(&self, [tile, _]: Move) -> bool {
        self.copies[usize::from(self.tiles[usize::from(tile)].face.0)] == 2
    }

    pub(super) fn links(&mut self) -> Vec<Move> {
        let mut links = Vec::with_capacity(16);
        let mut work = self.tiles.len();
        let mut face = None;
        for (index, (tile, place)) in (0..).zip(self.tiles.iter().zip(&self.places)) {
            let Some(place) = place.filter(|_| !tile.ice) else { continue };
            if face.replace(tile.face) != Some(tile.face) {
                self.equals.clear();
            }
            let sight = self.obstacles.sight(place);
            for (other, seen) in &self.equals {
                if self.obstacles.joins(seen, &sight, &mut work) {
                    links.push([*other, index]);
                }
            }
            work += SIGHT_WORK + PAIR_WORK * self.equals.len();
            self.equals.push((index, sight));
        }
        self.work += work;
        links
    }

    /// Removes a pair and settles the rest. Returns the mark to [`Self::rewind`] to.
    pub(super) fn play(&mut self, link: Move) -> usize {
        let mark = self.trail.len();
        for tile in link {
            self.shift(tile, None);
        }
        let has_broken_stone = self.can_free && self.free_beside(mark);
        loop {
            let before = self.trail.len();
            for axis in 0..self.feeders.len() {
                if has_broken_stone {
                    self.fill_everywhere(axis);
                }
                // The board was settled, so every other gap is a cell that this move has emptied.
                for step in mark..self.trail.len() {
                    if let Change::Left(_, gap) = self.trail[step] {
                        self.fill(gap, axis);
                    }
                }
            }
            if self.feeders.len() < 2 || self.trail.len() == before {
                return mark;
            }
        }
    }

    pub(super) fn rewind(&mut self, mark: usize) {
        while self.trail.len() > mark
            && let Some(change) = self.trail.pop()
        {
            match change {
                Change::Left(tile, from) => self.put(tile, Some(from)),
                Change::Thawed(tile) => self.set_ice(tile, true),
                Change::Broke(stone) => self.toggle_stone(stone),
            }
        }
    }

    /// Frees what is beside the pair that has left since `mark`. Returns whether a stone broke.
    fn free_beside(&mut self, mark: usize) -> bool {
        let mut has_broken_stone = false;
        for step in mark..self.trail.len() {
            let Change::Left(_, from) = self.trail[step] else { continue };
            self.work += SHIFT_WORK;
            for pos in from.neighbours().into_iter().filter(|&pos| is_on_grid(pos)) {
                if self.stones[pos] {
                    self.toggle_stone(pos);
                    self.trail.push(Change::Broke(pos));
                    has_broken_stone = true;
                } else if let Some(tile) = self.occupants[pos].filter(|&tile| self.tiles[usize::from(tile)].ice) {
                    self.set_ice(tile, false);
                    self.trail.push(Change::Thawed(tile));
                }
            }
        }
        has_broken_stone
    }

    fn toggle_stone(&mut self, pos: Pos) {
        self.stones[pos] ^= true;
        self.obstacles.toggle(pos);
        self.fingerprint ^= key(STONE, false, pos);
    }

    fn set_ice(&mut self, tile: u16, ice: bool) {
        let place = self.places[usize::from(tile)];
        self.put(tile, None);
        self.tiles[usize::from(tile)].ice = ice;
        self.put(tile, place);
    }

    /// A stone may have had empty cells in front of it, which no move has emptied.
    fn fill_everywhere(&mut self, axis: usize) {
        let (width, height) = self.size;
        for y in 0..height {
            (0..width).for_each(|x| self.fill(Pos::new(x, y), axis));
        }
    }

    /// If `gap` is empty, slides up the tiles behind it.
    fn fill(&mut self, mut gap: Pos, axis: usize) {
        self.work += 1;
        if self.occupants[gap].is_some() || self.stones[gap] {
            return;
        }
        let mut from = gap;
        while let Some(behind) = self.feeders[axis][from].filter(|&behind| !self.stones[behind]) {
            self.work += 1;
            from = behind;
            if let Some(tile) = self.occupants[from] {
                self.shift(tile, Some(gap));
                gap = self.feeders[axis][gap].unwrap_or(from);
            }
        }
    }

    fn shift(&mut self, tile: u16, to: Option<Pos>) {
        self.work += SHIFT_WORK;
        self.trail.extend(self.places[usize::from(tile)].map(|from| Change::Left(tile, from)));
        self.put(tile, to);
    }

    fn put(&mut self, tile: u16, to: Option<Pos>) {
        let Tile { face, ice, .. } = self.tiles[usize::from(tile)];
        let from = std::mem::replace(&mut self.places[usize::from(tile)], to);
        self.copies[usize::from(face.0)] += u16::from(to.is_some());
        self.copies[usize::from(face.0)] -= u16::from(from.is_some());
        for (pos, occupant) in [(from, None), (to, Some(tile))] {
            if let Some(pos) = pos {
                self.occupants[pos] = occupant;
                self.obstacles.toggle(pos);
                self.fingerprint ^= key(face, ice, pos);
            }
        }
    }
}

/// Scrambles a face in a cell into 64 bits.
fn key(face: Face, ice: bool, pos: Pos) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = u64::from(u32::from_le_bytes([face.0, pos.x as u8, pos.y as u8, 1 + u8::from(ice)])).wrapping_mul(ODD);
    (spread ^ (spread >> 32)).wrapping_mul(ODD)
}
