//! A contest's players, as only its organiser sees and changes them.

use std::cmp::Reverse;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use lianliankan_client::{Language, ServerText};
use lianliankan_shared::contest::{Action, Entrant};
use lianliankan_shared::typed::fold_for_search;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::caller::Caller;
use super::page::{ListPaging, cut};
use super::types::{ContestPage, ContestantChange, Roster, RosterEntry};
use crate::base::spreadsheet;
use crate::features::contests::results_csv;
use crate::http::app::App;
use crate::http::extract::{Body, Named, Path, Query};
use crate::http::problem::Problem;
use crate::http::replies::attachment;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(in crate::http::api) struct Search {
    /// Part of a name, in any letter case and width, with or without accents, or a player's `number`.
    search: Option<String>,
}

/// List a contest's players
///
/// For its organiser: newest first, with hidden names and with those who have been removed.
#[utoipa::path(
    get,
    path = "/contests/{code}/players",
    operation_id = "list_contest_players",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path), ListPaging, Search),
    responses((status = OK, body = Roster)),
)]
pub(in crate::http::api) async fn list(
    caller: Caller,
    Query(paging): Query<ListPaging>,
    Query(Search { search }): Query<Search>,
) -> Result<Json<Roster>, Problem> {
    let (scoreboard, search) = (caller.own_contest().await?, fold_for_search(&search.unwrap_or_default()));
    let matches = |entrant: &Entrant| {
        search.is_empty() || search.parse() == Ok(entrant.number) || fold_for_search(&entrant.name).contains(&search)
    };
    let mut found: Vec<_> = scoreboard.contest.entrants.iter().filter(|(_, entrant)| matches(entrant)).collect();
    found.sort_unstable_by_key(|(_, entrant)| Reverse(entrant.number));
    let entry = |&(&id, entrant): &(&Uuid, &Entrant)| RosterEntry {
        player: entrant.for_organiser(id),
        attendance: entrant.attendance,
        points: entrant.points,
        suspended: entrant.suspended,
    };
    let (page, next_cursor) = cut(&found, paging.range()?);
    Ok(Json(Roster { total: found.len(), players: page.iter().map(entry).collect(), next_cursor }))
}

/// Hide a player's name, remove them, or undo either
#[utoipa::path(
    patch,
    path = "/contests/{code}/players/{id}",
    operation_id = "change_contest_player",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path), ("id" = Uuid, Path)),
    request_body = ContestantChange,
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn change(
    State(app): State<App>,
    caller: Caller,
    Path((_, id)): Path<(String, Named<Uuid>)>,
    Body(ContestantChange { hidden, removed }): Body<ContestantChange>,
) -> Result<Json<ContestPage>, Problem> {
    let page = caller.action(Action::Moderate { player: id.found()?, hidden, removed }).await?;
    app.catch_up.wait().await;
    Ok(page)
}

/// Download a contest's results
///
/// For its organiser. A name that a spreadsheet would read as a formula, a number or a date has a `'` before it. For
/// homework, it is the report.
#[utoipa::path(
    get,
    path = "/contests/{code}/results.csv",
    operation_id = "get_contest_results",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, content_type = "text/csv", body = String)),
)]
pub(in crate::http::api) async fn results(caller: Caller) -> Result<Response, Problem> {
    results_in(&Language::english().text, caller).await
}

pub(in crate::http::api) async fn results_in(text: &ServerText, caller: Caller) -> Result<Response, Problem> {
    let scoreboard = caller.own_contest().await?;
    if scoreboard.contest.state.is_homework() {
        return super::words::report_in(text, caller).await;
    }
    let name = format!("contest-{}.csv", scoreboard.info.code);
    Ok(attachment(&name, spreadsheet::CONTENT_TYPE, results_csv::write(&scoreboard, text)))
}
