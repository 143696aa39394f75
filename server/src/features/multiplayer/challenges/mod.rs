//! Challenges: to a game now, or to beat a run whenever the rival comes.

mod answers;
mod sending;
mod state;

use std::time::Duration;

use uuid::Uuid;

use crate::store::{self, ChallengeRow, Reply, Store, Transaction};
pub(in crate::features) use answers::RecordAnswers;
pub(crate) use answers::{accept, decline, mark_seen, withdraw};
pub(crate) use sending::{send_live, send_run};
pub(crate) use state::{ChallengeState, finish_of};

/// For each direction, so that the answers to a popular link cannot push a received challenge off the list.
const MAX_LISTED: i64 = 30;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ChallengeError {
    #[error("there is no such challenge, or it is between other players")]
    Missing,
    #[error("only players who have played each other can challenge by name; send a link")]
    Strangers,
    #[error("one of you has blocked the other")]
    Blocked,
    #[error("an admin has suspended the other player")]
    Suspended,
    #[error("only {0} can do that")]
    NotYours(&'static str),
    #[error("the challenge is no longer open")]
    Over,
    #[error("{0}")]
    Unsuitable(&'static str),
    #[error("too many challenges that have not been taken up")]
    TooMany { wait: Duration },
    #[error(transparent)]
    Store(#[from] store::Error),
}

type Result<T> = std::result::Result<T, ChallengeError>;

/// From and to the player, newest first.
pub(crate) async fn of_player(store: &Store, player: Uuid) -> store::Result<Vec<ChallengeRow>> {
    store.challenges_of(player, MAX_LISTED).await
}

pub(crate) async fn read(store: &Store, id: Uuid, viewer: Option<Uuid>) -> Result<ChallengeRow> {
    as_seen_by(&mut store.begin_read().await?, id, viewer).await
}

/// A link is anyone's to see. To someone who has had its run already, it leads to their own challenge.
async fn as_seen_by(tx: &mut Transaction, id: Uuid, viewer: Option<Uuid>) -> Result<ChallengeRow> {
    let row = tx.challenge(id).await?.ok_or(ChallengeError::Missing)?;
    match (row.rival, row.settings.deal_of.zip(viewer)) {
        (None, Some((run, viewer))) => {
            Ok(tx.challenge_with_run(run, Some(viewer)).await?.filter(state::stands).unwrap_or(row))
        }
        (None, None) => Ok(row),
        (rival, _) if viewer == rival || viewer == Some(row.challenger) => Ok(row),
        _ => Err(ChallengeError::Missing),
    }
}

async fn lock_both(store: &Store, one: Uuid, other: Uuid) -> Result<Transaction> {
    let mut tx = store.begin_write().await?;
    let existing = tx.lock_players(vec![one, other]).await?;
    (existing.contains(&one) && existing.contains(&other)).then_some(tx).ok_or(ChallengeError::Missing)
}

/// Checks that the two players, whom `tx` has locked, may play each other.
async fn check_can_meet(tx: &mut Transaction, players: [Uuid; 2]) -> Result<()> {
    if tx.statuses(players).await?.iter().any(|status| status.is_suspended) {
        return Err(ChallengeError::Suspended);
    }
    if tx.are_apart(players).await? { Err(ChallengeError::Blocked) } else { Ok(()) }
}

/// Withdraws or declines the player's open challenges: those with `other`, or else all. `tx` has locked the player.
pub(in crate::features) async fn end_open(
    tx: &mut Transaction,
    player: Uuid,
    other: Option<Uuid>,
) -> store::Result<()> {
    for row in tx.unanswered_challenges(player, other).await?.into_iter().filter(state::can_be_ended) {
        let reply = if row.challenger == player { Reply::Withdrawn } else { Reply::Declined };
        tx.save_challenge(&ChallengeRow { reply, ..row }).await?;
    }
    Ok(())
}

/// A player can be in only one game, so they wait for only one rival.
async fn withdraw_live(tx: &mut Transaction, player: Uuid) -> store::Result<()> {
    for row in tx.challenges_from(player, sending::LOOKED_BACK).await? {
        if state::is_live(&row) && ChallengeState::of(&row) == ChallengeState::Open {
            tx.save_challenge(&ChallengeRow { reply: Reply::Withdrawn, ..row }).await?;
        }
    }
    Ok(())
}
