//! Names that a contest's organiser has hidden. Rooms and stored games hold the real players, and each viewer is sent a
//! copy with stand-ins. A hidden player is never hidden from themself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::{Builder, Uuid};

use super::{Broadcast, Event, Player, RoomEvent, RoomState, Seat, Standing};

/// What is shown instead of a hidden player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandIn {
    pub id: Uuid,
    /// The player's number in the contest.
    pub number: u32,
}

impl StandIn {
    /// The id is made only of what the contest shows to everyone, so it reveals nothing. It is a version 8 UUID, and no
    /// player has one of those.
    pub fn new(contest: Uuid, number: u32) -> Self {
        let bytes = (contest.as_u128() ^ u128::from(number)).to_be_bytes();
        Self { id: Builder::from_custom_bytes(bytes).into_uuid(), number }
    }
}

/// The hidden players of one room or game, by their real ids.
#[derive(Debug, Clone, Default)]
pub struct HiddenNames(BTreeMap<Uuid, StandIn>);

impl HiddenNames {
    /// Hides each player who has a stand-in, and shows each who has none. Returns whether anything changed.
    pub fn update(&mut self, players: impl IntoIterator<Item = (Uuid, Option<StandIn>)>) -> bool {
        let before = self.0.clone();
        for (player, stand_in) in players {
            match stand_in {
                Some(stand_in) => self.0.insert(player, stand_in),
                None => self.0.remove(&player),
            };
        }
        self.0 != before
    }

    /// Whether viewers may need different copies of the event. A game's own events name seats, and never players.
    pub fn may_change(&self, event: &Event) -> bool {
        !self.0.is_empty() && matches!(event, Event::Room(_))
    }

    pub fn copy_for(&self, viewer: Option<Uuid>, broadcast: &Broadcast) -> Broadcast {
        let mut copy = broadcast.clone();
        if let Event::Room(event) = &mut copy.event {
            self.hide_in_event(event, viewer);
        }
        copy
    }

    fn hide_in_event(&self, event: &mut RoomEvent, viewer: Option<Uuid>) {
        match event {
            RoomEvent::SeatsChanged { seats, .. } => self.hide_in_seats(seats, viewer),
            RoomEvent::Finished { standings, .. } | RoomEvent::StandingsChanged { standings } => {
                self.hide_in_standings(standings, viewer);
            }
            RoomEvent::Erased { player } => {
                *player = self.stand_in(*player, viewer).map_or(*player, |stand_in| stand_in.id);
            }
            // A contest's room takes no newcomers and has no host, so both lists of watchers are empty.
            RoomEvent::WatchersChanged { .. } => {}
            // These name no player. They are listed so that a new event cannot be overlooked here.
            RoomEvent::SettingsChanged { .. }
            | RoomEvent::PhaseChanged { .. }
            | RoomEvent::Selected { .. }
            | RoomEvent::Emoted { .. }
            | RoomEvent::StakesChanged { .. }
            | RoomEvent::Halted { .. }
            | RoomEvent::Continued { .. } => {}
        }
    }

    pub fn hide_in_room(&self, room: &mut RoomState, viewer: Option<Uuid>) {
        self.hide_in_seats(&mut room.seats, viewer);
        self.hide_in_standings(&mut room.standings, viewer);
    }

    pub fn hide_in_standings(&self, standings: &mut [Standing], viewer: Option<Uuid>) {
        standings.iter_mut().flat_map(|standing| &mut standing.player).for_each(|player| self.hide(player, viewer));
    }

    fn hide_in_seats(&self, seats: &mut [Seat], viewer: Option<Uuid>) {
        seats.iter_mut().for_each(|seat| self.hide(&mut seat.player, viewer));
    }

    fn hide(&self, player: &mut Player, viewer: Option<Uuid>) {
        if let Some(StandIn { id, number }) = self.stand_in(player.id, viewer) {
            *player = Player { hidden_as: Some(number), ..Player::new(id, String::new(), player.declared_bot) };
        }
    }

    fn stand_in(&self, player: Uuid, viewer: Option<Uuid>) -> Option<StandIn> {
        self.0.get(&player).copied().filter(|_| viewer != Some(player))
    }
}

impl FromIterator<(Uuid, Option<StandIn>)> for HiddenNames {
    fn from_iter<All: IntoIterator<Item = (Uuid, Option<StandIn>)>>(players: All) -> Self {
        Self(players.into_iter().filter_map(|(player, stand_in)| Some((player, stand_in?))).collect())
    }
}
