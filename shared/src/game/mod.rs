//! One game, as a pure state machine: a command and the game time go in; events or a refusal come out.
//!
//! A command never changes the state itself. It decides on events, and `Game::emit` folds them in, so the journal
//! and the state cannot disagree. Call `Game::advance` before a command, so that deadlines come first.

mod aids;
mod audit;
mod classic;
mod event;
mod items;
mod mistakes;
mod outcome;
mod progress;
mod run_figures;
mod scripted;
mod state;
mod undo;

use std::sync::Arc;

use rand::Rng;
use uuid::Uuid;

use crate::board::{Board, Pair, Pos, TileId};
use crate::level::Level;
use crate::set::Faces;
use crate::settings::{Rules, Settings};
use crate::{Ms, Refusal, SeatNo, TeamNo};
pub use audit::{Discrepancy, RunBoard, audit, audit_run};
pub use classic::Run;
pub use event::{Cause, Exit, GameEvent, Item, Rearrangement, Removal, TimedEvent};
pub use outcome::{Finish, Outcome, Unranked};
pub use progress::Progress;
pub use run_figures::RunFigures;
pub use scripted::looks_scripted;
pub use state::State;
pub use undo::Clearability;

/// The journal's bound, in [`GameEvent::weight`]: thousands of undos on a large board.
const MAX_JOURNAL_WEIGHT: usize = 500_000;
/// Further absences are not recorded, so that they cannot fill the journal.
const MAX_TIMES_AWAY: u32 = 500;
/// Besides its links, a game has a start, an end, and mostly a few aids.
const SPARE_EVENTS: usize = 6;
/// What each tile with a clock adds to the time limit.
pub const CLOCK_BONUS_MS: Ms = 5_000;

/// What a game starts from.
#[derive(Debug, Clone)]
pub struct Deal {
    pub game_id: Uuid,
    pub board: Board,
    /// The player could have seen it before, so the run cannot be ranked.
    pub known: bool,
    pub set: Faces,
}

impl Deal {
    /// With the theme's faces.
    pub fn new(game_id: Uuid, board: Board, known: bool) -> Self {
        Self { game_id, board, known, set: Faces::default() }
    }
}

#[derive(Debug)]
pub struct Game {
    rules: Arc<Rules>,
    state: State,
    journal: Vec<TimedEvent>,
    journal_weight: usize,
}

impl Game {
    /// `teams` has the team of each of `seats_playing`, or is empty.
    pub fn start(
        rules: Arc<Rules>,
        seats_playing: Vec<SeatNo>,
        teams: Vec<TeamNo>,
        deal: Deal,
        rng: &mut impl Rng,
    ) -> Self {
        let mode = rules.settings.mode;
        let played: Vec<usize> = seats_playing.iter().map(|&seat| mode.board_of(seat)).collect();
        // A race's boards are numbered like its seats, so an empty seat has an empty board.
        let boards = (0..=played.iter().copied().max().unwrap_or(0))
            .map(|index| if played.contains(&index) { deal.board.clone() } else { deal.board.with_tiles([]) })
            .collect();
        // Left to grow by doubling, the journal would be half of a room's memory.
        let mut game = Self::resume(rules, Vec::with_capacity(deal.board.tile_count() / 2 + SPARE_EVENTS));
        game.emit(
            0,
            GameEvent::Started {
                game_id: deal.game_id,
                boards,
                seats_playing,
                teams,
                known_deal: deal.known,
                set: deal.set,
            },
        );
        // Fixed faces can be dead from the start. Racers then get the same shuffle.
        if deal.board.is_dead(game.settings().edge_paths) {
            let shuffled = game.rules.dealer.shuffle(&deal.board, rng);
            for index in 0..game.state.boards.len() {
                if played.contains(&index) {
                    game.emit(0, game.rearrangement(index, Cause::DeadBoard, None, &shuffled).into());
                }
            }
        }
        game
    }

    /// The game whose events so far are `journal`.
    pub(crate) fn resume(rules: Arc<Rules>, journal: Vec<TimedEvent>) -> Self {
        let state = State::fold(rules.settings.mode, &journal);
        let journal_weight = journal.iter().map(|timed| timed.event.weight()).sum();
        Self { rules, state, journal, journal_weight }
    }

    pub fn settings(&self) -> &Settings {
        &self.rules.settings
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn journal(&self) -> &[TimedEvent] {
        &self.journal
    }

    /// The boards as they were dealt, and the set's pairs on them.
    pub(crate) fn dealt(&self) -> Option<(&[Board], &Faces)> {
        let GameEvent::Started { boards, set, .. } = &self.journal.first()?.event else { return None };
        Some((boards, set))
    }

    /// Whether game time is passing.
    pub fn is_running(&self) -> bool {
        !self.state.paused && self.state.ended_at_ms.is_none()
    }

    /// The game time at which [`Self::advance`] next has something to do.
    pub fn deadline(&self) -> Option<Ms> {
        let idle = self.state.still_in().filter_map(|player| player.idle_at_ms);
        idle.chain(self.time_limit()).min().filter(|_| self.is_running())
    }

    /// Lets every deadline up to `now` pass, each at its own time.
    pub fn advance(&mut self, now: Ms) {
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            if Some(due) == self.time_limit() {
                self.emit(due, GameEvent::Ended);
            } else {
                self.put_out(|player| player.idle_at_ms == Some(due), Exit::Idle, false, due);
            }
        }
    }

    pub fn link(&mut self, seat: SeatNo, [a, b]: Pair, now: Ms, rng: &mut impl Rng) -> Result<(), Refusal> {
        let player = self.mover(seat, now)?;
        let settings = self.settings();
        let mut board = self.state.board_of(player).clone();
        let path = match (judge(&board, [a, b], settings.edge_paths), board.tile(a).zip(board.tile(b))) {
            (Err(Refusal::DifferentFaces), Some(tiles)) => {
                self.charge_mistake(seat, tiles.into(), now);
                return Err(Refusal::DifferentFaces);
            }
            (judged, _) => judged?,
        };
        let (combo, score) = player.after_link(now);
        let index = player.board;
        let removal = Removal {
            seat,
            board: index,
            a,
            b,
            path,
            bonus_ms: time_earned(settings, &board, [a, b]),
            freed: board.freed_by([a, b]).map(Box::new),
            moved: board.remove([a, b], settings.gravity),
            score,
            combo,
            idle_at_ms: progress::idle_deadline(settings.mode, now),
        };
        self.emit(now, GameEvent::Removed(removal));
        self.award_item(seat, now, rng);
        self.review_board(index, now, rng);
        Ok(())
    }

    /// Takes the cover off a tile that the seat has picked, if it has one.
    pub(crate) fn pick(&mut self, seat: SeatNo, tile: TileId, now: Ms) -> Result<(), Refusal> {
        let player = self.mover(seat, now)?;
        if self.state.board_of(player).tile(tile).ok_or(Refusal::Gone)?.cover {
            self.emit(now, GameEvent::Uncovered { board: player.board, tile });
        }
        Ok(())
    }

    /// Resigns seats together, so that none of them wins by leaving last.
    pub(crate) fn resign(&mut self, seats: &[SeatNo], now: Ms) -> Result<(), Refusal> {
        let resigns = |player: &Progress| seats.contains(&player.seat);
        if self.state.ended_at_ms.is_some() || !self.state.still_in().any(resigns) {
            return Err(Refusal::NotPlaying);
        }
        self.put_out(resigns, Exit::Resigned, false, now);
        Ok(())
    }

    /// As [`Self::resign`], for seats whose players have been disconnected for too long.
    pub(crate) fn drop_out(&mut self, seats: &[SeatNo], now: Ms) {
        if self.is_running() {
            self.put_out(|player| seats.contains(&player.seat), Exit::Resigned, true, now);
        }
    }

    /// Ends the game as it stood after its last event.
    pub(crate) fn cut_short(&mut self) {
        self.emit(self.journal.last().map_or(0, |timed| timed.at_ms), GameEvent::Ended);
    }

    /// Ends the game as it stands, unless it is over.
    pub(crate) fn stop(&mut self, now: Ms) {
        if self.state.ended_at_ms.is_none() {
            self.emit(now, GameEvent::Ended);
        }
    }

    /// Whether removing `pair` would leave the seat's board dead, and so cost a shuffle.
    pub(crate) fn would_jam(&self, seat: SeatNo, pair: Pair) -> bool {
        self.state.player(seat).is_some_and(|player| {
            let mut board = self.state.board_of(player).clone();
            board.remove(pair, self.settings().gravity);
            board.is_dead(self.settings().edge_paths)
        })
    }

    /// Records whether the seat's player can see the board. Only the review depends on it.
    pub(crate) fn set_away(&mut self, seat: SeatNo, is_away: bool, now: Ms) {
        let plays = self.state.ended_at_ms.is_none() && self.state.player(seat).is_some_and(Progress::is_in);
        match (plays, self.state.away.contains(&seat), is_away) {
            (true, false, true) if self.state.times_away < MAX_TIMES_AWAY => {
                self.emit(now, GameEvent::SeatAway { seat })
            }
            (true, true, false) => self.emit(now, GameEvent::SeatBack { seat }),
            _ => {}
        }
    }

    /// Notes that the server was away while the clock was running.
    pub(crate) fn interrupt(&mut self, now: Ms) {
        self.emit(now, GameEvent::Interrupted);
    }

    /// The seat's progress, if it may make a move now.
    pub(crate) fn mover(&self, seat: SeatNo, now: Ms) -> Result<&Progress, Refusal> {
        match self.state.player(seat) {
            Some(player) if !player.is_in() || !self.is_running() => Err(Refusal::NotPlaying),
            Some(player) if now < player.frozen_until_ms => Err(Refusal::Frozen),
            Some(player) => Ok(player),
            None => Err(Refusal::NotPlaying),
        }
    }

    /// As [`Self::mover`], for commands that could otherwise be repeated without end.
    fn aided_mover(&self, seat: SeatNo, now: Ms) -> Result<&Progress, Refusal> {
        let player = self.mover(seat, now)?;
        if self.journal_weight > MAX_JOURNAL_WEIGHT { Err(Refusal::GameTooLong) } else { Ok(player) }
    }

    pub(crate) fn time_limit(&self) -> Option<Ms> {
        self.state.time_limit(self.settings())
    }

    /// Judges a board whose tiles have changed and settled: first the win, then the dead board.
    fn review_board(&mut self, index: usize, now: Ms, rng: &mut impl Rng) {
        let board = &self.state.boards[index];
        if board.is_cleared() {
            self.emit(now, GameEvent::Ended);
        } else if board.is_dead(self.settings().edge_paths) {
            let shuffled = self.rules.dealer.shuffle(board, rng);
            self.emit(now, self.rearrangement(index, Cause::DeadBoard, None, &shuffled).into());
            if self.state.run(self.settings()).is_some_and(|run| run.lives == 0) {
                self.emit(now, GameEvent::Ended);
            }
        }
    }

    fn put_out(&mut self, leaves: impl Fn(&Progress) -> bool, cause: Exit, disconnected: bool, now: Ms) {
        let seats: Vec<SeatNo> =
            self.state.still_in().filter(|player| leaves(player)).map(|player| player.seat).collect();
        for seat in seats {
            self.emit(now, GameEvent::SeatOut { seat, cause, disconnected });
        }
        let has_rival = |player: &Progress| self.state.still_in().any(|other| !other.sides_with(player));
        if !self.state.still_in().any(|player| has_rival(player) || !self.settings().mode.traits().rivals) {
            self.emit(now, GameEvent::Ended);
        }
    }

    /// The event that turns board `index` into `into`, at no cost and with scores as they are.
    fn rearrangement(&self, index: usize, cause: Cause, seat: Option<SeatNo>, into: &Board) -> Rearrangement {
        let last_seat = self.state.players.iter().map(|player| player.seat).max().unwrap_or(0);
        let scores = (0..=last_seat).map(|seat| self.state.player(seat).map_or(0, |player| player.score)).collect();
        let (tiles, stones) = (into.tiles().collect(), into.stones());
        Rearrangement { board: index, cause, seat, tiles, stones, scores, penalty_ms: 0, undone: 0 }
    }

    fn emit(&mut self, at_ms: Ms, event: GameEvent) {
        self.journal_weight += event.weight();
        let timed = TimedEvent { at_ms, event };
        self.state.apply(&timed);
        self.journal.push(timed);
    }
}

/// The path by which `pair` links, or the first reason why it does not.
fn judge(board: &Board, [a, b]: Pair, edge_paths: bool) -> Result<Vec<Pos>, Refusal> {
    if a == b {
        return Err(Refusal::SameTile);
    }
    let (a, b) = board.tile(a).zip(board.tile(b)).ok_or(Refusal::Gone)?;
    if a.face != b.face {
        return Err(Refusal::DifferentFaces);
    }
    if a.ice || b.ice {
        return Err(Refusal::Iced);
    }
    board
        .path(a.pos(), b.pos(), edge_paths)
        .ok_or_else(|| Refusal::Blocked { needs_edge: board.joins(a.pos(), b.pos(), true) })
}

/// What linking `pair` adds to the time limit, if anything.
fn time_earned(settings: &Settings, board: &Board, pair: Pair) -> Option<Ms> {
    let for_any_link = if settings.mode.traits().link_bonus { Level::LINK_BONUS_MS.into() } else { 0 };
    let clocks = pair.into_iter().filter_map(|id| board.tile(id)).filter(|tile| tile.clock).count();
    Some(for_any_link + CLOCK_BONUS_MS * clocks as Ms).filter(|&ms| ms > 0 && settings.time_limit_ms.is_some())
}
