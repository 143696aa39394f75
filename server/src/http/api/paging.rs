//! Paging through a ranking, for leaderboards and ladders alike.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::DateTime;
use lianliankan_shared::typed::optional_keyword;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::http::problem::{Problem, ProblemCode};
use crate::store::{Page, PageStart, Ranking, RankingKey, Store};

pub(super) const DEFAULT_LIMIT: usize = 20;
const MAX_LIMIT: usize = 100;
/// Begins a `prev_cursor`. It is safe in a URL, and no part of base64.
const BACKWARDS: char = '~';

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    #[param(value_type = Option<u8>, minimum = 1, maximum = 100, default = 20)]
    #[serde(default, deserialize_with = "optional_keyword")]
    limit: Option<String>,
    /// Another page's `next_cursor` or `prev_cursor`, with the same period and date.
    cursor: Option<String>,
    /// A player's id, for the page that has them in its middle. 404 if they have no entry. Not with `cursor`.
    #[serde(default, deserialize_with = "optional_keyword")]
    around: Option<Uuid>,
}

pub(super) struct Cursors {
    pub(super) prev_cursor: Option<String>,
    pub(super) next_cursor: Option<String>,
}

impl Paging {
    pub(super) async fn read(&self, store: &Store, ranking: &Ranking) -> Result<(Page, Cursors), Problem> {
        let (limit, start) = (page_size(self.limit.as_deref())?, self.start(ranking)?);
        let page = store.ranking_page(ranking, start, limit).await?;
        let page =
            page.ok_or_else(|| Problem::new(ProblemCode::NotFound, "the player in `around` has no entry here"))?;
        let next_cursor =
            page.entries.last().filter(|last| last.rank < page.total).map(|last| encode(last.key, ranking));
        let first = match (page.entries.first(), start) {
            (Some(first), _) => (first.rank > 1).then_some(first.key),
            // The entries after a cursor can all have gone since it was made.
            (None, PageStart::After(key)) if page.total > 0 => Some(key),
            (None, _) => None,
        };
        let prev_cursor = first.map(|key| format!("{BACKWARDS}{}", encode(key, ranking)));
        Ok((page, Cursors { prev_cursor, next_cursor }))
    }

    fn start(&self, ranking: &Ranking) -> Result<PageStart, Problem> {
        let cursor = self.cursor.as_deref().map(str::trim).filter(|cursor| !cursor.is_empty());
        let foreign = || Problem::new(ProblemCode::BadCursor, "`cursor` is not one of this board and period");
        match (cursor, self.around) {
            (None, None) => Ok(PageStart::Top),
            (Some(cursor), None) => match cursor.strip_prefix(BACKWARDS) {
                Some(cursor) => decode(cursor, ranking).map(PageStart::Before).ok_or_else(foreign),
                None => decode(cursor, ranking).map(PageStart::After).ok_or_else(foreign),
            },
            (None, Some(player)) => Ok(PageStart::Around(player)),
            (Some(_), Some(_)) => Err(Problem::bad_request("give either `cursor` or `around`, not both")),
        }
    }
}

pub(super) fn page_size(limit: Option<&str>) -> Result<usize, Problem> {
    match limit.map_or(Ok(DEFAULT_LIMIT), str::parse) {
        Ok(limit @ 1..=MAX_LIMIT) => Ok(limit),
        _ => Err(Problem::bad_request(format!("`limit` must be a whole number from 1 to {MAX_LIMIT}"))),
    }
}

/// A cursor holds an entry's place in the order, not its rank, so new runs neither repeat nor hide an entry.
fn encode(key: RankingKey, ranking: &Ranking) -> String {
    let (achieved_at, player) = (key.achieved_at.timestamp_millis(), key.player.simple());
    BASE64_URL_SAFE_NO_PAD.encode(format!("{} {} {achieved_at} {player}", ranking.0, key.score))
}

fn decode(cursor: &str, ranking: &Ranking) -> Option<RankingKey> {
    let text = String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()?;
    let [name, score, achieved_at, player] = text.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let achieved_at = DateTime::from_timestamp_millis(achieved_at.parse().ok()?)?;
    let key = RankingKey { score: score.parse().ok()?, achieved_at, player: player.parse().ok()? };
    (name == ranking.0).then_some(key)
}
