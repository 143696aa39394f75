//! Players' reports of a name, a run or a set. They carry no words, so they need no moderating themselves.

use uuid::Uuid;

use crate::store::{self, Store};

/// From one player, that have not been dealt with.
const MAX_WAITING: i64 = 30;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Subject {
    Name {
        player: Uuid,
    },
    Run {
        game: Uuid,
    },
    /// From the set's owner, it is a request for approval.
    Set {
        id: Uuid,
    },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReportError {
    #[error("there is no such player, ranked run or set")]
    Missing,
    #[error("you have {MAX_WAITING} reports waiting for an admin")]
    TooMany,
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub(crate) async fn report(store: &Store, reporter: Uuid, subject: Subject) -> Result<(), ReportError> {
    let mut tx = store.begin_write().await?;
    let (player, game, set) = match subject {
        Subject::Name { player } => (Some(player), None, None),
        Subject::Run { game } => (tx.player_of_run(game).await?, Some(game), None),
        Subject::Set { id } => (tx.set(id, None).await?.and_then(|set| set.owner), None, Some(id)),
    };
    let player = player.ok_or(ReportError::Missing)?;
    let present = tx.lock_players(vec![reporter, player]).await?;
    if !present.contains(&player) || !present.contains(&reporter) {
        return Err(ReportError::Missing);
    }
    if tx.count_reports_by(reporter).await? >= MAX_WAITING {
        return Err(ReportError::TooMany);
    }
    tx.insert_report(reporter, player, game, set).await?;
    Ok(tx.commit().await?)
}
