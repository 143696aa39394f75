//! How long a seat waits for a player who is away.

use uuid::Uuid;

use super::Room;
use super::clock::RoomTime;
use crate::wire::Phase;
use crate::{Ms, SeatNo};

/// A disconnected seat.
#[derive(Debug, Clone, Copy)]
pub(super) struct Away {
    since: RoomTime,
    /// When its player was last on any page of the site.
    last_seen: RoomTime,
    /// Whether `seat_hold_ms` has passed since `last_seen`. Only a seat with a longer hold is kept after that.
    is_gone: bool,
}

impl Away {
    pub(super) fn since(now: RoomTime) -> Self {
        Self { since: now, last_seen: now, is_gone: false }
    }
}

impl Room {
    /// Someone who is elsewhere on the site has not left: between games, their hold starts afresh.
    pub fn see_elsewhere(&mut self, player: Uuid, now: Ms) {
        // Strangers who were matched have no host to go on without them, so they have to come.
        let is_awaited = self.policy.reserved_seats && self.state.phase == Phase::Lobby;
        if let Some(seat) = self.state.seat_of(player).filter(|_| !is_awaited)
            && let Some(away) = self.away.get_mut(&seat.number())
        {
            (away.last_seen, away.is_gone) = (RoomTime(now), false);
        }
    }

    pub(super) fn is_gone(&self, number: SeatNo) -> bool {
        self.away.get(&number).is_some_and(|away| away.is_gone)
    }

    pub(super) fn next_hold_expiry(&self) -> Option<RoomTime> {
        let stages = |&number| [self.absent_at(number), self.gone_at(number), self.hold_expiry(number)];
        self.away.keys().flat_map(stages).flatten().min().filter(|_| self.holds_wait_since.is_none())
    }

    /// Time that has passed in an outage counts against nobody's hold.
    pub(super) fn let_holds_wait(&mut self, is_outage: bool, now: RoomTime) {
        if let Some(since) = std::mem::replace(&mut self.holds_wait_since, is_outage.then_some(now)) {
            let put_off = |instant: RoomTime| now.min(instant + now.0.saturating_sub(since.0));
            for away in self.away.values_mut() {
                (away.since, away.last_seen) = (put_off(away.since), put_off(away.last_seen));
            }
        }
    }

    pub(super) fn expire_holds(&mut self, now: RoomTime) {
        let [absent, gone, expired] = [Self::absent_at, Self::gone_at, Self::hold_expiry].map(|stage| {
            let is_due = |number: &SeatNo| stage(self, *number).is_some_and(|due| due <= now);
            self.away.keys().copied().filter(is_due).collect::<Vec<_>>()
        });
        if !self.is_between_games() {
            if let Some(game) = &mut self.game {
                game.drop_out(&expired, self.clock.elapsed(now));
            }
            return self.publish(now);
        }
        // If that is everybody, one stays as the room's last player, for whom it waits longer.
        let spared = usize::from(expired.len() > 1 && expired.len() == self.people().count());
        self.remove_seats(&expired[spared..], now);
        self.change_seats(|seat| seat.absent |= absent.contains(&seat.number()));
        self.away.iter_mut().for_each(|(number, away)| away.is_gone |= gone.contains(number));
        self.start_if_ready(now);
    }

    pub(super) fn restart_holds(&mut self, now: RoomTime) {
        self.away.values_mut().for_each(|away| (away.since, away.last_seen) = (now, now));
    }

    /// When the seat will be freed or, during a game, resigned.
    pub(super) fn hold_expiry(&self, number: SeatNo) -> Option<RoomTime> {
        let away = self.away.get(&number).filter(|_| !self.state.is_in_mid_run())?;
        Some(if self.is_between_games() {
            away.last_seen + self.hold_between_games(number)
        } else {
            away.since + self.hold_in_game(number)?
        })
    }

    fn absent_at(&self, number: SeatNo) -> Option<RoomTime> {
        let is_pending = self.is_between_games() && !self.state.seat(number)?.absent;
        is_pending.then_some(self.away.get(&number)?.since + self.timing.seat_hold_ms)
    }

    fn gone_at(&self, number: SeatNo) -> Option<RoomTime> {
        let away = self.away.get(&number)?;
        (self.is_between_games() && !away.is_gone).then_some(away.last_seen + self.timing.seat_hold_ms)
    }

    fn hold_between_games(&self, number: SeatNo) -> Ms {
        // On a phone, the host leaves the page to send the link.
        let is_host = self.owner == Some(number);
        let is_last_player = self.people().count() == 1;
        if is_host || is_last_player { self.timing.lobby_hold_ms } else { self.timing.seat_hold_ms }
    }

    /// `None` if nobody is kept waiting, so that the seat can wait for ever.
    fn hold_in_game(&self, number: SeatNo) -> Option<Ms> {
        let game = self.game.as_ref()?;
        let is_in = game.state().player(number)?.is_in();
        (game.is_running() && is_in && !self.state.settings.mode.is_solo()).then_some(self.timing.seat_hold_ms)
    }
}
