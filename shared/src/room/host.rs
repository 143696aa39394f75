//! Who hosts a room, and what they can do in it.

use std::sync::Arc;

use rand::{Rng, RngExt};
use uuid::Uuid;

use super::Room;
use super::clock::RoomTime;
use super::lobby::is_ready;
use crate::bot::Strength;
use crate::settings::{Rules, SettingsError, SettingsRequest};
use crate::wire::{Phase, Player, RoomEvent, Seat};
use crate::{Refusal, SeatNo};

impl Room {
    /// Starts with those who are here, without waiting for free seats or for absent players.
    pub(super) fn start_early(&mut self, seat: SeatNo, now: RoomTime) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let present = || self.state.seats.iter().filter(|other| !other.absent);
        if !self.are_enough(present()) || !present().all(|other| other.number() == seat || is_ready(other)) {
            return Err(Refusal::NotReady);
        }
        self.enter(Phase::Countdown, now);
        Ok(())
    }

    pub(super) fn configure(&mut self, seat: SeatNo, request: &SettingsRequest, now: RoomTime) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let bad_settings = |detail: String| Refusal::BadSettings { detail };
        let mut settings = request.resolve(None).map_err(|error| match error {
            SettingsError::NoSuchSet => Refusal::NoSuchSet,
            SettingsError::SetNotApproved => Refusal::SetNotApproved,
            error => bad_settings(error.to_string()),
        })?;
        // The room goes on through its list, and does not begin it again.
        if let Some((new, old)) = settings.set_version.as_mut().zip(self.state.settings.set_version) {
            new.seed = old.seed;
        }
        if settings.mode.is_solo() {
            return Err(bad_settings("`mode` must be one for several players".into()));
        }
        let taken = self.state.seats.len();
        if taken > settings.seats.into() {
            return Err(bad_settings(format!("`seats` must be at least {taken}, to keep everyone seated")));
        }
        self.rules = Arc::new(Rules::new(settings.clone()).map_err(|error| bad_settings(error.to_string()))?);
        let keeps_sides = (settings.teams, settings.seats) == (self.state.settings.teams, self.state.settings.seats);
        self.emit_room(RoomEvent::SettingsChanged { settings: Box::new(settings) });
        // People were ready for another game than this.
        self.change_seats(|seat| {
            (seat.ready, seat.picked_team) = (seat.player.bot.is_some(), seat.picked_team && keeps_sides)
        });
        self.enter(Phase::Lobby, now);
        Ok(())
    }

    pub(super) fn kick(&mut self, seat: SeatNo, target: SeatNo, now: RoomTime) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let can_be_removed = target != seat && Some(target) != self.owner;
        let Seat { player, connected, .. } =
            self.state.seat(target).filter(|_| can_be_removed).ok_or(Refusal::BadTarget)?.clone();
        // First, so that whoever loses their seat already knows why.
        if player.bot.is_none() {
            self.bar(player, connected);
        }
        self.free_seats(&[target], now);
        Ok(())
    }

    /// Allowed during a game too, since it changes no seat.
    pub(super) fn admit(&mut self, seat: SeatNo, player: Uuid) -> Result<(), Refusal> {
        if self.state.host != Some(seat) {
            return Err(Refusal::NotHost);
        }
        if !self.is_barred(player) {
            return Err(Refusal::BadTarget);
        }
        self.unbar(player);
        Ok(())
    }

    pub(super) fn add_bot(
        &mut self,
        seat: SeatNo,
        strength: Strength,
        now: RoomTime,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let id = uuid::Builder::from_random_bytes(rng.random()).into_uuid();
        let is_new = |bot: &Player| self.state.seats.iter().all(|seat| seat.player.name != bot.name);
        let bot = (1..).map(|number| Player::numbered_bot(id, strength, number)).find(is_new);
        bot.and_then(|bot| self.seat_newcomer(bot)).ok_or(Refusal::RoomFull)?;
        self.start_if_ready(now);
        Ok(())
    }

    /// The real host among `seats`, and who acts as host. When the real one has left, whoever acts takes over for good.
    pub(super) fn hosts_among(&self, seats: &[Seat]) -> (Option<SeatNo>, Option<SeatNo>) {
        let people = || seats.iter().filter(|seat| self.policy.hosted && seat.player.bot.is_none());
        let [owner, acting] = [self.owner, self.state.host].map(|at| people().find(|seat| Some(seat.number()) == at));
        let present = [owner, acting].into_iter().flatten().find(|seat| !seat.absent);
        let host = present.or_else(|| people().find(|seat| seat.connected)).or(owner).or_else(|| people().next());
        (owner.or(host).map(Seat::number), host.map(Seat::number))
    }

    fn check_host(&self, seat: SeatNo) -> Result<(), Refusal> {
        if self.state.settings.mode.is_solo() {
            Err(Refusal::NotAllowed)
        } else if self.state.host != Some(seat) {
            Err(Refusal::NotHost)
        } else if self.is_between_games() {
            Ok(())
        } else {
            Err(Refusal::WrongPhase)
        }
    }
}
