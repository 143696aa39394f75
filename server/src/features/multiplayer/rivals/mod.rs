//! Rivals: the people whom a player has played, how that has gone, and whom they would rather not meet again.

mod record;
pub(crate) mod visitors;

use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::challenges;
use crate::base::{CostAccount, ThreadPool};
use crate::store::{Result, Store};
use record::HeadToHead;

const MAX_RECENT: i64 = 8;
pub(crate) const MAX_BLOCKED: usize = 1_000;

/// Another player, as you know them.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct Rival {
    player: Player,
    record: HeadToHead,
    /// Whether they have the site open. False unless you have played each other, and they let you see it.
    here: bool,
    /// Whether you have blocked them.
    blocked: bool,
}

pub(crate) enum Blocking {
    Done,
    NoSuchPlayer,
    TooMany,
}

/// Latest first.
pub(crate) async fn recent(store: &Store, cost_account: &CostAccount, player: Uuid) -> Result<Vec<Rival>> {
    describe(store, cost_account, player, &store.recent_rivals(player, MAX_RECENT).await?).await
}

/// Describes each of `others` in order, and leaves out any who do not exist.
pub(crate) async fn describe(
    store: &Store,
    cost_account: &CostAccount,
    player: Uuid,
    others: &[Uuid],
) -> Result<Vec<Rival>> {
    let mut players = store.players(others.iter().copied()).await?;
    let here = visitors::among(store, player, others).await?;
    let blocked = store.begin_read().await?.blocked_by(player).await?;
    let mut rivals = Vec::new();
    for rival in others.iter().filter_map(|id| players.remove(id)) {
        // One permit for each rival, so that other requests get the database in between.
        let permit = cost_account.work_permit().await;
        let encounters = store.encounters(player, rival.id).await?;
        let (here, blocked) = (!encounters.is_empty() && here.contains(&rival.id), blocked.contains(&rival.id));
        let record = permit.run(ThreadPool::Heavy, || encounters.decode().collect::<Result<_>>()).await?;
        rivals.push(Rival { player: rival, record, here, blocked });
    }
    Ok(rivals)
}

/// Blocking also ends the challenges between the two.
pub(crate) async fn set_blocked(store: &Store, player: Uuid, other: Uuid, blocked: bool) -> Result<Blocking> {
    let mut tx = store.begin_write().await?;
    if tx.lock_players(vec![player, other]).await?.len() < 2 {
        return Ok(Blocking::NoSuchPlayer);
    }
    tx.set_blocked(player, other, blocked).await?;
    if blocked {
        if tx.blocked_by(player).await?.len() > MAX_BLOCKED {
            return Ok(Blocking::TooMany);
        }
        challenges::end_open(&mut tx, player, Some(other)).await?;
        tx.mark_regular(player).await?;
    }
    tx.commit().await.map(|()| Blocking::Done)
}
