//! The feed: what has happened in public, in one order for all nodes.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::db::bulk::{self, Cell};
use super::db::codec::{from_json, to_json};
use super::{Result, Store, Transaction};

/// The oldest item goes when one more comes.
const KEPT_ITEMS: i64 = 10_000;
const LAST_POSITION: &str = "SELECT COALESCE(MAX(position), 0) FROM feed";

/// An item only names its subject, which is looked up on reading. So an item cannot keep an erased or hidden name.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FeedItem {
    Result { game: Uuid },
    Record { game: Uuid, period: String },
    Room { code: String },
    Contest { id: Uuid },
}

impl Store {
    /// 0 if nothing has happened yet.
    pub(crate) async fn last_feed_position(&self) -> Result<i64> {
        sqlx::query_scalar(LAST_POSITION).fetch_one(&self.readers).await
    }

    /// In order.
    pub(crate) async fn feed_after(&self, position: i64, limit: i64) -> Result<Vec<(i64, FeedItem)>> {
        let query = sqlx::query_as("SELECT position, item FROM feed WHERE position > $1 ORDER BY position LIMIT $2");
        let rows: Vec<(i64, String)> = query.bind(position).bind(limit).fetch_all(&self.readers).await?;
        rows.into_iter().map(|(position, item)| Ok((position, from_json(&item)?))).collect()
    }
}

impl Transaction {
    /// Adds it to the feed at the commit.
    pub(crate) fn announce(&mut self, item: FeedItem) {
        self.announced.push(item);
    }

    /// Needs `Lock::Changes`.
    pub(super) async fn write_announced(&mut self) -> Result<()> {
        if self.announced.is_empty() {
            return Ok(());
        }
        let last: i64 = sqlx::query_scalar(LAST_POSITION).fetch_one(self.db()).await?;
        let row = |(position, item)| Ok([Cell::integer(position), Cell::text(to_json(item)?)]);
        let rows = (last + 1..).zip(&self.announced).map(row).collect::<Result<Vec<_>>>()?;
        let last_to_go = last + rows.len() as i64 - KEPT_ITEMS;
        bulk::run(self.db(), "INSERT INTO feed (position, item) VALUES {rows}", rows).await?;
        sqlx::query("DELETE FROM feed WHERE position <= $1").bind(last_to_go).execute(self.db()).await.map(drop)
    }
}
