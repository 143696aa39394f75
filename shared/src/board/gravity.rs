use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Board, Cell, Moved, Pos, TileId};

/// Which way tiles slide after a removal. The top and left halves round down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gravity {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    SplitHorizontal,
    SqueezeVertical,
    SqueezeHorizontal,
    ShearHorizontal,
    ShearVertical,
    Outward,
    Inward,
}

/// How the tiles of one row or column slide. A line starts at its left or top.
#[derive(Clone, Copy)]
enum Slide {
    ToStart,
    ToEnd,
    Split,
    Squeeze,
}

impl Gravity {
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitVertical,
        Self::SplitHorizontal,
        Self::SqueezeVertical,
        Self::SqueezeHorizontal,
        Self::ShearHorizontal,
        Self::ShearVertical,
        Self::Outward,
        Self::Inward,
    ];

    fn along_row(self, in_top_half: bool) -> Option<Slide> {
        match self {
            Self::Left => Some(Slide::ToStart),
            Self::Right => Some(Slide::ToEnd),
            Self::SplitHorizontal | Self::Outward => Some(Slide::Split),
            Self::SqueezeHorizontal | Self::Inward => Some(Slide::Squeeze),
            Self::ShearHorizontal => Some(if in_top_half { Slide::ToStart } else { Slide::ToEnd }),
            _ => None,
        }
    }

    fn along_column(self, in_left_half: bool) -> Option<Slide> {
        match self {
            Self::Up => Some(Slide::ToStart),
            Self::Down => Some(Slide::ToEnd),
            Self::SplitVertical | Self::Outward => Some(Slide::Split),
            Self::SqueezeVertical | Self::Inward => Some(Slide::Squeeze),
            Self::ShearVertical => Some(if in_left_half { Slide::ToEnd } else { Slide::ToStart }),
            _ => None,
        }
    }
}

impl Board {
    /// Slides tiles until none can move. Returns where those that moved came to rest, by id.
    pub fn settle(&mut self, gravity: Gravity) -> Vec<Moved> {
        let mut slid = Vec::new();
        loop {
            for y in 0..self.height {
                if let Some(slide) = gravity.along_row(y < self.height / 2) {
                    self.slide((0..self.width).map(|x| Pos::new(x, y)), slide, &mut slid);
                }
            }
            let after_rows = slid.len();
            for x in 0..self.width {
                if let Some(slide) = gravity.along_column(x < self.width / 2) {
                    self.slide((0..self.height).map(|y| Pos::new(x, y)), slide, &mut slid);
                }
            }
            // Sliding along columns can open gaps in rows, which matters only if those slide too.
            if slid.len() == after_rows || gravity.along_row(true).is_none() {
                break;
            }
        }
        slid.sort_unstable();
        slid.dedup();
        let rested = slid.into_iter().filter_map(|id| self.tile(id));
        rested.map(|tile| Moved { id: tile.id, x: tile.x, y: tile.y }).collect()
    }

    fn slide<Line>(&mut self, line: Line, slide: Slide, slid: &mut Vec<TileId>)
    where
        Line: DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone,
    {
        let half = line.len() / 2;
        let (first, second) = (line.clone().take(half), line.clone().skip(half));
        match slide {
            Slide::ToStart => self.pack(line, slid),
            Slide::ToEnd => self.pack(line.rev(), slid),
            Slide::Split => {
                self.pack(first, slid);
                self.pack(second.rev(), slid);
            }
            Slide::Squeeze => {
                self.pack(first.rev(), slid);
                self.pack(second, slid);
            }
        }
    }

    /// Moves the tiles of `zone` towards its first cell, each as far as walls, stones and other tiles allow.
    fn pack(&mut self, mut zone: impl Iterator<Item = Pos> + Clone, slid: &mut Vec<TileId>) {
        let mut free = zone.clone();
        while let Some(from) = zone.next() {
            match self.cells[self.index(from)] {
                Cell::Empty => {}
                Cell::Wall | Cell::Stone => free = zone.clone(),
                tile @ Cell::Tile(id, ..) => {
                    if let Some(to) = free.next().filter(|&to| to != from) {
                        self.set(from, Cell::Empty);
                        self.set(to, tile);
                        slid.push(id);
                    }
                }
            }
        }
    }
}
