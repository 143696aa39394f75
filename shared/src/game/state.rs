use super::event::{Cause, GameEvent, TimedEvent};
use super::progress::Progress;
use crate::board::{Board, Tile};
use crate::settings::Mode;
use crate::{Ms, SeatNo};

/// A game at one moment: the fold of its events so far.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    mode: Mode,
    pub boards: Vec<Board>,
    pub players: Vec<Progress>,
    pub paused: bool,
    pub ended_at_ms: Option<Ms>,
    pub(super) known_deal: bool,
    pub(super) was_paused: bool,
    pub(super) was_interrupted: bool,
    /// The positions that undo returns to, oldest first. Only `casual` keeps any.
    pub(super) past: Vec<Position>,
    /// Whether the board stands as a deal or a shuffle left it.
    pub(super) freshly_dealt: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Position {
    /// Not a whole board, whose size does not shrink with its tiles as the journal's bound assumes.
    pub(super) tiles: Vec<Tile>,
    pub(super) score: u32,
    pub(super) freshly_dealt: bool,
}

impl State {
    /// The state after `events`.
    pub fn fold<'a>(mode: Mode, events: impl IntoIterator<Item = &'a TimedEvent>) -> Self {
        let mut state = Self {
            mode,
            boards: Vec::new(),
            players: Vec::new(),
            paused: false,
            ended_at_ms: None,
            known_deal: false,
            was_paused: false,
            was_interrupted: false,
            past: Vec::new(),
            freshly_dealt: true,
        };
        events.into_iter().for_each(|event| state.apply(event));
        state
    }

    pub fn player(&self, seat: SeatNo) -> Option<&Progress> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub(crate) fn board_of(&self, player: &Progress) -> &Board {
        &self.boards[player.board]
    }

    pub(super) fn still_in(&self) -> impl Iterator<Item = &Progress> {
        self.players.iter().filter(|player| player.is_in())
    }

    pub(super) fn apply(&mut self, timed: &TimedEvent) {
        match &timed.event {
            GameEvent::Started { seats_playing, known_deal, .. } => {
                self.players = seats_playing.iter().map(|&seat| Progress::new(self.mode, seat)).collect();
                self.known_deal = *known_deal;
            }
            GameEvent::Removed(_) => {
                self.remember();
                self.freshly_dealt = false;
            }
            GameEvent::Rearranged(change) if change.cause == Cause::Undo => {
                let kept = self.past.len().saturating_sub(change.undone);
                self.freshly_dealt = self.past.drain(kept..).next().is_some_and(|position| position.freshly_dealt);
            }
            GameEvent::Rearranged(change) => {
                // A dead board's shuffle is undone along with the link that caused it.
                if change.cause == Cause::Shuffle {
                    self.remember();
                }
                self.freshly_dealt = true;
            }
            GameEvent::Paused => (self.paused, self.was_paused) = (true, true),
            GameEvent::Resumed { .. } => self.paused = false,
            GameEvent::Interrupted => self.was_interrupted = true,
            GameEvent::Ended => self.ended_at_ms = Some(timed.at_ms),
            _ => {}
        }
        timed.event.apply_to_boards(&mut self.boards);
        self.players.iter_mut().for_each(|player| player.apply(timed));
    }

    fn remember(&mut self) {
        if let (true, [board], [player]) = (self.mode.traits().undo, &self.boards[..], &self.players[..]) {
            let tiles = board.tiles().collect();
            self.past.push(Position { tiles, score: player.score, freshly_dealt: self.freshly_dealt });
        }
    }
}
