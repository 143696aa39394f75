//! Taking suspended players out of their games, so that nobody waits for them. Doing it twice does no harm.

use std::collections::HashMap;

use futures_util::future::join_all;
use lianliankan_shared::contest::Action;
use uuid::Uuid;

use crate::features::contests::Contests;
use crate::features::players::seats::Seats;
use crate::rooms::{Rooms, SeatAction};
use crate::store::Result;

/// Far more than one organiser may have unfinished.
const MAX_CONTESTS_ENDED: i64 = 1_000;
const MAX_UNSEATED_AT_START: i64 = 1_000;

#[derive(Clone)]
pub(crate) struct Unseating {
    pub(crate) rooms: Rooms,
    pub(crate) seats: Seats,
    pub(crate) contests: Contests,
}

impl Unseating {
    /// For a node that starts, since a player can be suspended while no server is running.
    pub(crate) async fn unseat_all_suspended(self) -> Result<()> {
        for status in self.rooms.node.store.players_of_note(MAX_UNSEATED_AT_START).await? {
            if status.is_suspended {
                self.clone().unseat_if_suspended(status.player.id).await?;
            }
        }
        Ok(())
    }

    /// Their saved solo games keep nobody waiting, and stay. A contest in which they only play reads the suspension by
    /// itself.
    pub(crate) async fn unseat_if_suspended(self, id: Uuid) -> Result<()> {
        let store = &self.rooms.node.store;
        let status = store.begin_read().await?.statuses([id]).await?.pop();
        let Some(status) = status.filter(|status| status.is_suspended) else { return Ok(()) };
        let unfinished = |is_homework| store.unfinished_contests_by(id, is_homework, MAX_CONTESTS_ENDED);
        for code in [unfinished(false).await?, unfinished(true).await?].concat() {
            let _ = self.contests.action(code, status.player.clone(), Action::End).await;
        }
        let stored = store.rooms_seating(id).await?.into_iter().map(|room| (room.code, room.saved.state.settings.mode));
        let rooms: HashMap<_, _> = stored.chain(self.rooms.awake_naming(id)).collect();
        let shared = rooms.into_iter().filter(|(_, mode)| !mode.is_solo());
        let leave = shared.map(|(room, _)| self.seats.ask(room, id, SeatAction::GiveUp { game: None }));
        join_all(leave).await.into_iter().try_for_each(|answer| answer.map(drop))
    }
}
