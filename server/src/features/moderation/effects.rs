//! What an act means for whatever is live. Every node does all of it, and doing it twice does no harm.

use std::time::Duration;

use lianliankan_shared::contest::{Action, ContestPhase};
use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Act;
use crate::features::contests::Contests;
use crate::features::seats::Seats;
use crate::features::signals::Signals;
use crate::rooms::{PlayerChange, RoomMessage, Rooms, SeatAction};
use crate::store::{LoggedAct, QUERY_TIMEOUT, Result, Signal, Store, with_timeout};

const ACTS_PER_READ: i64 = 100;
const MAX_CONTESTS_LEFT: i64 = 50;
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// What the admins have for everyone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub(crate) struct Bulletin {
    pub(crate) notice: Option<String>,
    /// Whether the site has an admin to read reports.
    pub(crate) takes_reports: bool,
}

pub(crate) struct Effects {
    pub(crate) rooms: Rooms,
    pub(crate) seats: Seats,
    pub(crate) contests: Contests,
}

impl Bulletin {
    async fn read(store: &Store) -> Result<Self> {
        let takes_reports = store.players_of_note(1).await?.iter().any(|status| status.is_admin);
        Ok(Self { notice: store.notice().await?, takes_reports })
    }
}

impl Effects {
    /// Follows the acts from now on. Earlier ones have left nothing to do that a room does not find out by itself.
    pub(crate) async fn start(self, signals: &Signals) -> Result<watch::Receiver<Bulletin>> {
        let (acted, node) = (signals.listen(Signal::Acted), self.rooms.node.clone());
        let last = node.store.last_act_number().await?;
        let (publisher, bulletin) = watch::channel(Bulletin::read(&node.store).await?);
        node.spawn_until_stopped(self.follow(acted, last, publisher));
        Ok(bulletin)
    }

    async fn follow(self, mut acted: watch::Receiver<()>, mut last: i64, bulletin: watch::Sender<Bulletin>) {
        while acted.changed().await.is_ok() {
            while let Err(error) = with_timeout(QUERY_TIMEOUT, self.catch_up(&mut last, &bulletin)).await {
                tracing::warn!(%error, "could not follow the admins' acts");
                tokio::time::sleep(RETRY_INTERVAL).await;
            }
        }
    }

    async fn catch_up(&self, last: &mut i64, bulletin: &watch::Sender<Bulletin>) -> Result<()> {
        let store = &self.rooms.node.store;
        loop {
            let (acts, latest) = (store.acts_after(*last, ACTS_PER_READ).await?, Bulletin::read(store).await?);
            bulletin.send_if_modified(|shown| std::mem::replace(shown, latest.clone()) != latest);
            if acts.is_empty() {
                return Ok(());
            }
            for LoggedAct { number, act, .. } in acts {
                // First, so that a room which does not answer cannot hold up the acts after this one for good.
                *last = number;
                if let Some(act) = act {
                    self.take(act).await?;
                }
            }
        }
    }

    async fn take(&self, act: Act) -> Result<()> {
        match act {
            Act::RenamePlayer { id, .. } => self.rename(id).await?,
            Act::SuspendPlayer { id } => self.unseat(id).await?,
            Act::RemovePlayer { id } => {
                self.rooms.player_changed(PlayerChange::Erased(id)).await;
                self.seats.erase(id).await;
            }
            Act::CloseRoom { code } => {
                if let Some(inbox) = code.parse().ok().and_then(|code| self.rooms.inbox_if_awake(code)) {
                    let _ = inbox.send(RoomMessage::Close).await;
                }
            }
            // Sockets and contests read the rest from the database.
            _ => {}
        }
        Ok(())
    }

    async fn rename(&self, id: Uuid) -> Result<()> {
        let store = &self.rooms.node.store;
        let Some((player, _)) = store.player(id).await? else { return Ok(()) };
        self.rooms.player_changed(PlayerChange::Renamed(player)).await;
        store.touch_entrant(id).await
    }

    /// So that nobody waits for them. Their saved games keep nobody waiting, and stay.
    async fn unseat(&self, id: Uuid) -> Result<()> {
        let store = &self.rooms.node.store;
        let Some((player, _)) = store.player(id).await? else { return Ok(()) };
        let contests = store.contests_of(id, MAX_CONTESTS_LEFT).await?.into_iter().map(|contest| contest.state);
        let unfinished = contests.filter(|contest| contest.phase != ContestPhase::Finished);
        for code in unfinished.flat_map(|contest| contest.code.parse()).collect::<Vec<_>>() {
            let _ = self.contests.act(code, player.clone(), Action::Leave).await;
        }
        for room in store.rooms_seating(id).await? {
            if !room.saved.state.settings.mode.is_solo() {
                self.seats.ask(room.code, id, SeatAction::GiveUp { game: None }).await?;
            }
        }
        Ok(())
    }
}
