use std::collections::BTreeMap;

use super::classic::RunTally;
use super::event::{Cause, GameEvent, TimedEvent};
use super::progress::Progress;
use crate::board::{Board, Pos, Tile, TileId};
use crate::settings::{Mode, Settings};
use crate::{Ms, SeatNo};

/// A game at one moment: the fold of its events so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    mode: Mode,
    pub boards: Vec<Board>,
    pub players: Vec<Progress>,
    pub paused: bool,
    pub ended_at_ms: Option<Ms>,
    pub(super) known_deal: bool,
    pub(super) was_paused: bool,
    pub(super) was_interrupted: bool,
    pub(super) run_tally: RunTally,
    /// The seats whose players cannot see the board.
    pub(super) away: Vec<SeatNo>,
    pub(super) times_away: u32,
    /// The positions that undo returns to, oldest first. Only `casual` keeps any.
    pub(super) past: Vec<Position>,
    /// Whether the board stands as a deal or a shuffle left it.
    pub(super) freshly_dealt: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Position {
    /// The tiles that went or moved on the way to the next position, as they were before, in the order of the changes.
    /// So the past takes no more memory than the journal does.
    changed: Vec<Tile>,
    stones: Vec<Pos>,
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
            run_tally: RunTally::default(),
            away: Vec::new(),
            times_away: 0,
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

    /// The game time at which the clock runs out, with all that has been added to it and taken off it.
    pub(crate) fn time_limit(&self, settings: &Settings) -> Option<Ms> {
        let total = |time: fn(&Progress) -> Ms| self.players.iter().map(time).sum::<Ms>();
        let with_bonus = settings.time_limit_ms? + total(|player| player.bonus_ms);
        Some(with_bonus.saturating_sub(total(|player| player.lost_ms.unwrap_or(0))))
    }

    pub(super) fn apply(&mut self, timed: &TimedEvent) {
        match &timed.event {
            GameEvent::Started { seats_playing, teams, known_deal, .. } => {
                self.players = seats_playing.iter().map(|&seat| Progress::new(self.mode, seat)).collect();
                self.players.iter_mut().zip(teams).for_each(|(player, &team)| player.team = Some(team));
                self.known_deal = *known_deal;
            }
            GameEvent::Removed(removal) => {
                self.remember();
                let freed = removal.freed.iter().flat_map(|freed| freed.tiles.iter().copied());
                let moved = removal.moved.iter().map(|tile| tile.id);
                self.note_changes([removal.a, removal.b].into_iter().chain(freed).chain(moved));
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
                self.note_changes(change.tiles.iter().map(|tile| tile.id));
                self.freshly_dealt = true;
            }
            GameEvent::Paused => (self.paused, self.was_paused) = (true, true),
            GameEvent::Resumed { .. } => self.paused = false,
            GameEvent::SeatAway { seat } => {
                self.away.push(*seat);
                self.times_away += 1;
            }
            GameEvent::SeatBack { seat } => self.away.retain(|away| away != seat),
            GameEvent::Interrupted => self.was_interrupted = true,
            GameEvent::Ended => self.ended_at_ms = Some(timed.at_ms),
            _ => {}
        }
        self.run_tally.note(&timed.event);
        timed.event.apply_to_boards(&mut self.boards);
        self.players.iter_mut().for_each(|player| player.apply(timed));
    }

    /// The board at `past[index]`.
    pub(super) fn past_board(&self, index: usize) -> Board {
        let changes = self.past[index..].iter().flat_map(|position| &position.changed).copied();
        let mut tiles = BTreeMap::new();
        for tile in changes.chain(self.boards[0].tiles()) {
            tiles.entry(tile.id).or_insert(tile);
        }
        self.boards[0].with_contents(tiles.into_values(), &self.past[index].stones)
    }

    fn remember(&mut self) {
        if let (true, [player], [board]) = (self.mode.traits().undo, &self.players[..], &self.boards[..]) {
            let (stones, freshly_dealt) = (board.stones(), self.freshly_dealt);
            self.past.push(Position { changed: Vec::new(), stones, score: player.score, freshly_dealt });
        }
    }

    fn note_changes(&mut self, ids: impl Iterator<Item = TileId>) {
        if let (Some(position), [board]) = (self.past.last_mut(), &self.boards[..]) {
            position.changed.extend(ids.filter_map(|id| board.tile(id)));
        }
    }
}
