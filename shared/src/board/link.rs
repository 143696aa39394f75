//! The link rule, on bit masks.
//!
//! Every path of at most three segments runs from `a` along its line, across in one *lane*, and along `b`'s line to
//! `b`; either outer segment may have no length. The open lanes are those that both tiles can reach, less those
//! blocked in any line between them. That is tried once on rows and once on columns.

use super::{Board, Face, Pair, Pos, Tile};

/// The bit of a line's mask that stands for `coordinate`.
pub(super) fn bit(coordinate: i8) -> u64 {
    1 << (coordinate + 1)
}

impl Board {
    /// Whether at most three straight segments join two cells of the board through empty ones. Faces play no part.
    pub fn joins(&self, a: Pos, b: Pos, edge_paths: bool) -> bool {
        self.column_lanes(a, b, edge_paths) != 0 || self.row_lanes(a, b, edge_paths) != 0
    }

    /// The path that joins two cells, from `a` through each corner to `b`: fewest corners, then shortest.
    ///
    /// ```
    /// # use lianliankan_shared::board::{Layout, Pos};
    /// let board = "abba".parse::<Layout>()?.board().clone();
    /// let (a, b) = (Pos::new(0, 0), Pos::new(3, 0));
    /// assert_eq!(board.path(a, b, true), Some(vec![a, Pos::new(0, -1), Pos::new(3, -1), b]));
    /// assert_eq!(board.path(a, b, false), None);
    /// # Ok::<(), lianliankan_shared::board::LayoutError>(())
    /// ```
    pub fn path(&self, a: Pos, b: Pos, edge_paths: bool) -> Option<Vec<Pos>> {
        let by_column = coordinates(self.column_lanes(a, b, edge_paths)).map(|x| [Pos { x, ..a }, Pos { x, ..b }]);
        let by_row = coordinates(self.row_lanes(a, b, edge_paths)).map(|y| [Pos { y, ..a }, Pos { y, ..b }]);
        let [enter, leave] = by_column.chain(by_row).min_by_key(|&[enter, leave]| {
            let corners = u8::from(enter != a) + u8::from(leave != b);
            (corners, a.distance(enter) + enter.distance(leave) + leave.distance(b))
        })?;
        let mut path = vec![a, enter, leave, b];
        path.dedup();
        Some(path)
    }

    /// Every pair that can be removed now, each once.
    pub fn links(&self, edge_paths: bool) -> impl Iterator<Item = Pair> {
        let mut tiles: Vec<Tile> = self.linkable_tiles().collect();
        tiles.sort_unstable_by_key(|tile| (tile.face, tile.id));
        let (mut first, mut second) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let a = *tiles.get(first)?;
                second += 1;
                match tiles.get(second).filter(|b| b.face == a.face) {
                    Some(b) if self.joins(a.pos(), b.pos(), edge_paths) => return Some([a.id, b.id]),
                    Some(_) => {}
                    None => (first, second) = (first + 1, first + 1),
                }
            }
        })
    }

    /// As `links().count()`, and several times as fast where a face has hundreds of tiles: most of their pairs share
    /// no lane, which is seen from what each can reach.
    pub(crate) fn link_count(&self, edge_paths: bool) -> usize {
        let mut by_face: [Vec<(Pos, u64, u64)>; Face::COUNT] = std::array::from_fn(|_| Vec::new());
        let mut count = 0;
        for tile in self.linkable_tiles() {
            let (pos, equals) = (tile.pos(), &mut by_face[usize::from(tile.face.0)]);
            let (columns, rows) = (reach(self.rows[pos.y as usize], pos.x), reach(self.columns[pos.x as usize], pos.y));
            let in_sight = equals.iter().filter(|other| (other.1 & columns) | (other.2 & rows) != 0);
            count += in_sight.filter(|other| self.joins(other.0, pos, edge_paths)).count();
            equals.push((pos, columns, rows));
        }
        count
    }

    /// Whether tiles are left and none of them link.
    pub fn is_dead(&self, edge_paths: bool) -> bool {
        // It runs after every move, so it does not sort as `links` does: tiles are chained by face as they come.
        let (mut seen, mut latest) = (Vec::<(Pos, Option<usize>)>::with_capacity(self.tile_count), [None; Face::COUNT]);
        for tile in self.linkable_tiles() {
            let previous = latest[usize::from(tile.face.0)].replace(seen.len());
            let mut equals = std::iter::successors(previous, |&index| seen[index].1);
            if equals.any(|index| self.joins(seen[index].0, tile.pos(), edge_paths)) {
                return false;
            }
            seen.push((tile.pos(), previous));
        }
        !self.is_cleared()
    }

    /// Every tile that is not in ice, by id.
    pub(crate) fn linkable_tiles(&self) -> impl Iterator<Item = Tile> {
        self.tiles().filter(|tile| !tile.ice)
    }

    fn column_lanes(&self, a: Pos, b: Pos, edge_paths: bool) -> u64 {
        open_lanes(&self.rows, span(self.width, edge_paths), a, b)
    }

    fn row_lanes(&self, a: Pos, b: Pos, edge_paths: bool) -> u64 {
        open_lanes(&self.columns, span(self.height, edge_paths), a.transposed(), b.transposed())
    }
}

/// The lanes in which a path can cross from line `a.y` to line `b.y`.
fn open_lanes(lines: &[u64], span: u64, a: Pos, b: Pos) -> u64 {
    if a.y == b.y {
        return 0;
    }
    let (first, last) = (a.y.min(b.y) as usize, a.y.max(b.y) as usize);
    match span & reach(lines[a.y as usize], a.x) & reach(lines[b.y as usize], b.x) {
        0 => 0,
        shared => lines[first + 1..last].iter().fold(shared, |lanes, line| lanes & !line),
    }
}

/// The cell `from` and the run of empty cells on either side of it.
fn reach(line: u64, from: i8) -> u64 {
    let before = bit(from) - 1;
    let (taken_before, taken_after) = (line & before, line & !before & !bit(from));
    let up_to_next = !taken_after & taken_after.wrapping_sub(1);
    let past_previous = u64::MAX << (u64::BITS - taken_before.leading_zeros());
    up_to_next & past_previous
}

/// The cells of a line that a path may use.
fn span(length: i8, edge_paths: bool) -> u64 {
    if edge_paths { bit(length + 1) - 1 } else { bit(length) - bit(0) }
}

fn coordinates(mut mask: u64) -> impl Iterator<Item = i8> {
    std::iter::from_fn(move || {
        let lowest = mask.trailing_zeros() as i8;
        mask &= mask.checked_sub(1)?;
        Some(lowest - 1)
    })
}
