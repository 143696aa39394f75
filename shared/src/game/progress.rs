use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::event::{Cause, Exit, GameEvent, Item, TimedEvent};
use crate::settings::Mode;
use crate::{Ms, SeatNo, TeamNo};

const LINK_POINTS: u32 = 10;
const COMBO_STEP_POINTS: u32 = 2;
const MAX_LINK_POINTS: u32 = 20;
const COMBO_WINDOW_MS: Ms = 3_000;
/// In a race, a seat that goes this long without a link is out.
const IDLE_LIMIT_MS: Ms = 30_000;

/// How one seat is doing. Instants are in game time.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Progress {
    pub seat: SeatNo,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub team: Option<TeamNo>,
    /// An index into the game's boards.
    pub board: usize,
    pub score: u32,
    pub links: u32,
    pub combo: u32,
    pub last_link_ms: Option<Ms>,
    pub hints_used: u32,
    pub shuffles_used: u32,
    pub penalty_ms: Ms,
    /// Time taken off the limit: for wrong matches, and for pauses in a classic run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lost_ms: Option<Ms>,
    /// Time that links have added to the limit.
    pub bonus_ms: Ms,
    pub items: Vec<Item>,
    pub frozen_until_ms: Ms,
    pub fogged_until_ms: Ms,
    /// When the seat will be out of a race unless it links.
    pub idle_at_ms: Option<Ms>,
    pub out: Option<Exit>,
    /// The seat resigned because its connection was lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub disconnected: bool,
}

impl Progress {
    pub(crate) fn new(mode: Mode, seat: SeatNo) -> Self {
        Self { seat, board: mode.board_of(seat), idle_at_ms: idle_deadline(mode, 0), ..Self::default() }
    }

    pub(crate) fn is_in(&self) -> bool {
        self.out.is_none()
    }

    /// Whether they win or lose together. A seat is on its own side.
    pub(crate) fn sides_with(&self, other: &Self) -> bool {
        self.seat == other.seat || (self.team.is_some() && self.team == other.team)
    }

    /// The seat's combo and score if it links at `now`.
    pub(super) fn after_link(&self, now: Ms) -> (u32, u32) {
        let extends = self.last_link_ms.is_some_and(|last| now.saturating_sub(last) <= COMBO_WINDOW_MS);
        let earlier_links = if extends { self.combo } else { 0 };
        (earlier_links + 1, self.score + (LINK_POINTS + COMBO_STEP_POINTS * earlier_links).min(MAX_LINK_POINTS))
    }

    pub(crate) fn apply(&mut self, TimedEvent { at_ms, event }: &TimedEvent) {
        match *event {
            GameEvent::Removed(ref removal) if removal.seat == self.seat => {
                self.score = removal.score;
                self.links += 1;
                self.combo = removal.combo;
                self.last_link_ms = Some(*at_ms);
                self.bonus_ms += removal.bonus_ms.unwrap_or(0);
                self.idle_at_ms = removal.idle_at_ms;
            }
            GameEvent::Rearranged(ref change) if change.seat == Some(self.seat) => {
                self.score = change.scores.get(usize::from(self.seat)).copied().unwrap_or(self.score);
                self.penalty_ms += change.penalty_ms;
                match change.cause {
                    Cause::Shuffle => self.shuffles_used += 1,
                    Cause::Undo => self.combo = 0,
                    Cause::DeadBoard | Cause::Item | Cause::Pause => {}
                }
            }
            GameEvent::HintUsed { seat, penalty_ms, .. } if seat == self.seat => {
                self.hints_used += 1;
                self.penalty_ms += penalty_ms;
            }
            GameEvent::Mistake { seat, penalty_ms, until_ms, .. } if seat == self.seat => {
                self.penalty_ms += penalty_ms;
                *self.lost_ms.get_or_insert(0) += penalty_ms;
                (self.frozen_until_ms, self.combo) = (until_ms, 0);
            }
            GameEvent::Resumed { lost_ms: Some(lost_ms), .. } => *self.lost_ms.get_or_insert(0) += lost_ms,
            GameEvent::ItemEarned { seat, item } if seat == self.seat => self.items.push(item),
            GameEvent::ItemUsed { seat, item, .. } if seat == self.seat => {
                if let Some(index) = self.items.iter().position(|&held| held == item) {
                    self.items.remove(index);
                }
            }
            GameEvent::Frozen { seat, until_ms, idle_at_ms } if seat == self.seat => {
                self.frozen_until_ms = until_ms;
                self.idle_at_ms = idle_at_ms;
            }
            GameEvent::Fogged { seat, until_ms } if seat == self.seat => self.fogged_until_ms = until_ms,
            GameEvent::SeatOut { seat, cause, disconnected } if seat == self.seat => {
                (self.out, self.disconnected) = (Some(cause), disconnected);
            }
            _ => {}
        }
    }
}

/// When a seat that was last active at `since` is out.
pub(super) fn idle_deadline(mode: Mode, since: Ms) -> Option<Ms> {
    mode.traits().idle_limit.then_some(since + IDLE_LIMIT_MS)
}
