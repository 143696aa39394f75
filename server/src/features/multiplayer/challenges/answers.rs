//! What becomes of a challenge.

use std::sync::Arc;

use async_trait::async_trait;
use lianliankan_shared::room::{Room, RoomPolicy};
use lianliankan_shared::settings::Rules;
use uuid::Uuid;

use super::state::{self, ChallengeState};
use super::{ChallengeError, Result, as_seen_by, check_can_meet, lock_both, read, sending, withdraw_live};
use crate::base::{CostAccount, Uptime};
use crate::rooms::costs::deal_pool;
use crate::rooms::{Node, ResultHook, header_of};
use crate::store::{self, ChallengeRow, GameResult, Reply, Store, Transaction};

/// Makes the challenge's room. Accepting again leads to the same one.
pub(crate) async fn accept(node: &Node, cost_account: &CostAccount, id: Uuid, player: Uuid) -> Result<ChallengeRow> {
    let seen = read(&node.store, id, Some(player)).await?;
    if seen.challenger == player {
        return Err(ChallengeError::NotYours("the player who is challenged"));
    }
    let room = room_for(node, cost_account, &seen, player).await?;
    // A run's room can have closed unplayed.
    let has_room = match seen.room {
        Some(code) => state::is_live(&seen) || node.store.room(code).await?.is_some(),
        None => false,
    };

    let mut tx = lock_both(&node.store, seen.challenger, player).await?;
    let mut row = as_seen_by(&mut tx, id, Some(player)).await?;
    match ChallengeState::of(&row) {
        ChallengeState::Accepted if has_room || row.room != seen.room => return Ok(row),
        ChallengeState::Open | ChallengeState::Accepted => {}
        _ => return Err(ChallengeError::Over),
    }
    check_can_meet(&mut tx, [row.challenger, player]).await?;
    if row.rival.is_none() {
        row = sending::new_row(row.challenger, Some(player), row.settings, row.run_ms);
    } else if state::is_live(&row) {
        withdraw_live(&mut tx, player).await?;
    }
    (row.reply, row.room) = (Reply::Accepted, Some(tx.create_matched_room(&header_of(&room, Uptime::ZERO)).await?));
    tx.save_challenge(&row).await?;
    tx.mark_regular(player).await?;
    tx.commit().await?;
    Ok(row)
}

async fn room_for(node: &Node, cost_account: &CostAccount, row: &ChallengeRow, player: Uuid) -> Result<Room> {
    let (mut policy, mut seated) = (RoomPolicy::OPEN, vec![player]);
    if state::is_live(row) {
        // Both have agreed to these settings, so the game starts once both are there.
        policy.ready_at_once = true;
        seated.insert(0, row.challenger);
    }
    let mut players = node.store.players(seated.clone()).await?;
    let players = seated.iter().map(|id| players.remove(id)).collect::<Option<_>>().ok_or(ChallengeError::Missing)?;
    let rules = cost_account.work(deal_pool(&row.settings), || Rules::new(row.settings.clone())).await;
    let rules = rules.or(Err(ChallengeError::Unsuitable("its board cannot be dealt")))?;
    Ok(Room::new(Arc::new(rules), node.timing, policy, players, 0))
}

pub(crate) async fn decline(store: &Store, id: Uuid, player: Uuid) -> Result<ChallengeRow> {
    change(store, id, player, |row| match row.rival == Some(player) {
        true => end(row, Reply::Declined),
        false => Err(ChallengeError::NotYours("the player who is challenged")),
    })
    .await
}

pub(crate) async fn withdraw(store: &Store, id: Uuid, player: Uuid) -> Result<ChallengeRow> {
    change(store, id, player, |row| match ChallengeState::of(row) {
        _ if row.challenger != player => Err(ChallengeError::NotYours("the challenger")),
        // Otherwise the challenger could withdraw a run that is about to be beaten.
        ChallengeState::Accepted => Err(ChallengeError::Over),
        _ => end(row, Reply::Withdrawn),
    })
    .await
}

pub(crate) async fn mark_seen(store: &Store, id: Uuid, player: Uuid) -> Result<ChallengeRow> {
    change(store, id, player, |row| {
        row.seen = row.answer.is_some();
        (row.challenger == player).then_some(()).ok_or(ChallengeError::NotYours("the challenger"))
    })
    .await
}

/// Doing so twice is no fault.
fn end(row: &mut ChallengeRow, reply: Reply) -> Result<()> {
    let is_possible = row.reply == reply || state::can_be_ended(row);
    row.reply = reply;
    is_possible.then_some(()).ok_or(ChallengeError::Over)
}

async fn change(
    store: &Store,
    id: Uuid,
    player: Uuid,
    edit: impl FnOnce(&mut ChallengeRow) -> Result<()>,
) -> Result<ChallengeRow> {
    let seen = read(store, id, Some(player)).await?;
    let mut tx = lock_both(store, seen.challenger, seen.rival.unwrap_or(player)).await?;
    let mut row = tx.challenge(seen.id).await?.ok_or(ChallengeError::Missing)?;
    let before = (row.reply, row.seen);
    edit(&mut row)?;
    if (row.reply, row.seen) != before {
        tx.save_challenge(&row).await?;
        tx.commit().await?;
    }
    Ok(row)
}

/// The first game that the rival finishes on a run's deal is their answer, in whichever room they play it.
pub(in crate::features) struct RecordAnswers;

#[async_trait]
impl ResultHook for RecordAnswers {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> store::Result<()> {
        for result in results {
            let (settings, [seat]) = (&result.record.settings, &result.seats[..]) else { continue };
            let Some((run, player)) = settings.deal_of.zip(seat.person()) else { continue };
            let waits = |row: &ChallengeRow| state::can_be_ended(row) && row.settings.mode == settings.mode;
            if let Some(row) = tx.challenge_with_run(run, Some(player)).await?.filter(waits) {
                let answer = Some((result.record.id, seat.standing.outcome.time_ms));
                tx.save_challenge(&ChallengeRow { answer, ..row }).await?;
            }
        }
        Ok(())
    }
}
