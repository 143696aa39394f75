//! How much sets and pictures take, and the deletion of those that nothing needs.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::NewVersion;
use crate::store::{Result, Store};

/// A small row counts for this much, which also bounds the number of rows that a sum goes through.
const SMALLEST_ROW_BYTES: usize = 8 * 1024;
/// A row of `set_images`, with its indexes.
const BYTES_AN_IMAGE_IN_A_SET: usize = 256;

pub(crate) struct Uploader {
    pub(crate) player: Uuid,
    /// A keyed hash of their network.
    pub(crate) source: String,
}

/// What is stored now: an uploader's counts, and bytes.
pub(crate) struct Footprint {
    pub(crate) sets: i64,
    pub(crate) images: i64,
    pub(crate) player_bytes: i64,
    pub(crate) source_bytes: i64,
    pub(crate) site_bytes: i64,
}

impl Footprint {
    pub(crate) fn of_row(bytes: usize) -> i64 {
        bytes.max(SMALLEST_ROW_BYTES) as i64
    }
}

impl NewVersion {
    pub(crate) fn size(&self) -> i64 {
        Footprint::of_row(self.pairs.len() + self.images.len() * BYTES_AN_IMAGE_IN_A_SET)
    }
}

impl Store {
    pub(crate) async fn footprint(&self, of: &Uploader) -> Result<Footprint> {
        let bytes = |filter: &str| {
            let sum = |table| format!("(SELECT COALESCE(SUM(size), 0) FROM {table} {filter})");
            format!("CAST({} + {} AS BIGINT)", sum("images"), sum("set_versions"))
        };
        let select = format!(
            "SELECT (SELECT COUNT(*) FROM sets WHERE owner_id = $1 AND deleted_at IS NULL),
               (SELECT COUNT(*) FROM images WHERE owner_id = $1), {}, {}, {}",
            bytes("WHERE owner_id = $1"),
            bytes("WHERE source = $2"),
            bytes(""),
        );
        let query = sqlx::query_as(sqlx::AssertSqlSafe(select)).bind(of.player.to_string()).bind(&of.source);
        let (sets, images, player_bytes, source_bytes, site_bytes) = query.fetch_one(&self.readers).await?;
        Ok(Footprint { sets, images, player_bytes, source_bytes, site_bytes })
    }

    /// Deletes some of the sets that were deleted before `instant` and that no contest has, and of the older pictures that
    /// no set has. Returns how many.
    pub(crate) async fn delete_some_unused_uploads(&self, instant: DateTime<Utc>) -> Result<usize> {
        let mut deleted = 0;
        for delete in [
            "DELETE FROM sets WHERE id IN (SELECT id FROM sets WHERE deleted_at < $1
               AND NOT EXISTS (SELECT 1 FROM contests WHERE set_id = sets.id) LIMIT 10)",
            "DELETE FROM images WHERE id IN (SELECT id FROM images WHERE created_at < $1
               AND NOT EXISTS (SELECT 1 FROM set_images WHERE image_id = images.id) LIMIT 500)",
        ] {
            deleted +=
                sqlx::query(delete).bind(instant.timestamp_millis()).execute(&self.writers).await?.rows_affected();
        }
        Ok(deleted as usize)
    }
}
