//! Players' reports of a name or a run. They carry no words, so they need no moderating themselves.

use uuid::Uuid;

use crate::store::{self, Store};

/// From one player, that have not been dealt with.
const MAX_WAITING: i64 = 30;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Subject {
    Name { player: Uuid },
    Run { game: Uuid },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReportError {
    #[error("there is no such player, or no such ranked run")]
    Missing,
    #[error("you have {MAX_WAITING} reports waiting for an admin")]
    TooMany,
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub(crate) async fn report(store: &Store, reporter: Uuid, subject: Subject) -> Result<(), ReportError> {
    let mut tx = store.begin_write().await?;
    let (player, game) = match subject {
        Subject::Name { player } => (player, None),
        Subject::Run { game } => (tx.player_of_run(game).await?.ok_or(ReportError::Missing)?, Some(game)),
    };
    let present = tx.lock_players(vec![reporter, player]).await?;
    if !present.contains(&player) || !present.contains(&reporter) {
        return Err(ReportError::Missing);
    }
    if tx.count_reports_by(reporter).await? >= MAX_WAITING {
        return Err(ReportError::TooMany);
    }
    tx.insert_report(reporter, player, game).await?;
    Ok(tx.commit().await?)
}
