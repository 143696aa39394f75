//! Paging through a ranking, for leaderboards and ladders alike.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianliankan_shared::typed::optional_keyword;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::http::problem::{Problem, ProblemCode};
use crate::store::{Key, Page, Ranking, Start, Store};

const DEFAULT_LIMIT: usize = 20;
const MAX_LIMIT: usize = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    #[param(value_type = Option<u8>, minimum = 1, maximum = 100, default = 20)]
    #[serde(default, deserialize_with = "optional_keyword")]
    limit: Option<String>,
    /// The `next_cursor` of the page before, with the same period and date.
    cursor: Option<String>,
    /// A player's id, for the page that has them in its middle. 404 if they have no entry. Not with `cursor`.
    #[serde(default, deserialize_with = "optional_keyword")]
    around: Option<Uuid>,
}

impl Paging {
    /// The page, and the cursor of the next one.
    pub(super) async fn read(&self, store: &Store, ranking: &Ranking) -> Result<(Page, Option<String>), Problem> {
        let limit = self.limit.as_deref().map_or(Some(DEFAULT_LIMIT), |limit| limit.parse().ok());
        let limit = limit.filter(|limit| (1..=MAX_LIMIT).contains(limit));
        let limit = limit
            .ok_or_else(|| Problem::bad_request(format!("`limit` must be a whole number from 1 to {MAX_LIMIT}")))?;
        let start = match (self.cursor.as_deref().map(str::trim).filter(|cursor| !cursor.is_empty()), self.around) {
            (None, None) => Start::Top,
            (Some(cursor), None) => Start::After(decode(cursor, ranking).ok_or_else(|| {
                Problem::new(ProblemCode::BadCursor, "`cursor` is not a `next_cursor` of this board and period")
            })?),
            (None, Some(player)) => Start::Around(player),
            (Some(_), Some(_)) => return Err(Problem::bad_request("give either `cursor` or `around`, not both")),
        };
        let page = store.ranking_page(ranking, start, limit).await?;
        let page =
            page.ok_or_else(|| Problem::new(ProblemCode::NotFound, "the player in `around` has no entry here"))?;
        let next_cursor =
            page.entries.last().filter(|last| last.rank < page.total).map(|last| encode(last.key, ranking));
        Ok((page, next_cursor))
    }
}

/// A cursor holds the last entry's place in the order, not its rank, so new runs neither repeat nor hide an entry.
fn encode(key: Key, ranking: &Ranking) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(format!("{} {} {} {}", ranking.0, key.score, key.achieved_at, key.player.simple()))
}

fn decode(cursor: &str, ranking: &Ranking) -> Option<Key> {
    let text = String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()?;
    let [name, score, achieved_at, player] = text.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let key = Key { score: score.parse().ok()?, achieved_at: achieved_at.parse().ok()?, player: player.parse().ok()? };
    (name == ranking.0).then_some(key)
}
