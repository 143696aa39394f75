//! What players have reported, until it is dealt with.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::store::db::codec::{instant, now_ms, parse};
use crate::store::{Result, Store, Transaction};

/// All the reports of one name, run or set.
pub(crate) struct ReportRow {
    pub(crate) player: Uuid,
    pub(crate) game: Option<Uuid>,
    pub(crate) set: Option<Uuid>,
    /// Whether the player is one of the reporters.
    pub(crate) is_own: bool,
    /// As it was at the latest report.
    pub(crate) name: String,
    pub(crate) reporters: i64,
    pub(crate) first_at: DateTime<Utc>,
}

impl Store {
    /// Those with the most reporters come first, and then the oldest.
    pub(crate) async fn reports(&self, limit: i64) -> Result<Vec<ReportRow>> {
        let query = sqlx::query_as(
            "SELECT player_id, game_id, COUNT(*), MIN(created_at),
               (SELECT name FROM reports AS same WHERE same.subject = reports.subject ORDER BY created_at DESC LIMIT 1),
               set_id, COUNT(CASE WHEN reporter_id = player_id THEN 1 END)
             FROM reports GROUP BY subject, player_id, game_id, set_id ORDER BY 3 DESC, 4 LIMIT $1",
        );
        type Columns = (String, Option<String>, i64, i64, String, Option<String>, i64);
        let decode = |(player, game, reporters, first_at, name, set, own): Columns| {
            let (game, set) = (game.as_deref().map(parse).transpose()?, set.as_deref().map(parse).transpose()?);
            Ok(ReportRow {
                player: parse(&player)?,
                game,
                set,
                is_own: own > 0,
                name,
                reporters,
                first_at: instant(first_at),
            })
        };
        query.bind(limit).fetch_all(&self.readers).await?.into_iter().map(decode).collect()
    }
}

impl Transaction {
    pub(crate) async fn count_reports_by(&mut self, reporter: Uuid) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM reports WHERE reporter_id = $1");
        query.bind(reporter.to_string()).fetch_one(self.db()).await
    }

    /// A second one by the same reporter only brings the name up to date.
    pub(crate) async fn insert_report(
        &mut self,
        reporter: Uuid,
        player: Uuid,
        game: Option<Uuid>,
        set: Option<Uuid>,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO reports (subject, reporter_id, player_id, game_id, name, created_at, set_id)
             SELECT $1, $2, id, $4, name, $5, $6 FROM players WHERE id = $3
             ON CONFLICT (subject, reporter_id) DO UPDATE SET name = excluded.name",
        )
        .bind(game.or(set).unwrap_or(player).to_string())
        .bind(reporter.to_string())
        .bind(player.to_string())
        .bind(game.map(|game| game.to_string()))
        .bind(now_ms())
        .bind(set.map(|set| set.to_string()))
        .execute(self.db())
        .await
        .map(drop)
    }

    /// Deletes those of a player's name, a run or a set. Returns the name in one of them, if there were any.
    pub(crate) async fn delete_reports_of(&mut self, subject: Uuid) -> Result<Option<String>> {
        let delete = sqlx::query_scalar("DELETE FROM reports WHERE subject = $1 RETURNING name");
        Ok(delete.bind(subject.to_string()).fetch_all(self.db()).await?.pop())
    }
}
