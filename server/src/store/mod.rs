//! All SQL, and the rows that it reads and writes. It decides nothing: what is ranked, rated or kept is up to the caller.
//!
//! A query has one text for SQLite and PostgreSQL; only those that keep nodes apart need the latter. One that stands
//! alone is a method of [`Store`], and one that is a step of something larger is a method of [`Transaction`].

mod archive;
mod changes;
mod contests;
mod daily;
mod db;
mod feed;
mod games;
mod history;
mod levels;
mod moderation;
mod players;
mod quick_match;
mod rankings;
mod ratings;
mod rivals;
mod rooms;
mod sets;
mod site;

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sqlx::{AnyPool, Executor};

pub(crate) use changes::Change;
pub(crate) use contests::{ContestHead, ListedContest};
pub(crate) use db::codec::{from_keyword, to_keyword};
pub(crate) use db::open::DEFAULT_CONNECTIONS;
use db::open::Engine;
pub(crate) use db::postgres_tls::settle_tls;
pub(crate) use db::server_lock::{Role, ServerLock};
pub(crate) use db::transaction::{Lock, Transaction};
pub(crate) use feed::FeedItem;
pub(crate) use games::GameRow;
pub(crate) use games::audit::RunEvidence;
pub(crate) use games::old_replays::OldGame;
pub(crate) use games::recent_replays::OwnReplay;
pub(crate) use games::replay::Replay;
pub(crate) use games::results::{FinishedGame, GameResult, SeatResult};
pub(crate) use games::runs::{FlaggedRun, RankedAs, RunRow};
pub(crate) use history::{EntryRow, HistoryFilter, HistoryKey, HistoryPage, RatedGame};
pub(crate) use levels::LevelWin;
pub(crate) use moderation::{DiskUse, LoggedAction, PlayerStatus, ReportRow};
pub(crate) use players::accounts::AccountRow;
pub(crate) use players::bans::BanRow;
pub(crate) use players::codes::WayIn;
pub(crate) use players::devices::{DeviceRow, TokenRow};
pub(crate) use players::guests::OldGuest;
pub(crate) use players::invitations::InvitationRow;
pub(crate) use quick_match::seekers::Seeker;
pub(crate) use quick_match::unplayed_matches::UnplayedMatch;
pub(crate) use rankings::{Entry, Keep, Page, PageStart, Ranking, RankingKey};
pub(crate) use ratings::RatingRow;
pub(crate) use rivals::challenges::{ChallengeRow, Reply};
pub(crate) use rivals::encounters::Encounter;
pub(crate) use rooms::members::{Member, SeatedRoom};
pub(crate) use rooms::ownership::{Ownership, RoomLocation, StoredRoom, TakenRoom};
pub(crate) use rooms::writes::{AfterWrite, RoomWrite};
pub(crate) use rooms::{RoomHeader, RoomRows};
pub(crate) use sets::{Footprint, NewVersion, SetRow, Uploader};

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
    /// How often PostgreSQL has been heard to answer.
    answers: Arc<AtomicU64>,
}

impl Store {
    pub(crate) async fn ping(&self) -> Result<()> {
        self.readers.execute("SELECT 1").await.map(drop)
    }

    /// A database that is only busy may keep a ping waiting in line, but it goes on answering others.
    pub(crate) async fn answers_within(&self, limit: Duration) -> bool {
        let before = self.answers.load(Ordering::Relaxed);
        with_timeout(limit, self.ping()).await.is_ok() || self.answers.load(Ordering::Relaxed) > before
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
