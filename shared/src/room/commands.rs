//! Routes each command to the lobby or to the game.

use rand::Rng;

use super::Room;
use super::clock::RoomTime;
use crate::board::TileId;
use crate::game::Game;
use crate::wire::{Command, Phase, Reply, RoomEvent};
use crate::{Ms, Refusal, SeatNo};

impl Room {
    /// Carries out a command from a seat, or from a spectator. The reply is for the sender alone, after the events.
    /// `seen` is the last event that the sender had, if they said so.
    pub fn command(
        &mut self,
        seat: Option<SeatNo>,
        command: &Command,
        seen: Option<u64>,
        now: Ms,
        rng: &mut impl Rng,
    ) -> Result<Option<Reply>, Refusal> {
        if seat.zip(seen).is_some_and(|(seat, seen)| self.is_stale(seat, command, seen)) {
            return Err(Refusal::Stale);
        }
        match self.carry_out(seat, command, RoomTime(now), rng) {
            // The protocol gives this reason only for a command with `seen`.
            Err(Refusal::StillClearable) if seen.is_none() => Err(Refusal::NothingToUndo),
            answer => answer,
        }
    }

    pub(super) fn carry_out(
        &mut self,
        seat: Option<SeatNo>,
        command: &Command,
        now: RoomTime,
        rng: &mut impl Rng,
    ) -> Result<Option<Reply>, Refusal> {
        let seat = seat.filter(|&seat| self.state.seat(seat).is_some()).ok_or(Refusal::NotSeated);
        self.check_schedule(command)?;
        let at = self.clock.elapsed(now);
        let mut reply = None;
        match *command {
            Command::Join { .. } => {
                return Err(Refusal::BadMessage { detail: "this socket has already joined".into() });
            }
            Command::Ping => reply = Some(Reply::Pong),

            Command::Screen { upright } => self.has_upright_screen = seat.map(|_| Some(upright))?,
            Command::Ready => self.set_ready(seat?, true, now)?,
            Command::Unready => self.set_ready(seat?, false, now)?,
            Command::Rematch if seat.is_ok() && self.state.phase != Phase::Finished => return Err(Refusal::WrongPhase),
            Command::Rematch => self.set_ready(seat?, true, now)?,
            Command::Leave => self.give_up_seat(seat?, now),
            Command::PickTeam { team } => self.pick_team(seat?, team, now)?,
            Command::Emote { emote } => self.emit_room(RoomEvent::Emoted { seat: seat?, emote }),

            Command::Start => self.start_early(seat?, now)?,
            Command::Configure { ref settings } => self.configure(seat?, settings, now)?,
            Command::Kick { seat: target } => self.kick(seat?, target, now)?,
            Command::AddBot { strength } => self.add_bot(seat?, strength, now, rng)?,
            Command::Admit { player } => self.admit(seat?, player)?,

            Command::Select { tile } => self.select(seat?, tile, at)?,
            Command::Link { a, b } => {
                // A wrong match is refused, and is an event too.
                let linked = self.play(seat?, |game, seat| game.link(seat, [a, b], at, rng));
                linked.inspect_err(|_| self.publish(now))?;
            }
            Command::Hint => reply = Some(self.hint(seat?, at)?),
            Command::Shuffle => self.play(seat?, |game, seat| game.shuffle(seat, at, rng))?,
            Command::Undo => self.play(seat?, |game, seat| game.undo(seat, at))?,
            Command::Check => {
                reply = Some(Reply::Checked { verdict: self.play(seat?, |game, seat| game.check(seat, at))? })
            }
            Command::Rewind => self.play(seat?, |game, seat| game.rewind(seat, at))?,
            Command::UseItem { item, target } => {
                let seat = seat?;
                let pair = self.play(seat, |game, seat| game.use_item(seat, item, target, at, rng))?;
                reply = pair.map(|pair| self.give_hint(seat, pair));
            }
            Command::Pause => self.play(seat?, |game, seat| game.pause(seat, at))?,
            Command::Resume => {
                let seat = seat?;
                self.play(seat, |game, _| game.unpause(at, rng))?;
                reply = self.repeat_hint(seat);
            }
            Command::Away => self.set_away(seat?, true, now),
            Command::Back => self.set_away(seat?, false, now),
            Command::Resign if self.state.phase == Phase::Finished => self.play(seat?, |game, _| game.give_up_run())?,
            Command::Resign => self.play(seat?, |game, seat| game.resign(&[seat], at))?,
        }
        self.publish(now);
        Ok(reply)
    }

    /// Whether `command` could start a search.
    pub fn may_search(&self, seat: Option<SeatNo>, command: &Command) -> bool {
        let settings = &self.state.settings;
        match *command {
            Command::Hint | Command::Check | Command::Rewind | Command::Shuffle => true,
            Command::UseItem { .. } | Command::Configure { .. } => true,
            Command::Ready | Command::Rematch => settings.mode.is_solo() && settings.may_have_obstacles(),
            Command::Resume => settings.run.is_some(),
            Command::Link { a, b } => {
                settings.may_have_obstacles()
                    && self.game.as_ref().zip(seat).is_some_and(|(game, seat)| game.would_jam(seat, [a, b]))
            }
            _ => false,
        }
    }

    pub(super) fn play<T>(
        &mut self,
        seat: SeatNo,
        action: impl FnOnce(&mut Game, SeatNo) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        action(self.game.as_mut().ok_or(Refusal::NotPlaying)?, seat)
    }

    fn select(&mut self, seat: SeatNo, tile: Option<TileId>, at: Ms) -> Result<(), Refusal> {
        self.play(seat, |game, seat| match tile {
            Some(tile) => game.pick(seat, tile, at),
            None => game.mover(seat, at).map(drop),
        })?;
        self.emit_room(RoomEvent::Selected { seat, tile });
        Ok(())
    }
}
