//! Reading a contest, a page of its standings at a time.

use std::ops::Range;

use axum::Extension;
use axum::Json;
use axum::extract::State;
use chrono::Utc;
use lianliankan_shared::contest::Scoreboard;
use lianliankan_shared::typed::optional_keyword;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::types::ContestPage;
use crate::base::Address;
use crate::http::api::cursor;
use crate::http::api::paging::{DEFAULT_LIMIT, page_size};
use crate::http::app::App;
use crate::http::extract::{Bearer, ContestCode, Path, Query};
use crate::http::paths;
use crate::http::problem::Problem;

const LIST: &str = "contest";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(in crate::http::api) struct ListPaging {
    #[param(value_type = Option<u8>, minimum = 1, maximum = 100, default = 20)]
    #[serde(default, deserialize_with = "optional_keyword")]
    limit: Option<String>,
    /// Another page's `next_cursor`.
    cursor: Option<String>,
}

/// Read a contest
///
/// With a token it has `you`, and you count as present in an arena.
#[utoipa::path(
    get,
    path = "/contests/{code}",
    operation_id = "get_contest",
    tag = "Contests",
    security((), ("token" = [])),
    params(("code" = String, Path), ListPaging),
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn one(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    viewer: Option<Bearer>,
    Path(code): Path<ContestCode>,
    Query(paging): Query<ListPaging>,
) -> Result<Json<ContestPage>, Problem> {
    let (viewer, range) = (viewer.map(|Bearer(player)| player.id), paging.range()?);
    let visit = app.contests.asked_from(client).visit(code.found()?, viewer).await?;
    Ok(Json(ContestPage::of(&visit.scoreboard, viewer, range)))
}

impl ContestPage {
    pub(super) fn first(scoreboard: &Scoreboard, viewer: Option<Uuid>) -> Self {
        Self::of(scoreboard, viewer, 0..DEFAULT_LIMIT)
    }

    fn of(scoreboard: &Scoreboard, viewer: Option<Uuid>, range: Range<usize>) -> Self {
        let (standings, next_cursor) = cut(scoreboard.shown_standings(), range);
        Self {
            contest: scoreboard.info.clone(),
            url: paths::contest_page(&scoreboard.info.code),
            now: Utc::now(),
            total: scoreboard.standings.len(),
            standings: scoreboard.lines_for(viewer, standings),
            next_cursor,
            you: viewer.map(|viewer| scoreboard.you(viewer)),
        }
    }
}

impl ListPaging {
    pub(super) fn range(&self) -> Result<Range<usize>, Problem> {
        let start = cursor::decode::<u32>(LIST, self.cursor.as_deref())?.unwrap_or(0) as usize;
        Ok(start..start + page_size(self.limit.as_deref())?)
    }
}

/// The part of `list` that is in `range`, and the cursor of what follows.
pub(super) fn cut<T>(list: &[T], Range { start, end }: Range<usize>) -> (&[T], Option<String>) {
    (&list[start.min(list.len())..end.min(list.len())], (end < list.len()).then(|| cursor::encode(LIST, &(end as u32))))
}
