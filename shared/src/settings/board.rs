//! The board that settings come to: its shape, its special tiles, and which way round it is.

use super::Settings;
use crate::board::{Gravity, Layout};
use crate::deal::Mix;
use crate::level::Level;

/// The special tiles that a board gets besides any in its layout.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Specials {
    pub(super) mix: Mix,
    /// Only a standard size gets them. A room's own layout keeps its shape.
    pub(super) stones: bool,
}

impl Settings {
    pub(super) fn added_specials(&self) -> Specials {
        let clocks = if self.time_limit_ms.is_some() { 4 } else { 0 };
        match self.run {
            Some(run) => run.specials(),
            None if self.specials => Specials { mix: Mix { ice: 10, covers: 8, clocks }, stones: true },
            None => Specials::default(),
        }
    }

    /// The shape that is dealt.
    pub(super) fn shape(&self) -> Layout {
        self.layout.clone().unwrap_or_else(|| {
            let wide = if self.added_specials().stones { self.size.layout_with_stones() } else { self.size.layout() };
            if self.upright { wide.upright() } else { wide }
        })
    }

    /// On a full board.
    pub(crate) fn tile_count(&self) -> usize {
        match &self.layout {
            Some(layout) => layout.board().tile_count(),
            None => self.shape().board().tile_count(),
        }
    }

    /// Whether walls, stones or ice can make the search for a deal or a shuffle a long one. A board that is played
    /// again can come from a classic run.
    pub fn may_have_obstacles(&self) -> bool {
        self.layout.is_some() || self.specials || self.run.is_some() || self.deal_of.is_some()
    }

    /// The same game for a screen that is upright, or is not.
    ///
    /// A page can turn a wide board to fit an upright screen, but its gravity and its shape then turn too. So where
    /// those matter, and the deal is one player's alone, the board itself is made upright.
    pub(crate) fn for_screen(&self, is_upright: bool) -> Self {
        let is_own_deal = self.mode.is_solo() && self.contest.is_none() && self.deal_of.is_none();
        let is_drawn_as = |level: &&Level| {
            [false, true].iter().any(|&upright| Some(level.layout_for(upright)) == self.layout.as_ref())
        };
        // A room can also be given the picture of a level as its layout.
        let picture = || Level::all().iter().find(is_drawn_as).filter(|level| is_own_deal && level.is_picture());
        match self.level.and_then(Level::get).or_else(picture) {
            Some(level) => {
                Self { upright: is_upright, layout: Some(level.layout_for(is_upright).clone()), ..self.clone() }
            }
            None if is_own_deal && self.layout.is_none() => {
                Self { upright: is_upright && self.gravity != Gravity::None, ..self.clone() }
            }
            None => self.clone(),
        }
    }
}
