//! Ordered lists of players, in which a page, a rank and the total take about the same time at any size.
//!
//! Beside the entries is a three-level histogram of their scores. A rank is the sum of at most a few hundred of its
//! buckets, plus the earlier entries with the very same score.

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{instant, parse};
use super::{Result, Store};

/// The histogram's levels, coarsest first. `RANK` spells them out.
pub(super) const SHIFTS: [i64; 3] = [12, 6, 0];

const RANK: &str = "
    SELECT CAST(1
      + (SELECT COALESCE(SUM(entries), 0) FROM ranking_counts WHERE ranking = $1 AND shift = 12 AND bucket < $2 >> 12)
      + (SELECT COALESCE(SUM(entries), 0) FROM ranking_counts WHERE ranking = $1 AND shift = 6
           AND bucket >= ($2 >> 12) << 6 AND bucket < $2 >> 6)
      + (SELECT COALESCE(SUM(entries), 0) FROM ranking_counts WHERE ranking = $1 AND shift = 0
           AND bucket >= ($2 >> 6) << 6 AND bucket < $2)
      + (SELECT COUNT(*) FROM ranking_entries WHERE ranking = $1 AND score = $2 AND (achieved_at, player_id) < ($3, $4))
    AS BIGINT)";

macro_rules! select_entries {
    ($rest:literal) => {
        concat!(
            "SELECT score, achieved_at, player_id, (SELECT name FROM players WHERE id = player_id), game_id
             FROM ranking_entries WHERE ranking = $1 AND ",
            $rest
        )
    };
}

/// The stored name of one list, such as `timed-small/2026-W53`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ranking(pub(crate) String);

/// An entry's place in the order: the lower score first, then the earlier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) score: i64,
    pub(crate) achieved_at: i64,
    pub(crate) player: Uuid,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) rank: u64,
    pub(crate) key: Key,
    pub(crate) player: Player,
    pub(crate) game_id: Uuid,
}

#[derive(Debug)]
pub(crate) struct Page {
    pub(crate) total: u64,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Start {
    Top,
    After(Key),
    /// With this player in the middle.
    Around(Uuid),
}

type Row = (i64, i64, String, String, String);

impl Entry {
    pub(crate) fn achieved_at(&self) -> DateTime<Utc> {
        instant(self.key.achieved_at)
    }

    fn unranked((score, achieved_at, player, name, game_id): Row) -> Result<Self> {
        let key = Key { score, achieved_at, player: parse(&player)? };
        Ok(Self { rank: 0, key, player: Player::person(key.player, name), game_id: parse(&game_id)? })
    }
}

impl Store {
    /// Up to `limit` entries in order. `None` if the page is to be around a player who has no entry.
    pub(crate) async fn ranking_page(&self, ranking: &Ranking, start: Start, limit: usize) -> Result<Option<Page>> {
        let db = &mut *self.begin_read().await?;
        let mut entries = match start {
            Start::Top => {
                after(db, ranking, Key { score: i64::MIN, achieved_at: 0, player: Uuid::nil() }, limit).await?
            }
            Start::After(key) => after(db, ranking, key, limit).await?,
            Start::Around(player) => {
                let Some(own) = find(db, ranking, player).await? else { return Ok(None) };
                let mut above = before(db, ranking, own.key, limit - 1).await?;
                let below = after(db, ranking, own.key, limit - 1 - above.len().min((limit - 1) / 2)).await?;
                // Near either end, the other side makes up the number.
                above.truncate(limit - 1 - below.len());
                above.into_iter().rev().chain([own]).chain(below).collect()
            }
        };
        if let Some(first) = entries.first() {
            let ranks =
                keyed(RANK, ranking, first.key).fetch_one(&mut *db).await.map(|(rank,): (i64,)| rank as u64)?..;
            entries.iter_mut().zip(ranks).for_each(|(entry, rank)| entry.rank = rank);
        }
        let total: i64 = sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM ranking_counts WHERE ranking = $1 AND shift = $2",
        )
        .bind(&ranking.0)
        .bind(SHIFTS[0])
        .fetch_one(db)
        .await?;
        Ok(Some(Page { total: total as u64, entries }))
    }

    /// The player's own entry, and the ranking's total.
    pub(crate) async fn ranking_entry(&self, ranking: &Ranking, player: Uuid) -> Result<Option<(Entry, u64)>> {
        let page = self.ranking_page(ranking, Start::Around(player), 1).await?;
        Ok(page.and_then(|mut page| Some((page.entries.pop()?, page.total))))
    }
}

/// Which of a player's old and new entries stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    Best,
    Latest,
}

/// Offers `key` as its player's entry. Needs `Lock::Results`.
pub(super) async fn enter(
    db: &mut AnyConnection,
    ranking: &Ranking,
    key: Key,
    game_id: Uuid,
    keep: Keep,
) -> Result<()> {
    if let Some(old) = find(db, ranking, key.player).await? {
        if keep == Keep::Best && old.key.score <= key.score {
            return Ok(());
        }
        count(db, &ranking.0, old.key.score, -1).await?;
    }
    let upsert =
        "INSERT INTO ranking_entries (ranking, score, achieved_at, player_id, game_id) VALUES ($1, $2, $3, $4, $5)
                  ON CONFLICT (player_id, ranking) DO UPDATE SET score = $2, achieved_at = $3, game_id = $5";
    keyed::<()>(upsert, ranking, key).bind(game_id.to_string()).fetch_all(&mut *db).await?;
    count(db, &ranking.0, key.score, 1).await
}

/// Removes a player's entries, or only those from one game, and returns their rankings. Needs `Lock::Results`.
pub(super) async fn withdraw(db: &mut AnyConnection, player: Uuid, game: Option<Uuid>) -> Result<Vec<String>> {
    let removed: Vec<(String, i64)> = sqlx::query_as(
        "DELETE FROM ranking_entries WHERE player_id = $1 AND game_id = COALESCE($2, game_id) RETURNING ranking, score",
    )
    .bind(player.to_string())
    .bind(game.map(|id| id.to_string()))
    .fetch_all(&mut *db)
    .await?;
    for (ranking, score) in &removed {
        count(db, ranking, *score, -1).await?;
    }
    Ok(removed.into_iter().map(|(ranking, _)| ranking).collect())
}

async fn count(db: &mut AnyConnection, ranking: &str, score: i64, change: i64) -> Result<()> {
    let upsert = "INSERT INTO ranking_counts (ranking, shift, bucket, entries) VALUES {rows}
         ON CONFLICT (ranking, shift, bucket) DO UPDATE SET entries = ranking_counts.entries + excluded.entries";
    let row = |shift| {
        [Cell::text(ranking.to_owned()), Cell::integer(shift), Cell::integer(score >> shift), Cell::integer(change)]
    };
    bulk::run(db, upsert, SHIFTS.map(row).into()).await.map(drop)
}

async fn find(db: &mut AnyConnection, ranking: &Ranking, player: Uuid) -> Result<Option<Entry>> {
    let query = sqlx::query_as(select_entries!("player_id = $2")).bind(&ranking.0).bind(player.to_string());
    query.fetch_optional(db).await?.map(Entry::unranked).transpose()
}

async fn after(db: &mut AnyConnection, ranking: &Ranking, key: Key, limit: usize) -> Result<Vec<Entry>> {
    let sql = select_entries!(
        "(score, achieved_at, player_id) > ($2, $3, $4) ORDER BY score, achieved_at, player_id LIMIT $5"
    );
    keyed(sql, ranking, key).bind(limit as i64).fetch_all(db).await?.into_iter().map(Entry::unranked).collect()
}

/// Nearest first.
async fn before(db: &mut AnyConnection, ranking: &Ranking, key: Key, limit: usize) -> Result<Vec<Entry>> {
    let sql = select_entries!(
        "(score, achieved_at, player_id) < ($2, $3, $4) ORDER BY score DESC, achieved_at DESC, player_id DESC LIMIT $5"
    );
    keyed(sql, ranking, key).bind(limit as i64).fetch_all(db).await?.into_iter().map(Entry::unranked).collect()
}

/// Binds the ranking as `$1` and the key as `$2` to `$4`.
fn keyed<O: for<'r> sqlx::FromRow<'r, sqlx::any::AnyRow>>(
    sql: &'static str,
    ranking: &Ranking,
    key: Key,
) -> sqlx::query::QueryAs<'static, sqlx::Any, O, sqlx::any::AnyArguments> {
    sqlx::query_as(sql).bind(ranking.0.clone()).bind(key.score).bind(key.achieved_at).bind(key.player.to_string())
}
