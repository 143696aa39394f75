//! Boards as text, one line a row: `.` is empty, `#` a wall, `?` a tile to be dealt, and `0`–`9`, `a`–`z` a face.
//! `%` is a stone. `*`, `@` and `+` are tiles to be dealt, with ice, a cover and a clock.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Board, Cell, Face, MAX_SIDE, Pos, Special};

/// The byte-order mark and the zero-width space come along unseen with pasted text.
const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];
const SPECIALS: [(char, Special); 3] = [('*', Special::Ice), ('@', Special::Cover), ('+', Special::Clock)];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout {
    board: Board,
    fixed_faces: bool,
}

/// Why a layout is refused. Rows count from 1, leaving out empty lines.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, ts_rs::TS, utoipa::ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LayoutError {
    #[error("row {row} has {symbol:?}, which is none of . # ? * % @ + 0-9 a-z")]
    UnknownSymbol { row: usize, symbol: char },
    #[error("row {row} has {cells} cells, but row 1 has {expected}")]
    Ragged { row: usize, cells: usize, expected: usize },
    #[error("row {row} goes beyond the largest board, {MAX_SIDE} by {MAX_SIDE} cells")]
    TooLarge { row: usize },
    #[error("row {row} mixes dealt tiles (? * @ +) with fixed faces; use one or the other")]
    Mixed { row: usize },
    /// `row` has the last of them. With `?` it is no more at fault than any other row.
    #[error("there are {count} {}; tiles go in pairs, so it takes an even number", odd_tiles(*face, *row))]
    OddCount { row: usize, face: char, count: usize },
    #[error("the layout has no tiles")]
    NoTiles,
    #[error("no order was found in which this shape can be cleared; walls, stones or ice may be cutting tiles off")]
    Unclearable,
}

fn odd_tiles(face: char, row: usize) -> String {
    if face == '?' { "tiles".into() } else { format!("of '{face}', the last in row {row}") }
}

impl Layout {
    /// A rectangle of tiles to be dealt, with stones in some cells. It must hold an even number of tiles.
    pub(crate) fn full(width: i8, height: i8, stones: &[Pos]) -> Self {
        let mut board = Board::new(width, height);
        for pos in board.positions() {
            let tile = Cell::Tile(board.unused_id(), Face(0), None, None);
            board.put(pos, if stones.contains(&pos) { Cell::Stone } else { tile });
        }
        Self { board, fixed_faces: false }
    }

    /// With rows and columns exchanged if it is wider than it is high.
    pub(crate) fn upright(&self) -> Self {
        let (width, height) = (self.board.width, self.board.height);
        if width <= height {
            return self.clone();
        }
        let column = |x| (0..height).map(move |y| self.symbol(Pos::new(x, y))).chain(['\n']);
        (0..width).flat_map(column).collect::<String>().parse().expect("it has the same cells")
    }

    /// Three columns, which leaves a phone room for words. Gaps in the middle one let most pairs link from the start.
    pub(crate) fn for_words(pairs: usize) -> Self {
        let rows = pairs.min((2 * pairs).div_ceil(3) + 1);
        let in_the_middle = 2 * (pairs - rows);
        let row = |y: usize| if (y * in_the_middle + rows / 2) % rows < in_the_middle { "???\n" } else { "?.?\n" };
        (0..rows).map(row).collect::<String>().parse().expect("it has two tiles for each pair")
    }

    /// The cells as written, before gravity. Tiles that are still to be dealt have face 0.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn has_fixed_faces(&self) -> bool {
        self.fixed_faces
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let rows = symbols(text);
        let width = rows.first().ok_or(LayoutError::NoTiles)?.len();
        let mut board = Board::new(width.min(MAX_SIDE) as i8, rows.len().min(MAX_SIDE) as i8);
        let mut fixed_faces = None;
        for (y, symbols) in rows.iter().enumerate() {
            let row = y + 1;
            if let Some(&symbol) = symbols.iter().find(|c| !c.is_ascii_alphanumeric() && !".#?*%@+".contains(**c)) {
                return Err(LayoutError::UnknownSymbol { row, symbol });
            }
            if row > MAX_SIDE || width > MAX_SIDE {
                return Err(LayoutError::TooLarge { row });
            }
            if symbols.len() != width {
                return Err(LayoutError::Ragged { row, cells: symbols.len(), expected: width });
            }
            for (x, &symbol) in symbols.iter().enumerate() {
                let face = symbol.to_digit(Face::COUNT as u32);
                let special = SPECIALS.iter().find(|(written, _)| *written == symbol).map(|&(_, special)| special);
                let cell = match symbol {
                    '.' => Cell::Empty,
                    '#' => Cell::Wall,
                    '%' => Cell::Stone,
                    _ if *fixed_faces.get_or_insert(face.is_some()) != face.is_some() => {
                        return Err(LayoutError::Mixed { row });
                    }
                    _ => Cell::Tile(board.unused_id(), Face(face.unwrap_or(0) as u8), None, special),
                };
                board.put(Pos::new(x as i8, y as i8), cell);
            }
        }
        let layout = Self { board, fixed_faces: fixed_faces.ok_or(LayoutError::NoTiles)? };
        layout.check_pairs()?;
        Ok(layout)
    }
}

/// The rows of `text`, without whatever makes no difference to a layout.
fn symbols(text: &str) -> Vec<Vec<char>> {
    let row = |line: &str| {
        let visible = line.nfkc().filter(|c| !c.is_whitespace() && !INVISIBLE.contains(c));
        // A Chinese keyboard's full stop has no compatibility mapping to the ASCII one.
        visible.map(|c| if c == '。' { '.' } else { c.to_ascii_lowercase() }).collect::<Vec<_>>()
    };
    text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).map(row).filter(|row| !row.is_empty()).collect()
}

impl Layout {
    fn check_pairs(&self) -> Result<(), LayoutError> {
        let mut tiles: Vec<_> = self.board.tiles().collect();
        tiles.sort_by_key(|tile| tile.face);
        match tiles.chunk_by(|a, b| a.face == b.face).find(|equals| equals.len() % 2 == 1) {
            Some(equals @ [.., last]) => Err(LayoutError::OddCount {
                row: last.y as usize + 1,
                face: if self.fixed_faces { self.symbol(last.pos()) } else { '?' },
                count: equals.len(),
            }),
            _ => Ok(()),
        }
    }

    fn symbol(&self, pos: Pos) -> char {
        match self.board.cell(pos) {
            Some(Cell::Wall) => '#',
            Some(Cell::Stone) => '%',
            Some(Cell::Tile(_, face, _, special)) => {
                let special = SPECIALS.iter().find(|&&(_, kind)| Some(kind) == special).map(|&(symbol, _)| symbol);
                special
                    .or(char::from_digit(face.0.into(), Face::COUNT as u32).filter(|_| self.fixed_faces))
                    .unwrap_or('?')
            }
            Some(Cell::Empty) | None => '.',
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.positions().try_for_each(|pos| {
            let line_end = if pos.x == 0 && pos.y > 0 { "\n" } else { "" };
            write!(f, "{line_end}{}", self.symbol(pos))
        })
    }
}

impl TryFrom<String> for Layout {
    type Error = LayoutError;

    fn try_from(text: String) -> Result<Self, LayoutError> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}
