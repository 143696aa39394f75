//! Searching among all contests.

use chrono::{DateTime, Utc};
use lianliankan_shared::contest::ContestState;
use uuid::Uuid;

use super::{from_the_suspended, select_contests, state};
use crate::base::RoomCode;
use crate::store::db::codec::{now_ms, parse};
use crate::store::{Result, Store};

/// What [`readable`] reads. The stored number of players includes those who are suspended.
macro_rules! select_listed {
    ($rest:literal) => {
        select_contests!(
            concat!(", contests.players - (SELECT COUNT(*) ", from_the_suspended!(), " AND in_standings = 1)"),
            $rest
        )
    };
}

pub(crate) struct ListedContest {
    pub(crate) state: ContestState,
    pub(crate) players: usize,
}

impl Store {
    /// The fullest first.
    pub(crate) async fn listed_contests(&self, active_since: DateTime<Utc>, limit: i64) -> Result<Vec<ListedContest>> {
        let query = sqlx::query_as(select_listed!(
            "WHERE listed = 1 AND organiser_id IS NOT NULL AND active_until > $1
             ORDER BY contests.players DESC, active_until LIMIT $2"
        ));
        query.bind(active_since.timestamp_millis()).bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    /// The contests that the player organises or has a place in: unfinished ones first, and then the latest.
    pub(crate) async fn contests_of(&self, player: Uuid, limit: i64) -> Result<Vec<ListedContest>> {
        let query = sqlx::query_as(select_listed!(
            "WHERE contests.id IN (SELECT id FROM contests WHERE organiser_id = $1
               UNION SELECT contest_id FROM contest_players WHERE player_id = $1 AND in_standings = 1)
             ORDER BY finished, active_until DESC LIMIT $2"
        ));
        query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    /// Private ones too. The latest first.
    pub(crate) async fn unfinished_contests(&self, limit: i64) -> Result<Vec<ListedContest>> {
        let select = select_listed!("WHERE finished = 0 ORDER BY active_until DESC LIMIT $1");
        sqlx::query_as(select).bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    pub(crate) async fn contest_by_id(&self, id: Uuid) -> Result<Option<ListedContest>> {
        let query = sqlx::query_as(select_listed!("WHERE contests.id = $1"));
        Ok(readable(query.bind(id.to_string()).fetch_all(&self.readers).await?).pop())
    }

    /// Their homework, or else their live contests. The oldest first.
    pub(crate) async fn unfinished_contests_by(
        &self,
        organiser: Uuid,
        is_homework: bool,
        limit: i64,
    ) -> Result<Vec<RoomCode>> {
        let query = sqlx::query_scalar(
            "SELECT code FROM contests WHERE organiser_id = $1 AND homework = $2 AND finished = 0
             ORDER BY active_until LIMIT $3",
        );
        codes(
            query.bind(organiser.to_string()).bind(i64::from(is_homework)).bind(limit).fetch_all(&self.readers).await?,
        )
    }

    pub(crate) async fn due_contests(&self, limit: i64) -> Result<Vec<RoomCode>> {
        let query = sqlx::query_scalar("SELECT code FROM contests WHERE due_at <= $1 LIMIT $2");
        codes(query.bind(now_ms()).bind(limit).fetch_all(&self.readers).await?)
    }

    /// Deletes one live contest that has been idle since `live`, or one homework that has been since `homework`.
    /// Returns how many.
    pub(crate) async fn delete_an_old_contest(&self, live: DateTime<Utc>, homework: DateTime<Utc>) -> Result<usize> {
        let delete = sqlx::query(
            "DELETE FROM contests WHERE id IN
               (SELECT id FROM contests WHERE active_until < $1 AND (homework = 0 OR active_until < $2) LIMIT 1)",
        );
        let deleted = delete.bind(live.timestamp_millis()).bind(homework.timestamp_millis()).execute(&self.writers);
        Ok(deleted.await?.rows_affected() as usize)
    }
}

type Row = (i64, String, Option<String>, Option<String>, Option<i64>, i64);

/// One damaged contest must not spoil a whole list.
fn readable(rows: Vec<Row>) -> Vec<ListedContest> {
    let listed = |(format, json, organiser, name, is_bot, players): Row| -> Result<_> {
        Ok(ListedContest { state: state(format, json, (organiser, name, is_bot))?, players: players as usize })
    };
    rows.into_iter().flat_map(listed).collect()
}

fn codes(codes: Vec<String>) -> Result<Vec<RoomCode>> {
    codes.iter().map(|code| parse(code)).collect()
}
