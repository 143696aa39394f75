//! A command means what its sender saw. If that has changed on the way, it is refused, not applied to something else.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Room;
use crate::SeatNo;
use crate::game::GameEvent;
use crate::wire::{Broadcast, Command, Event, RoomEvent, RoomState};

/// The `seq` at which each thing that a command can refer to last changed.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct LastChanges {
    settings: u64,
    /// Who changed them, and so knows of it before the event arrives.
    settings_by: Option<SeatNo>,
    game: u64,
    occupants: BTreeMap<SeatNo, u64>,
}

impl LastChanges {
    pub(super) fn note(&mut self, before: &RoomState, Broadcast { seq, event }: &Broadcast) {
        match event {
            Event::Game(timed) if matches!(timed.event, GameEvent::Started { .. }) => self.game = *seq,
            Event::Room(RoomEvent::PhaseChanged { .. }) => self.game = *seq,
            Event::Room(RoomEvent::SettingsChanged { .. }) => (self.settings, self.settings_by) = (*seq, before.host),
            Event::Room(RoomEvent::SeatsChanged { seats, .. }) => {
                let newly_taken = seats.iter().filter(|seat| before.seat(seat.number()).is_none());
                self.occupants.extend(newly_taken.map(|seat| (seat.number(), *seq)));
            }
            _ => {}
        }
    }
}

impl Room {
    pub(super) fn is_stale(&self, seat: SeatNo, command: &Command, seen: u64) -> bool {
        let changes = &self.last_changes;
        match command {
            Command::Ready | Command::Rematch | Command::Start => {
                seen < changes.settings && changes.settings_by != Some(seat)
            }
            Command::Kick { seat: target } => changes.occupants.get(target).is_some_and(|&taken| seen < taken),
            Command::Leave => seen < changes.game && self.is_bound_to_game(seat),
            Command::Link { .. }
            | Command::Select { .. }
            | Command::Hint
            | Command::Shuffle
            | Command::Undo
            | Command::Check
            | Command::Rewind
            | Command::UseItem { .. }
            | Command::Pause
            | Command::Resume
            | Command::Resign => seen < changes.game,
            Command::Join { .. }
            | Command::Ping
            | Command::Screen { .. }
            | Command::Away
            | Command::Back
            | Command::Unready
            | Command::PickTeam { .. }
            | Command::Emote { .. }
            | Command::Configure { .. }
            | Command::AddBot { .. }
            | Command::Admit { .. } => false,
        }
    }
}
