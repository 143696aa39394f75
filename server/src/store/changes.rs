//! The one way in which a commit reaches running servers. A change is stored by the transaction that makes it, so it
//! can be neither lost nor early.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::db::bulk::{self, Cell};
use super::db::codec::{from_json, now_ms, to_json};
use super::{Result, Store, Transaction};
use crate::base::RoomCode;

const CHANGES_PER_READ: i64 = 1_000;
const LAST_NUMBER: &str = "SELECT COALESCE(MAX(number), 0) FROM changes";

/// A change holds no name, so an erasure has nothing to remove from this table.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    PlayerRenamed {
        player: Uuid,
    },
    /// They have been suspended, reinstated, made an admin or dismissed.
    RightsChanged {
        player: Uuid,
    },
    PlayerErased {
        player: Uuid,
    },
    /// An organiser has hidden a name behind the player's `number`, or has shown it again.
    NameHidden {
        player: Uuid,
        contest: Uuid,
        number: Option<u32>,
    },
    /// The token may no longer be good.
    TokenChanged {
        token_hash: String,
    },
    ChallengesChanged {
        players: Vec<Uuid>,
    },
    RoomClosed {
        code: RoomCode,
    },
    NoticeChanged,
    FeedGrew,
}

impl Store {
    /// 0 if there has been no change yet.
    pub(crate) async fn last_change_number(&self) -> Result<i64> {
        sqlx::query_scalar(LAST_NUMBER).fetch_one(&self.readers).await
    }

    /// In order, each with its number.
    pub(crate) async fn changes_after(&self, number: i64) -> Result<Vec<(i64, Change)>> {
        let query = sqlx::query_as("SELECT number, change FROM changes WHERE number > $1 ORDER BY number LIMIT $2");
        let rows: Vec<(i64, String)> = query.bind(number).bind(CHANGES_PER_READ).fetch_all(&self.readers).await?;
        rows.iter().map(|(number, change)| Ok((*number, from_json(change)?))).collect()
    }
}

impl Transaction {
    /// Stores it at the commit.
    pub(crate) fn record(&mut self, change: Change) {
        self.changes.push(change);
    }

    /// Needs `Lock::Changes`.
    pub(super) async fn write_changes(&mut self) -> Result<()> {
        // One statement, because every node waits for the lock that is held meanwhile.
        let insert = "WITH made (place, at, change) AS (VALUES {rows})
            INSERT INTO changes (number, committed_at, change)
            SELECT (SELECT COALESCE(MAX(number), 0) FROM changes) + ROW_NUMBER() OVER (ORDER BY place), at, change FROM made";
        let row = |(place, change)| Ok([Cell::integer(place), Cell::integer(now_ms()), Cell::text(to_json(change)?)]);
        let rows = (0..).zip(&self.changes).map(row).collect::<Result<_>>()?;
        bulk::run(self.db(), insert, rows).await.map(drop)
    }
}
