//! Challenges. One is changed only under the locks of its players, and they are told of each change.

use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::settings::Settings;
use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;
use uuid::Uuid;

use crate::base::RoomCode;
use crate::store::db::codec::{
    check_format, from_json, from_keyword, ids_in, instant, now_ms, parse, to_json, to_keyword,
};
use crate::store::{Change, FORMAT, Result, Store, Transaction};

/// A popular link can make more. Their players see a new name when they next open a page.
const MAX_REFRESHED: i64 = 1_000;

#[derive(Debug, Clone)]
pub(crate) struct ChallengeRow {
    pub(crate) id: Uuid,
    pub(crate) challenger: Uuid,
    /// `None` for a link.
    pub(crate) rival: Option<Uuid>,
    /// The settings of the room that is made when the challenge is accepted. For a run, `deal_of` is its game.
    pub(crate) settings: Settings,
    pub(crate) reply: Reply,
    pub(crate) created_at: DateTime<Utc>,
    pub(crate) expires_at: DateTime<Utc>,
    pub(crate) room: Option<RoomCode>,
    pub(crate) run_ms: Option<Ms>,
    /// The rival's game on a run's deal, and its time if it was cleared.
    pub(crate) answer: Option<(Uuid, Option<Ms>)>,
    pub(crate) seen: bool,
}

/// What was last done about a challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Open,
    Accepted,
    Declined,
    Withdrawn,
}

impl Store {
    /// Up to `limit` that the player sent and as many that they received, the newest first.
    pub(crate) async fn challenges_of(&self, player: Uuid, limit: i64) -> Result<Vec<ChallengeRow>> {
        let query = sqlx::query(
            "SELECT * FROM (SELECT * FROM challenges WHERE challenger_id = $1 ORDER BY changed_at DESC LIMIT $2) AS sent
             UNION ALL
             SELECT * FROM (SELECT * FROM challenges WHERE rival_id = $1 ORDER BY changed_at DESC LIMIT $2) AS received
             ORDER BY created_at DESC",
        );
        query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await?.iter().map(decode).collect()
    }
}

impl Transaction {
    pub(crate) async fn challenge(&mut self, id: Uuid) -> Result<Option<ChallengeRow>> {
        let query = sqlx::query("SELECT * FROM challenges WHERE id = $1").bind(id.to_string());
        query.fetch_optional(self.db()).await?.as_ref().map(decode).transpose()
    }

    /// The last time that a run was sent to `rival`, or made into a link.
    pub(crate) async fn challenge_with_run(&mut self, run: Uuid, rival: Option<Uuid>) -> Result<Option<ChallengeRow>> {
        let query = sqlx::query(
            "SELECT * FROM challenges WHERE run_id = $1 AND rival_id IS NOT DISTINCT FROM $2
             ORDER BY created_at DESC LIMIT 1",
        );
        let query = query.bind(run.to_string()).bind(rival.map(|id| id.to_string()));
        query.fetch_optional(self.db()).await?.as_ref().map(decode).transpose()
    }

    /// The most recently changed challenges come first.
    pub(crate) async fn challenges_from(&mut self, player: Uuid, limit: i64) -> Result<Vec<ChallengeRow>> {
        let select = "SELECT * FROM challenges WHERE challenger_id = $1 ORDER BY changed_at DESC LIMIT $2";
        sqlx::query(select)
            .bind(player.to_string())
            .bind(limit)
            .fetch_all(self.db())
            .await?
            .iter()
            .map(decode)
            .collect()
    }

    /// The player's challenges that are neither ended nor answered. With `other`, only those between the two players.
    pub(crate) async fn unanswered_challenges(
        &mut self,
        player: Uuid,
        other: Option<Uuid>,
    ) -> Result<Vec<ChallengeRow>> {
        let query = sqlx::query(
            "SELECT * FROM challenges WHERE state IN ('open', 'accepted') AND answer_id IS NULL
               AND (challenger_id = $1 OR rival_id = $1) AND COALESCE($2, $1) IN (challenger_id, rival_id)",
        );
        let query = query.bind(player.to_string()).bind(other.map(|id| id.to_string()));
        query.fetch_all(self.db()).await?.iter().map(decode).collect()
    }

    /// An answer is final, so a row that was read before its answer came cannot take that away.
    pub(crate) async fn save_challenge(&mut self, row: &ChallengeRow) -> Result<()> {
        let text = |id: Option<Uuid>| id.map(|id| id.to_string());
        sqlx::query(
            "INSERT INTO challenges (id, format, challenger_id, rival_id, settings, state, created_at, changed_at,
               expires_at, room_code, run_id, run_ms, answer_id, answer_ms, seen)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             ON CONFLICT (id)
               DO UPDATE SET state = $6, changed_at = $8, room_code = $10, answer_id = $13, answer_ms = $14, seen = $15
               WHERE challenges.answer_id IS NULL OR challenges.answer_id = $13",
        )
        .bind(row.id.to_string())
        .bind(FORMAT)
        .bind(row.challenger.to_string())
        .bind(text(row.rival))
        .bind(to_json(&row.settings)?)
        .bind(to_keyword(&row.reply)?)
        .bind(row.created_at.timestamp_millis())
        .bind(now_ms())
        .bind(row.expires_at.timestamp_millis())
        .bind(row.room.map(|code| code.to_string()))
        .bind(text(row.settings.deal_of))
        .bind(row.run_ms.map(|ms| ms as i64))
        .bind(text(row.answer.map(|(game, _)| game)))
        .bind(row.answer.and_then(|(_, ms)| ms).map(|ms| ms as i64))
        .bind(i64::from(row.seen))
        .execute(self.db())
        .await?;
        self.record(Change::ChallengesChanged { players: [row.challenger].into_iter().chain(row.rival).collect() });
        Ok(())
    }

    /// Has those who share a challenge with the player read their challenges again, for the player's name.
    pub(crate) async fn refresh_challenges_with(&mut self, player: Uuid) -> Result<()> {
        let query = sqlx::query(
            "SELECT CASE WHEN challenger_id = $1 THEN rival_id ELSE challenger_id END FROM challenges
             WHERE (challenger_id = $1 AND rival_id IS NOT NULL) OR rival_id = $1 ORDER BY changed_at DESC LIMIT $2",
        );
        let players = ids_in(query.bind(player.to_string()).bind(MAX_REFRESHED).fetch_all(self.db()).await?)?;
        if !players.is_empty() {
            self.record(Change::ChallengesChanged { players: players.into_iter().collect() });
        }
        Ok(())
    }
}

fn decode(row: &AnyRow) -> Result<ChallengeRow> {
    check_format(row.try_get("format")?)?;
    let ms = |column| Ok::<_, sqlx::Error>(row.try_get::<Option<i64>, _>(column)?.map(|ms| ms as Ms));
    let text = |column| row.try_get::<Option<&str>, _>(column);
    let answer_ms = ms("answer_ms")?;
    Ok(ChallengeRow {
        id: parse(row.try_get("id")?)?,
        challenger: parse(row.try_get("challenger_id")?)?,
        rival: text("rival_id")?.map(parse).transpose()?,
        settings: from_json(row.try_get("settings")?)?,
        reply: from_keyword(row.try_get("state")?)?,
        created_at: instant(row.try_get("created_at")?),
        expires_at: instant(row.try_get("expires_at")?),
        room: text("room_code")?.map(parse).transpose()?,
        run_ms: ms("run_ms")?,
        answer: text("answer_id")?.map(parse).transpose()?.map(|game| (game, answer_ms)),
        seen: row.try_get::<i64, _>("seen")? == 1,
    })
}
