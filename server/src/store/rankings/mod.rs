//! Ordered lists of players, in which a page, a rank and the total take about the same time at any size.
//!
//! Beside the entries is a three-level histogram of their scores. A rank is the sum of at most a few hundred of its
//! buckets, plus the earlier entries with the very same score.

mod write;

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::db::codec::{instant, parse, token_holder};
use super::db::count_changes::SHIFTS;
use super::{Result, Store, Transaction};
pub(crate) use write::Keep;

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
            "SELECT score, achieved_at, player_id, (SELECT name FROM players WHERE id = player_id),
               (SELECT declared_bot FROM players WHERE id = player_id), game_id
             FROM ranking_entries WHERE ranking = $1 AND ",
            $rest
        )
    };
}

/// The stored name of one list, such as `timed-small/2026-W53`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranking(pub(crate) String);

/// An entry's place in the order: the lower score first, then the earlier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RankingKey {
    pub(crate) score: i64,
    pub(crate) achieved_at: DateTime<Utc>,
    pub(crate) player: Uuid,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) rank: u64,
    pub(crate) key: RankingKey,
    pub(crate) player: Player,
    pub(crate) game_id: Uuid,
}

#[derive(Debug)]
pub(crate) struct Page {
    pub(crate) total: u64,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum PageStart {
    Top,
    After(RankingKey),
    /// The page ends just before this place. If nothing is before the place, the page starts at the top.
    Before(RankingKey),
    /// With this player in the middle.
    Around(Uuid),
}

const BEFORE_ALL: RankingKey = RankingKey { score: i64::MIN, achieved_at: DateTime::UNIX_EPOCH, player: Uuid::nil() };

type Row = (i64, i64, String, String, i64, String);

impl Entry {
    fn unranked((score, achieved_at, player, name, declared_bot, game_id): Row) -> Result<Self> {
        let player = token_holder(&player, name, declared_bot)?;
        let key = RankingKey { score, achieved_at: instant(achieved_at), player: player.id };
        Ok(Self { rank: 0, key, player, game_id: parse(&game_id)? })
    }
}

impl Store {
    /// Up to `limit` entries in order. `None` if the page is to be around a player who has no entry.
    pub(crate) async fn ranking_page(&self, ranking: &Ranking, start: PageStart, limit: usize) -> Result<Option<Page>> {
        let mut tx = self.begin_read().await?;
        let db = tx.db();
        let mut entries = match start {
            PageStart::Top => after(db, ranking, BEFORE_ALL, limit).await?,
            PageStart::After(key) => after(db, ranking, key, limit).await?,
            PageStart::Before(key) => match before(db, ranking, key, limit).await? {
                above if above.is_empty() => after(db, ranking, BEFORE_ALL, limit).await?,
                above => above.into_iter().rev().collect(),
            },
            PageStart::Around(player) => match find(db, ranking, player).await? {
                Some(own) => around(db, ranking, own, limit).await?,
                None => return Ok(None),
            },
        };
        if let Some(first) = entries.first() {
            let first_rank = rank(db, ranking, first.key).await?;
            entries.iter_mut().zip(first_rank..).for_each(|(entry, rank)| entry.rank = rank);
        }
        Ok(Some(Page { total: total(db, ranking).await?, entries }))
    }

    /// The player's own entry, and the ranking's total.
    pub(crate) async fn ranking_entry(&self, ranking: &Ranking, player: Uuid) -> Result<Option<(Entry, u64)>> {
        let page = self.ranking_page(ranking, PageStart::Around(player), 1).await?;
        Ok(page.and_then(|mut page| Some((page.entries.pop()?, page.total))))
    }
}

impl Transaction {
    /// The game that gave the ranking its first entry.
    pub(crate) async fn leading_game(&mut self, ranking: &Ranking) -> Result<Option<Uuid>> {
        Ok(after(self.db(), ranking, BEFORE_ALL, 1).await?.pop().map(|entry| entry.game_id))
    }
}

async fn rank(db: &mut AnyConnection, ranking: &Ranking, key: RankingKey) -> Result<u64> {
    let (rank,): (i64,) = keyed(RANK, ranking, key).fetch_one(db).await?;
    Ok(rank as u64)
}

async fn total(db: &mut AnyConnection, ranking: &Ranking) -> Result<u64> {
    let query = sqlx::query_scalar::<_, i64>(
        "SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM ranking_counts WHERE ranking = $1 AND shift = $2",
    );
    Ok(query.bind(&ranking.0).bind(SHIFTS[0]).fetch_one(db).await? as u64)
}

async fn around(db: &mut AnyConnection, ranking: &Ranking, own: Entry, limit: usize) -> Result<Vec<Entry>> {
    let others = limit - 1;
    let mut above = before(db, ranking, own.key, others).await?;
    // Near either end, the other side makes up the number.
    let below = after(db, ranking, own.key, others - above.len().min(others / 2)).await?;
    above.truncate(others - below.len());
    Ok(above.into_iter().rev().chain([own]).chain(below).collect())
}

async fn find(db: &mut AnyConnection, ranking: &Ranking, player: Uuid) -> Result<Option<Entry>> {
    let query = sqlx::query_as(select_entries!("player_id = $2")).bind(&ranking.0).bind(player.to_string());
    query.fetch_optional(db).await?.map(Entry::unranked).transpose()
}

async fn after(db: &mut AnyConnection, ranking: &Ranking, key: RankingKey, limit: usize) -> Result<Vec<Entry>> {
    let sql = select_entries!(
        "(score, achieved_at, player_id) > ($2, $3, $4) ORDER BY score, achieved_at, player_id LIMIT $5"
    );
    keyed(sql, ranking, key).bind(limit as i64).fetch_all(db).await?.into_iter().map(Entry::unranked).collect()
}

/// Nearest first.
async fn before(db: &mut AnyConnection, ranking: &Ranking, key: RankingKey, limit: usize) -> Result<Vec<Entry>> {
    let sql = select_entries!(
        "(score, achieved_at, player_id) < ($2, $3, $4) ORDER BY score DESC, achieved_at DESC, player_id DESC LIMIT $5"
    );
    keyed(sql, ranking, key).bind(limit as i64).fetch_all(db).await?.into_iter().map(Entry::unranked).collect()
}

/// Binds the ranking as `$1` and the key as `$2` to `$4`.
fn keyed<O: for<'r> sqlx::FromRow<'r, sqlx::any::AnyRow>>(
    sql: &'static str,
    ranking: &Ranking,
    key: RankingKey,
) -> sqlx::query::QueryAs<'static, sqlx::Any, O, sqlx::any::AnyArguments> {
    let query = sqlx::query_as(sql).bind(ranking.0.clone());
    query.bind(key.score).bind(key.achieved_at.timestamp_millis()).bind(key.player.to_string())
}
