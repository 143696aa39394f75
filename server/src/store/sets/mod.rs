//! Tile sets, their versions and their pictures.

mod images;
mod storage;

use chrono::{DateTime, Utc};
use lianliankan_shared::set::SetKind;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_keyword, instant, now_ms, parse, to_keyword};
use crate::store::{Result, Store, Transaction};
pub(crate) use storage::{Footprint, Uploader};

const SELECT: &str =
    "SELECT sets.id, sets.owner_id, versions.id AS version, name, kind, total, approved, played, created_at,
      (SELECT COUNT(*) FROM set_images WHERE set_images.version_id = versions.id) AS images
    FROM sets JOIN set_versions AS versions ON versions.set_id = sets.id WHERE deleted_at IS NULL";

/// One version of a set, without its pairs.
#[derive(Debug, Clone)]
pub(crate) struct SetRow {
    pub(crate) id: Uuid,
    /// `None` for a set that comes with the game.
    pub(crate) owner: Option<Uuid>,
    pub(crate) version: Uuid,
    pub(crate) name: String,
    pub(crate) kind: SetKind,
    pub(crate) total: u32,
    pub(crate) has_images: bool,
    pub(crate) is_approved: bool,
    pub(crate) is_played: bool,
    pub(crate) changed_at: DateTime<Utc>,
}

pub(crate) struct NewVersion {
    pub(crate) name: String,
    pub(crate) kind: SetKind,
    pub(crate) total: u32,
    /// As JSON.
    pub(crate) pairs: String,
    /// Each once.
    pub(crate) images: Vec<Uuid>,
}

impl Store {
    /// Without a `version`, the current one.
    pub(crate) async fn set(&self, id: Uuid, version: Option<Uuid>) -> Result<Option<SetRow>> {
        self.begin_read().await?.set(id, version).await
    }

    /// Newest first.
    pub(crate) async fn sets_of(&self, owner: Uuid) -> Result<Vec<SetRow>> {
        let select =
            format!("{SELECT} AND versions.id = sets.version_id AND sets.owner_id = $1 ORDER BY created_at DESC");
        sqlx::query(AssertSqlSafe(select))
            .bind(owner.to_string())
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(decode)
            .collect()
    }

    /// As JSON. It is there for a while after its set has been deleted.
    pub(crate) async fn set_pairs(&self, version: Uuid) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT pairs FROM set_versions WHERE id = $1");
        query.bind(version.to_string()).fetch_optional(&self.readers).await
    }

    pub(crate) async fn has_set_version(&self, version: Uuid) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM set_versions WHERE id = $1").bind(version.to_string());
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    /// Returns whether the version is still there.
    pub(crate) async fn mark_played(&self, version: Uuid) -> Result<bool> {
        let update = sqlx::query("UPDATE set_versions SET played = 1 WHERE id = $1").bind(version.to_string());
        Ok(update.execute(&self.writers).await?.rows_affected() > 0)
    }
}

impl Transaction {
    pub(crate) async fn set(&mut self, id: Uuid, version: Option<Uuid>) -> Result<Option<SetRow>> {
        let query = sqlx::query(AssertSqlSafe(format!(
            "{SELECT} AND sets.id = $1 AND versions.id = COALESCE($2, sets.version_id)"
        )));
        let row = query.bind(id.to_string()).bind(version.map(|id| id.to_string())).fetch_optional(self.db()).await?;
        row.as_ref().map(decode).transpose()
    }

    /// Makes `new` the current version of the set, which need not exist yet. An earlier version that was never played is
    /// deleted. Needs the owner's lock.
    pub(crate) async fn save_set(&mut self, id: Uuid, by: &Uploader, new: NewVersion) -> Result<()> {
        let (id, version, size) = (id.to_string(), Uuid::new_v4().to_string(), new.size());
        sqlx::query(
            "INSERT INTO sets (id, owner_id, version_id) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET version_id = $3",
        )
        .bind(&id)
        .bind(by.player.to_string())
        .bind(&version)
        .execute(self.db())
        .await?;
        sqlx::query("DELETE FROM set_versions WHERE set_id = $1 AND played = 0").bind(&id).execute(self.db()).await?;
        sqlx::query(
            "INSERT INTO set_versions (id, set_id, owner_id, source, size, created_at, approved, played, name, kind, total, pairs)
             VALUES ($1, $2, $3, $4, $5, $6, 0, 0, $7, $8, $9, $10)",
        )
        .bind(&version)
        .bind(&id)
        .bind(by.player.to_string())
        .bind(&by.source)
        .bind(size)
        .bind(now_ms())
        .bind(new.name)
        .bind(to_keyword(&new.kind)?)
        .bind(i64::from(new.total))
        .bind(new.pairs)
        .execute(self.db())
        .await?;
        let rows = new.images.iter().map(|image| [Cell::text(version.clone()), Cell::text(image.to_string())]);
        bulk::run(self.db(), "INSERT INTO set_images (version_id, image_id) VALUES {rows}", rows.collect())
            .await
            .map(drop)
    }

    pub(crate) async fn approve_set_version(&mut self, version: Uuid) -> Result<()> {
        let update = sqlx::query("UPDATE set_versions SET approved = 1 WHERE id = $1");
        update.bind(version.to_string()).execute(self.db()).await.map(drop)
    }

    /// The set can no longer be read or chosen, but the games that have it go on.
    pub(crate) async fn retire_set(&mut self, id: Uuid) -> Result<()> {
        let update = sqlx::query("UPDATE sets SET deleted_at = $2 WHERE id = $1");
        update.bind(id.to_string()).bind(now_ms()).execute(self.db()).await.map(drop)
    }

    /// Deletes the set and its owner's pictures in it at once, even if other sets use them. Returns whether it existed.
    pub(crate) async fn purge_set(&mut self, id: Uuid) -> Result<bool> {
        // Only its owner's pictures: anyone can put somebody else's into a set of their own.
        sqlx::query(
            "DELETE FROM images WHERE id IN (
               SELECT image_id FROM set_images JOIN set_versions ON set_versions.id = version_id WHERE set_id = $1)
             AND owner_id = (SELECT owner_id FROM sets WHERE id = $1)",
        )
        .bind(id.to_string())
        .execute(self.db())
        .await?;
        Ok(sqlx::query("DELETE FROM sets WHERE id = $1").bind(id.to_string()).execute(self.db()).await?.rows_affected()
            > 0)
    }
}

fn decode(row: &AnyRow) -> Result<SetRow> {
    Ok(SetRow {
        id: parse(row.try_get("id")?)?,
        owner: Some(parse(row.try_get("owner_id")?)?),
        version: parse(row.try_get("version")?)?,
        name: row.try_get("name")?,
        kind: from_keyword(row.try_get("kind")?)?,
        total: row.try_get::<i64, _>("total")? as u32,
        has_images: row.try_get::<i64, _>("images")? > 0,
        is_approved: row.try_get::<i64, _>("approved")? == 1,
        is_played: row.try_get::<i64, _>("played")? == 1,
        changed_at: instant(row.try_get("created_at")?),
    })
}
