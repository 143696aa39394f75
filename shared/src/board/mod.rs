//! A grid of tiles, walls and stones: what links on it, and how its tiles slide.

mod gravity;
mod layout;
mod link;
mod pos;
mod specials;
mod tile;
mod wire;

pub use gravity::Gravity;
pub use layout::{Layout, LayoutError};
pub use pos::Pos;
pub use specials::Freed;
pub use tile::{Face, Moved, Pair, Side, Special, Tile, TileId};

/// The most cells along either side. With the ring, a row still fits one `u64` mask.
pub const MAX_SIDE: usize = 32;

/// How tiles link and slide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Physics {
    pub gravity: Gravity,
    /// Whether a path may use the ring of cells just outside the board.
    pub edge_paths: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Wall,
    /// Acts as a wall until a link is made beside it.
    Stone,
    Tile(TileId, Face, Option<Side>, Option<Special>),
}

impl From<Tile> for Cell {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile.id, tile.face, tile.side, tile.special())
    }
}

#[derive(Debug, Clone, serde::Deserialize, ts_rs::TS)]
#[serde(try_from = "wire::WireBoard")]
#[ts(as = "wire::WireBoard")]
pub struct Board {
    width: i8,
    height: i8,
    /// In reading order. Everything below is an index of this, kept in step by `set`.
    cells: Vec<Cell>,
    /// By tile id. It never shrinks, so an id is not given out twice.
    places: Vec<Option<Pos>>,
    /// Bit `x + 1` of `rows[y]` is set unless that cell is empty; bit 0 is the ring.
    rows: Vec<u64>,
    /// As `rows`, transposed.
    columns: Vec<u64>,
    tile_count: usize,
    /// Whether the board has ever had ice, a cover or a stone. If not, a link need not look beside itself.
    can_free: bool,
}

impl Board {
    /// The caller keeps both sides within [`MAX_SIDE`].
    fn new(width: i8, height: i8) -> Self {
        Self {
            width,
            height,
            cells: vec![Cell::Empty; width as usize * height as usize],
            places: Vec::new(),
            rows: vec![0; height as usize],
            columns: vec![0; width as usize],
            tile_count: 0,
            can_free: false,
        }
    }

    pub fn width(&self) -> i8 {
        self.width
    }

    pub fn height(&self) -> i8 {
        self.height
    }

    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    pub fn is_cleared(&self) -> bool {
        self.tile_count == 0
    }

    /// What is at `pos`, or `None` outside the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let inside = (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y);
        inside.then(|| self.cells[self.index(pos)])
    }

    /// The tile with this id, if it is on the board now.
    pub fn tile(&self, id: TileId) -> Option<Tile> {
        self.tile_at((*self.places.get(id.index())?)?)
    }

    pub fn tile_at(&self, pos: Pos) -> Option<Tile> {
        match self.cell(pos)? {
            Cell::Tile(id, face, side, special) => {
                let plain = Tile { id, face, side, x: pos.x, y: pos.y, ice: false, cover: false, clock: false };
                Some(plain.with_special(special))
            }
            Cell::Empty | Cell::Wall | Cell::Stone => None,
        }
    }

    /// Every tile, by id.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.places.iter().filter_map(|&pos| self.tile_at(pos?))
    }

    /// Every cell of the board, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// Takes a pair off the board, linked or not. What is beside it is freed, and then the rest settles.
    pub fn remove(&mut self, pair: Pair, gravity: Gravity) -> Vec<Moved> {
        if let Some(freed) = self.freed_by(pair) {
            self.free(&freed);
        }
        self.lift(pair);
        self.settle(gravity)
    }

    /// Repeats a removal whose effects are already known.
    pub(crate) fn replay_removal(&mut self, pair: Pair, freed: Option<&Freed>, moved: &[Moved]) {
        if let Some(freed) = freed {
            self.free(freed);
        }
        let landed: Vec<Tile> =
            moved.iter().filter_map(|to| Some(self.tile(to.id)?.at(Pos::new(to.x, to.y)))).collect();
        // All are lifted before any lands, since one may land where another stood.
        self.lift(pair.into_iter().chain(landed.iter().map(|tile| tile.id)));
        self.place(landed);
    }

    /// The same walls and stones with other tiles.
    pub(crate) fn with_tiles(&self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        let mut board = self.clone();
        board.lift(self.tiles().map(|tile| tile.id));
        board.place(tiles);
        board
    }

    /// An id that no tile of this board has had, nor any above it.
    pub(crate) fn unused_id(&self) -> TileId {
        TileId(self.places.len() as u32)
    }

    fn lift(&mut self, ids: impl IntoIterator<Item = TileId>) {
        for id in ids {
            if let Some(tile) = self.tile(id) {
                self.set(tile.pos(), Cell::Empty);
            }
        }
    }

    fn place(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        for tile in tiles {
            self.put(tile.pos(), tile.into());
        }
    }

    /// As `set`, for what comes from outside the board.
    fn put(&mut self, pos: Pos, cell: Cell) {
        self.can_free |= cell.can_be_freed();
        self.set(pos, cell);
    }

    fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.index(pos);
        if let Cell::Tile(id, ..) = std::mem::replace(&mut self.cells[index], cell) {
            self.places[id.index()] = None;
            self.tile_count -= 1;
        }
        if let Cell::Tile(id, ..) = cell {
            if self.places.len() <= id.index() {
                self.places.resize(id.index() + 1, None);
            }
            self.places[id.index()] = Some(pos);
            self.tile_count += 1;
        }
        let (row, column) = (&mut self.rows[pos.y as usize], &mut self.columns[pos.x as usize]);
        for (mask, bit) in [(row, link::bit(pos.x)), (column, link::bit(pos.y))] {
            *mask = if cell == Cell::Empty { *mask & !bit } else { *mask | bit };
        }
    }

    fn index(&self, pos: Pos) -> usize {
        pos.y as usize * self.width as usize + pos.x as usize
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.cells) == (other.width, &other.cells)
    }
}

impl Eq for Board {}
