//! The one task on each node that reads committed changes, and brings its rooms and sockets up to date.
//!
//! It makes no difference who committed a change: this node, another node or the command line.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::TryFutureExt;
use lianliankan_shared::wire::{Player, StandIn};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::timeout;
use uuid::Uuid;

use super::access::bulletin::Bulletin;
use super::access::moderation::unseating::Unseating;
use super::contests::Contests;
use super::notifier::{Notifier, Topic};
use super::players::seats::Seats;
use crate::rooms::{PlayerChange, Rooms};
use crate::store::{Change, QUERY_TIMEOUT, Result, with_timeout};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// The most requests in the queue. Further callers wait for space.
const MAX_WAITING: usize = 256;

pub(crate) struct ChangeFollower {
    pub(crate) rooms: Rooms,
    pub(crate) seats: Seats,
    pub(crate) contests: Contests,
    pub(crate) notifier: Notifier,
    pub(crate) bulletin: watch::Sender<Bulletin>,
    /// The number of the last change that has been applied. Read it before the node loads any room.
    pub(crate) last: i64,
}

/// Lets a request wait until this node has applied what the request committed.
pub(crate) struct CatchUp(mpsc::Sender<oneshot::Sender<()>>);

impl CatchUp {
    /// Also returns if the database fails. The changes are then applied when the database is back.
    pub(crate) async fn wait(&self) {
        let (done, is_done) = oneshot::channel();
        if self.0.send(done).await.is_ok() {
            let _ = is_done.await;
        }
    }
}

impl ChangeFollower {
    pub(crate) fn start(self) -> CatchUp {
        let (sender, requests) = mpsc::channel(MAX_WAITING);
        self.in_background(self.unseating().unseat_all_suspended());
        self.rooms.node.clone().spawn_until_stopped(self.follow(requests));
        CatchUp(sender)
    }

    async fn follow(mut self, mut requests: mpsc::Receiver<oneshot::Sender<()>>) {
        loop {
            // Dropping these at the end of the round lets their requests go on.
            let mut waiting = Vec::new();
            let _ = timeout(POLL_INTERVAL, requests.recv_many(&mut waiting, MAX_WAITING)).await;
            // The saver reports an outage.
            if let Err(error) = with_timeout(QUERY_TIMEOUT, self.apply_new_changes()).await {
                tracing::debug!(%error, "could not follow the changes");
            }
        }
    }

    /// A change that fails is tried again in the next round.
    async fn apply_new_changes(&mut self) -> Result<()> {
        let store = &self.rooms.node.store;
        let changes = store.changes_after(self.last).await?;
        // A hall at the door renames itself all at once.
        let renamed = changes.iter().filter_map(|(_, change)| match change {
            Change::PlayerRenamed { player } => Some(*player),
            _ => None,
        });
        let renamed = store.players(renamed.collect::<Vec<_>>()).await?;
        for (number, change) in changes {
            self.apply(change, &renamed).await?;
            self.last = number;
        }
        Ok(())
    }

    async fn apply(&self, change: Change, renamed: &HashMap<Uuid, Player>) -> Result<()> {
        match change {
            Change::PlayerRenamed { player } => {
                if let Some(renamed) = renamed.get(&player) {
                    self.rooms.player_changed(PlayerChange::Renamed(renamed.clone()));
                }
                self.notifier.notify(&Topic::Player(player));
            }
            Change::RightsChanged { player } => {
                self.refresh_bulletin().await?;
                self.notifier.notify(&Topic::Player(player));
                self.in_background(self.unseating().unseat_if_suspended(player));
            }
            Change::PlayerErased { player } => {
                self.refresh_bulletin().await?;
                self.rooms.player_changed(PlayerChange::Erased(player));
                let (seats, notifier) = (self.seats.clone(), self.notifier.clone());
                self.in_background(async move {
                    // The files can be wiped only after the rooms have been stored without the name.
                    let erased = seats.erase(player).await;
                    notifier.notify(&Topic::Erasures);
                    erased
                });
            }
            Change::NameHidden { player, contest, number } => {
                let stand_in = number.map(|number| StandIn::new(contest, number));
                self.rooms.player_changed(PlayerChange::Hidden { player, contest, stand_in });
            }
            Change::TokenChanged { token_hash } => self.notifier.notify(&Topic::Token { hash: token_hash }),
            Change::ChallengesChanged { players } => {
                players.into_iter().for_each(|player| self.notifier.notify(&Topic::Challenges(player)));
            }
            Change::RoomClosed { code } => self.rooms.close(code),
            Change::NoticeChanged => self.refresh_bulletin().await?,
            Change::FeedGrew => self.notifier.notify(&Topic::Feed),
        }
        Ok(())
    }

    async fn refresh_bulletin(&self) -> Result<()> {
        let latest = Bulletin::read(&self.rooms.node.store).await?;
        self.bulletin.send_if_modified(|shown| std::mem::replace(shown, latest.clone()) != latest);
        Ok(())
    }

    fn unseating(&self) -> Unseating {
        Unseating { rooms: self.rooms.clone(), seats: self.seats.clone(), contests: self.contests.clone() }
    }

    /// For work that waits for rooms, so that a room which does not answer holds up no later change.
    fn in_background(&self, work: impl Future<Output = Result<()>> + Send + 'static) {
        let warn = |error| tracing::warn!(%error, "could not take a suspended or erased player out of their rooms");
        self.rooms.node.spawn_until_stopped(work.unwrap_or_else(warn));
    }
}

impl Drop for ChangeFollower {
    fn drop(&mut self) {
        self.notifier.close();
    }
}
