//! What an act means for whatever is live. Every node does all of it, and doing it twice does no harm.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use lianliankan_shared::contest::Action;
use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::access::admin_action::Act;
use crate::features::contests::Contests;
use crate::features::players::seats::Seats;
use crate::features::signals::Signals;
use crate::rooms::{PlayerChange, RoomMessage, Rooms, SeatAction};
use crate::store::{LoggedAct, QUERY_TIMEOUT, Result, Signal, Store, with_timeout};

const ACTS_PER_READ: i64 = 100;
/// Far more than one organiser may have unfinished.
const MAX_CONTESTS_ENDED: i64 = 1_000;
const MAX_UNSEATED_AT_START: i64 = 1_000;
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
    /// Follows the acts from now on. Of earlier ones, only a suspension can have left something to do.
    pub(crate) async fn start(self, signals: &Signals) -> Result<watch::Receiver<Bulletin>> {
        let (acted, node) = (signals.listen(Signal::Acted), self.rooms.node.clone());
        let last = node.store.last_act_number().await?;
        let (publisher, bulletin) = watch::channel(Bulletin::read(&node.store).await?);
        node.spawn_until_stopped(self.follow(acted, last, publisher));
        Ok(bulletin)
    }

    async fn follow(self, mut acted: watch::Receiver<()>, mut last: i64, bulletin: watch::Sender<Bulletin>) {
        if let Err(error) = self.unseat_the_suspended().await {
            tracing::warn!(%error, "could not unseat those who are suspended");
        }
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

    async fn unseat_the_suspended(&self) -> Result<()> {
        for status in self.rooms.node.store.players_of_note(MAX_UNSEATED_AT_START).await? {
            if status.is_suspended {
                self.unseat(status.player.id).await?;
            }
        }
        Ok(())
    }

    /// So that nobody waits for them. Their saved games keep nobody waiting, and stay. A contest in which they only
    /// play reads the suspension by itself.
    async fn unseat(&self, id: Uuid) -> Result<()> {
        let store = &self.rooms.node.store;
        let Some((player, _)) = store.player(id).await? else { return Ok(()) };
        for code in store.unfinished_contests_by(id, MAX_CONTESTS_ENDED).await? {
            let _ = self.contests.act(code, player.clone(), Action::End).await;
        }
        let stored = store.rooms_seating(id).await?.into_iter().map(|room| (room.code, room.saved.state.settings.mode));
        let rooms: HashMap<_, _> = stored.chain(self.rooms.awake_naming(id)).collect();
        let shared = rooms.into_iter().filter(|(_, mode)| !mode.is_solo());
        let leave = shared.map(|(room, _)| self.seats.ask(room, id, SeatAction::GiveUp { game: None }));
        join_all(leave).await.into_iter().try_for_each(|answer| answer.map(drop))
    }
}
