//! Links that let people in, or make one an admin.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::store::db::codec::{instant, now_ms, parse};
use crate::store::{Result, Store, Transaction};

#[derive(Debug, Clone)]
pub(crate) struct InvitationRow {
    pub(crate) id: Uuid,
    /// `None` if it makes an admin.
    pub(crate) code: Option<String>,
    pub(crate) label: Option<String>,
    pub(crate) created_at: DateTime<Utc>,
    pub(crate) expires_at: Option<DateTime<Utc>>,
    pub(crate) max_uses: Option<i64>,
    pub(crate) uses: i64,
}

type Columns = (String, Option<String>, Option<String>, i64, Option<i64>, Option<i64>, i64);

macro_rules! with_columns {
    ($before:literal, $after:literal) => {
        concat!($before, " id, code, label, created_at, expires_at, max_uses, uses ", $after)
    };
}

fn decode((id, code, label, created_at, expires_at, max_uses, uses): Columns) -> Result<InvitationRow> {
    let (created_at, expires_at) = (instant(created_at), expires_at.map(instant));
    Ok(InvitationRow { id: parse(&id)?, code, label, created_at, expires_at, max_uses, uses })
}

impl Store {
    /// Those for members, newest first.
    pub(crate) async fn invitations(&self, limit: i64) -> Result<Vec<InvitationRow>> {
        let select =
            with_columns!("SELECT", "FROM invitations WHERE code IS NOT NULL ORDER BY created_at DESC LIMIT $1");
        sqlx::query_as(select).bind(limit).fetch_all(&self.readers).await?.into_iter().map(decode).collect()
    }

    /// Whether it has neither expired nor been used up.
    /// Whether it is an admin's link. `None` if there is no such invitation, or it is no longer good.
    pub(crate) async fn good_invitation_makes_admin(&self, hash: &str) -> Result<Option<bool>> {
        let query = sqlx::query_scalar::<_, Option<String>>(
            "SELECT code FROM invitations
             WHERE hash = $1 AND COALESCE(expires_at > $2, TRUE) AND COALESCE(uses < max_uses, TRUE)",
        );
        Ok(query.bind(hash).bind(now_ms()).fetch_optional(&self.readers).await?.map(|code| code.is_none()))
    }
}

impl Transaction {
    pub(crate) async fn insert_invitation(&mut self, hash: &str, row: &InvitationRow) -> Result<()> {
        sqlx::query(with_columns!("INSERT INTO invitations (hash,", ") VALUES ($1, $2, $3, $4, $5, $6, $7, 0)"))
            .bind(hash)
            .bind(row.id.to_string())
            .bind(row.code.clone())
            .bind(row.label.clone())
            .bind(row.created_at.timestamp_millis())
            .bind(row.expires_at.map(|instant| instant.timestamp_millis()))
            .bind(row.max_uses)
            .execute(self.db())
            .await
            .map(drop)
    }

    /// Counts one use, if it has one left. One statement, so that no two people get the last.
    pub(crate) async fn use_invitation(&mut self, hash: &str) -> Result<Option<InvitationRow>> {
        let update = sqlx::query_as(with_columns!(
            "UPDATE invitations SET uses = uses + 1
             WHERE hash = $1 AND COALESCE(expires_at > $2, TRUE) AND COALESCE(uses < max_uses, TRUE) RETURNING",
            ""
        ));
        update.bind(hash).bind(now_ms()).fetch_all(self.db()).await?.pop().map(decode).transpose()
    }

    pub(crate) async fn delete_invitation(&mut self, id: Uuid) -> Result<Option<InvitationRow>> {
        let delete = sqlx::query_as(with_columns!("DELETE FROM invitations WHERE id = $1 RETURNING", ""));
        delete.bind(id.to_string()).fetch_all(self.db()).await?.pop().map(decode).transpose()
    }

    /// Those for members, whether or not they are still good.
    pub(crate) async fn count_invitations(&mut self) -> Result<i64> {
        sqlx::query_scalar("SELECT COUNT(code) FROM invitations").fetch_one(self.db()).await
    }
}
