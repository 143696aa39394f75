//! Paging through a ranking, for leaderboards and ladders alike.

use lianliankan_shared::typed::optional_keyword;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::cursor;
use crate::http::problem::{Problem, ProblemCode};
use crate::store::{Page, PageStart, Ranking, Store};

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
            page.entries.last().filter(|last| last.rank < page.total).map(|last| cursor::encode(&ranking.0, &last.key));
        let first = match (page.entries.first(), start) {
            (Some(first), _) => (first.rank > 1).then_some(first.key),
            // The entries after a cursor can all have gone since it was made.
            (None, PageStart::After(key)) if page.total > 0 => Some(key),
            (None, _) => None,
        };
        let prev_cursor = first.map(|key| format!("{BACKWARDS}{}", cursor::encode(&ranking.0, &key)));
        Ok((page, Cursors { prev_cursor, next_cursor }))
    }

    fn start(&self, ranking: &Ranking) -> Result<PageStart, Problem> {
        let text = self.cursor.as_deref().unwrap_or_default().trim();
        let backwards = text.strip_prefix(BACKWARDS);
        match (cursor::decode(&ranking.0, backwards.or(Some(text)))?, self.around) {
            (None, None) => Ok(PageStart::Top),
            (Some(key), None) if backwards.is_some() => Ok(PageStart::Before(key)),
            (Some(key), None) => Ok(PageStart::After(key)),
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
