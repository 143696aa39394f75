//! How long a seat looked for each link, counting only the time in which it could see the board and play.

use std::mem::take;

use crate::board::Pair;
use crate::game::{GameEvent, Item, TimedEvent};
use crate::settings::Settings;
use crate::{Ms, SeatNo};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Wait {
    pub(super) ms: Ms,
    pub(super) hinted: bool,
    /// The link that ended it.
    pub(super) pair: Option<Pair>,
    /// The position that stood for longest during it.
    pub(super) longest: Standstill,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Standstill {
    pub(super) ms: Ms,
    /// The index of the event that ended it.
    pub(super) until_event: usize,
}

#[derive(Debug, Default)]
pub(super) struct Waits {
    /// One for each of the seat's links.
    pub(super) for_links: Vec<Wait>,
    /// From its last link until it was out or the game ended. `None` if it lost its connection.
    pub(super) last: Option<Wait>,
}

impl Waits {
    pub(super) fn of(settings: &Settings, events: &[TimedEvent], seat: SeatNo) -> Self {
        let board = settings.mode.board_of(seat);
        let (mut waits, mut watch) = (Self::default(), Stopwatch::default());
        for (index, timed) in events.iter().enumerate() {
            watch.run_to(timed);
            match timed.event {
                GameEvent::Removed(ref link) if link.seat == seat => {
                    waits.for_links.push(Wait { pair: Some([link.a, link.b]), ..watch.stop(index) });
                }
                GameEvent::Removed(ref link) if link.board == board => watch.board_changes(index),
                GameEvent::Rearranged(ref change) if change.board == board => watch.board_changes(index),
                GameEvent::Mistake { seat: hit, until_ms, .. }
                | GameEvent::Frozen { seat: hit, until_ms, .. }
                | GameEvent::Fogged { seat: hit, until_ms }
                    if hit == seat =>
                {
                    watch.held_until_ms = watch.held_until_ms.max(until_ms);
                }
                GameEvent::SeatAway { seat: away } if away == seat => watch.is_away = true,
                GameEvent::SeatBack { seat: back } if back == seat => watch.is_away = false,
                GameEvent::Paused => watch.is_paused = true,
                GameEvent::Resumed { .. } => watch.is_paused = false,
                GameEvent::SeatOut { seat: out, disconnected, .. } if out == seat => {
                    return Self { last: (!disconnected).then(|| watch.stop(index)), ..waits };
                }
                GameEvent::Ended => waits.last = Some(watch.stop(index)),
                ref event => watch.wait.hinted |= shows_hint(event, seat),
            }
        }
        waits
    }

    /// The median, or the lower of the two in the middle.
    pub(super) fn usual_ms(&self) -> Ms {
        let mut all: Vec<Ms> = self.for_links.iter().map(|wait| wait.ms).collect();
        all.sort_unstable();
        all.get(all.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    }
}

/// A compass that is aimed at a partner is a bomb.
fn shows_hint(event: &GameEvent, to: SeatNo) -> bool {
    match *event {
        GameEvent::HintUsed { seat, pair, .. } => seat == to || pair.is_some(),
        GameEvent::ItemUsed { seat, item, target } => (seat, item, target) == (to, Item::Compass, to),
        _ => false,
    }
}

#[derive(Default)]
struct Stopwatch {
    now_ms: Ms,
    is_paused: bool,
    is_away: bool,
    /// The seat is frozen or fogged until then.
    held_until_ms: Ms,
    /// How much of the wait the board has been as it is.
    unchanged_ms: Ms,
    wait: Wait,
}

impl Stopwatch {
    fn run_to(&mut self, TimedEvent { at_ms, event }: &TimedEvent) {
        // Nothing says when the server went away, so none of the time before its return is the player's.
        if !self.is_paused && !self.is_away && *event != GameEvent::Interrupted {
            let free_ms = at_ms.saturating_sub(self.now_ms.max(self.held_until_ms));
            self.wait.ms += free_ms;
            self.unchanged_ms += free_ms;
        }
        self.now_ms = *at_ms;
    }

    fn board_changes(&mut self, event: usize) {
        let ms = take(&mut self.unchanged_ms);
        if ms >= self.wait.longest.ms {
            self.wait.longest = Standstill { ms, until_event: event };
        }
    }

    fn stop(&mut self, event: usize) -> Wait {
        self.board_changes(event);
        take(&mut self.wait)
    }
}
