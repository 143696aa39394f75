//! Keeping hidden names from the listeners of a contest's room.
//!
//! The room reads them from the database whenever someone joins, so it needs no copy that could be out of date after
//! sleep or a restart. Listeners who are already there learn of a change as they learn of a rename.

use std::time::Duration;

use lianliankan_shared::wire::StandIn;
use uuid::Uuid;

use super::RoomTask;
use crate::store::{self, with_timeout};

/// The room's game waits for the query, so a slow database turns the newcomer away instead.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(2);

impl RoomTask {
    /// Call it before `newcomer` is sent anything.
    pub(super) async fn read_hidden_names(&mut self, newcomer: Option<Uuid>) -> store::Result<()> {
        let state = self.room.state();
        // A player sees their own name, so the start of a round costs no query.
        if state.settings.contest.is_some() && state.named_people().any(|named| Some(named) != newcomer) {
            // Boxed, so that the room does not carry the space for the query all its life.
            let names = Box::pin(with_timeout(LOOKUP_TIMEOUT, self.node.store.names_in(state))).await?;
            self.update_hidden_names(names.stand_ins);
            names.erased.into_iter().for_each(|player| self.remove_erased(player));
        }
        Ok(())
    }

    /// Hiding a name in one contest changes nothing in the player's other rooms.
    pub(super) fn hide_or_show(&mut self, contest: Uuid, player: Uuid, stand_in: Option<StandIn>) {
        if self.room.state().settings.contest.is_some_and(|round| round.id == contest) {
            self.update_hidden_names(vec![(player, stand_in)]);
        }
    }

    fn update_hidden_names(&mut self, stand_ins: Vec<(Uuid, Option<StandIn>)>) {
        if self.hidden_names.update(stand_ins) {
            self.room.repeat_players();
        }
    }
}
