//! Making a challenge.

use chrono::{TimeDelta, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::settings::{Settings, SettingsRequest};
use uuid::Uuid;

use super::{ChallengeError, Result, check_can_meet, lock_both, state, withdraw_live};
use crate::store::{ChallengeRow, Reply, Store, Transaction};

const LIVE_LIFETIME: TimeDelta = TimeDelta::minutes(2);
const RUN_LIFETIME: TimeDelta = TimeDelta::days(30);

/// How many challenges that nobody takes up a player can make in a period: in all, and to one rival. They are counted
/// from the rows, so the limits hold across a cluster.
const LIMIT_PERIOD: TimeDelta = TimeDelta::minutes(10);
const MAX_IN_ALL: usize = 30;
const MAX_TO_ONE: usize = 5;
/// Among a player's latest, which include those that were taken up.
pub(super) const LOOKED_BACK: i64 = 200;

/// `settings` are known to be playable.
pub(crate) async fn send_live(
    store: &Store,
    challenger: Uuid,
    rival: Uuid,
    settings: Settings,
) -> Result<ChallengeRow> {
    if settings.seats != 2 || settings.public {
        return Err(ChallengeError::Unsuitable("`settings` must be those of a private game for two"));
    }
    let mut tx = begin(store, challenger, Some(rival)).await?;
    withdraw_live(&mut tx, challenger).await?;
    send(tx, new_row(challenger, Some(rival), settings, None)).await
}

/// With no rival, it is a link. A run that has been sent there already is not sent again.
pub(crate) async fn send_run(store: &Store, challenger: Uuid, rival: Option<Uuid>, game: Uuid) -> Result<ChallengeRow> {
    let unsuitable = || ChallengeError::Unsuitable("`game_id` must be a timed game of your own that you cleared");
    let run = store.game(game).await?.ok_or_else(unsuitable)?;
    // The deals of the daily board and of a contest can be secrets.
    let is_open_deal = run.settings.date.is_none() && run.settings.contest.is_none();
    let mut again = SettingsRequest::new(run.settings.mode);
    again.deal_of = Some(game);
    let settings =
        again.resolve(Some(&run.settings)).ok().filter(|again| is_open_deal && again.time_limit_ms.is_some());
    let (settings, run_ms) =
        settings.zip(run.standing_of(challenger).and_then(|own| own.outcome.time_ms)).ok_or_else(unsuitable)?;

    if run.is_expired {
        return Err(ChallengeError::Unsuitable("that game's replay has expired"));
    }

    let mut tx = begin(store, challenger, rival).await?;
    match tx.challenge_with_run(game, rival).await?.filter(state::stands) {
        Some(sent) => Ok(sent),
        None => send(tx, new_row(challenger, rival, settings, Some(run_ms))).await,
    }
}

pub(super) fn new_row(challenger: Uuid, rival: Option<Uuid>, settings: Settings, run_ms: Option<Ms>) -> ChallengeRow {
    let (id, created_at, reply) = (Uuid::new_v4(), Utc::now(), Reply::Open);
    let expires_at = created_at + if run_ms.is_some() { RUN_LIFETIME } else { LIVE_LIFETIME };
    ChallengeRow {
        id,
        challenger,
        rival,
        settings,
        reply,
        created_at,
        expires_at,
        room: None,
        run_ms,
        answer: None,
        seen: false,
    }
}

/// Locks the two, if the one may challenge the other.
async fn begin(store: &Store, challenger: Uuid, rival: Option<Uuid>) -> Result<Transaction> {
    if let Some(rival) = rival
        && store.encounters(challenger, rival).await?.is_empty()
    {
        return Err(ChallengeError::Strangers);
    }
    lock_both(store, challenger, rival.unwrap_or(challenger)).await
}

async fn send(mut tx: Transaction, row: ChallengeRow) -> Result<ChallengeRow> {
    if let Some(rival) = row.rival {
        check_can_meet(&mut tx, [row.challenger, rival]).await?;
    }
    check_limits(&tx.challenges_from(row.challenger, LOOKED_BACK).await?, &row)?;
    tx.save_challenge(&row).await?;
    tx.mark_regular(row.challenger).await?;
    tx.commit().await?;
    Ok(row)
}

fn check_limits(sent: &[ChallengeRow], new: &ChallengeRow) -> Result<()> {
    let counts = |row: &&ChallengeRow| row.room.is_none() && new.created_at - row.created_at < LIMIT_PERIOD;
    let in_all: Vec<_> = sent.iter().filter(counts).collect();
    let to_one: Vec<_> = in_all.iter().copied().filter(|row| row.rival.is_some() && row.rival == new.rival).collect();
    let full = [(to_one, MAX_TO_ONE), (in_all, MAX_IN_ALL)].into_iter().find(|(rows, max)| rows.len() >= *max);
    match full.and_then(|(rows, _)| rows.iter().map(|row| row.created_at).min()) {
        Some(oldest) => {
            Err(ChallengeError::TooMany { wait: (oldest + LIMIT_PERIOD - new.created_at).to_std().unwrap_or_default() })
        }
        None => Ok(()),
    }
}
