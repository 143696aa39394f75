//! All SQL, and the rows that it reads and writes. It decides nothing: what is ranked, rated or kept is up to the caller.
//!
//! A query has one text for SQLite and PostgreSQL; only those that keep nodes apart need the latter. One that stands
//! alone is a method of [`Store`], and one that is a step of something larger is a method of [`Transaction`].

mod accounts;
mod archive;
mod audit;
mod blocks;
mod bots;
mod bulk;
mod challenges;
mod codec;
mod codes;
mod contests;
mod daily;
mod devices;
mod encounters;
mod expired;
mod feed;
mod games;
mod guests;
mod history;
mod invitations;
mod journal;
mod levels;
mod members;
mod moderation;
mod new_rooms;
mod nodes;
mod old_replays;
mod open;
mod ownership;
mod players;
mod postgres_tls;
mod rankings;
mod ratings;
mod recent_replays;
mod replay;
mod results;
mod room_writes;
mod rooms;
mod runs;
mod secrets;
mod seekers;
mod server_lock;
mod signals;
mod standings;
mod time_zones;
mod transaction;
mod trusted_time;
mod unplayed_matches;
mod visitors;

use std::io::ErrorKind;
use std::time::Duration;

use sqlx::{AnyPool, Executor};

pub(crate) use audit::RunEvidence;
pub(crate) use challenges::{ChallengeRow, Reply};
pub(crate) use codec::{from_keyword, to_keyword};
pub(crate) use contests::{ContestHead, ListedContest};
pub(crate) use devices::{DeviceRow, TokenRow};
pub(crate) use encounters::Encounter;
pub(crate) use feed::FeedItem;
pub(crate) use games::GameRow;
pub(crate) use guests::OldGuest;
pub(crate) use history::{EntryRow, HistoryFilter, HistoryKey, HistoryPage, RatedGame};
pub(crate) use invitations::InvitationRow;
pub(crate) use levels::LevelWin;
pub(crate) use members::{Member, SeatedRoom};
pub(crate) use moderation::{DiskUse, LoggedAct, PlayerStatus, ReportRow};
pub(crate) use old_replays::OldGame;
pub(crate) use open::DEFAULT_CONNECTIONS;
use open::Engine;
pub(crate) use ownership::{Ownership, RoomLocation, StoredRoom, TakenRoom};
pub(crate) use postgres_tls::settle_tls;
pub(crate) use rankings::{Entry, Keep, Page, PageStart, Ranking, RankingKey};
pub(crate) use ratings::RatingRow;
pub(crate) use recent_replays::OwnReplay;
pub(crate) use replay::Replay;
pub(crate) use results::{FinishedGame, GameResult, SeatResult};
pub(crate) use room_writes::{AfterWrite, RoomWrite};
pub(crate) use rooms::{RoomHeader, RoomRows};
pub(crate) use runs::{FlaggedRun, RankedAs, RunRow};
pub(crate) use seekers::Seeker;
pub(crate) use server_lock::{Role, ServerLock};
pub(crate) use signals::Signal;
pub(crate) use transaction::{Lock, Transaction};
pub(crate) use unplayed_matches::UnplayedMatch;

pub(crate) type Error = sqlx::Error;
pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The version of the JSON that is stored. Adding a field with a default does not raise it.
const FORMAT: i64 = 1;
/// Far longer than a query for a room or a player takes.
pub(crate) const QUERY_TIMEOUT: Duration = Duration::from_secs(10);
/// For housekeeping that goes through whole tables.
pub(crate) const SWEEP_TIMEOUT: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, Clone)]
pub(crate) struct Store {
    engine: Engine,
    /// Apart from the writers, so that a crowd of readers cannot hold up the journal.
    readers: AnyPool,
    writers: AnyPool,
}

impl Store {
    pub(crate) async fn ping(&self) -> Result<()> {
        self.readers.execute("SELECT 1").await.map(drop)
    }

    /// Has SQLite copy its WAL into the database, as far as that takes no waiting.
    pub(crate) async fn checkpoint(&self) -> Result<()> {
        if self.engine == Engine::Sqlite {
            self.writers.execute("PRAGMA wal_checkpoint(PASSIVE)").await?;
        }
        Ok(())
    }

    /// Whether it is across a network. A file does not go away.
    pub(crate) fn is_remote(&self) -> bool {
        self.engine == Engine::Postgres
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Gives up on `work` at the limit. sqlx sets no keepalive, so a query waits for ever on a connection that goes silent.
pub(crate) async fn with_timeout<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(limit, work).await.unwrap_or_else(|_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into())))
}

/// Whether the fault lies in the data, so that trying again will not help.
pub(crate) fn is_bad_data(error: &Error) -> bool {
    matches!(error, Error::Decode(_) | Error::ColumnDecode { .. } | Error::Encode(_))
}
