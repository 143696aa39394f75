//! A contest's words, and the report on them.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use lianliankan_client::{Language, ServerText};
use lianliankan_shared::contest::{ContestRefusal, Scoreboard};
use lianliankan_shared::set::SetPair;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::caller::Caller;
use crate::base::{CostAccount, spreadsheet};
use crate::features::contests::report::WordReport;
use crate::features::sets;
use crate::http::api::sets::with_pairs;
use crate::http::app::App;
use crate::http::extract::{Bearer, ContestCode, Path, Query};
use crate::http::paths;
use crate::http::problem::Problem;
use crate::http::replies::attachment;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ContestWords {
    /// As they were when the contest was made.
    pairs: Vec<SetPair>,
    /// The places in `pairs` of those that you have learnt.
    learnt: Vec<u32>,
    /// And of those that will be dealt to you again, after a mistake or a hint.
    coming_back: Vec<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(in crate::http::api) struct Whose {
    /// A player's id, for a report of that player alone.
    player: Option<Uuid>,
}

/// Read a contest's words
#[utoipa::path(
    get,
    path = "/contests/{code}/words",
    operation_id = "get_contest_words",
    tag = "Contests",
    security((), ("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = ContestWords)),
)]
pub(in crate::http::api) async fn list(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(code): Path<ContestCode>,
) -> Result<Response, Problem> {
    let scoreboard = app.contests.visit(code.found()?, None).await?.scoreboard;
    let entrant = viewer.and_then(|Bearer(viewer)| scoreboard.contest.entrants.get(&viewer.id));
    let study = entrant.map(|entrant| entrant.study.clone()).unwrap_or_default();
    with_words(&app, &cost_account, &scoreboard, |pairs| {
        let (learnt, coming_back) = (study.learnt.iter().copied().collect(), study.coming_back().collect());
        Json(ContestWords { pairs, learnt, coming_back }).into_response()
    })
    .await
}

/// Read the report on a contest's words
///
/// For the organiser of homework, or of a live contest with a set of words. A board is counted when it ends.
#[utoipa::path(
    get,
    path = "/contests/{code}/report",
    operation_id = "get_contest_report",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path), Whose),
    responses((status = OK, body = WordReport)),
)]
pub(in crate::http::api) async fn report(
    caller: Caller,
    Query(Whose { player }): Query<Whose>,
) -> Result<Response, Problem> {
    let scoreboard = caller.own_contest().await?;
    let answer = |pairs: Vec<_>| Json(WordReport::of(&scoreboard.contest, &pairs, player)).into_response();
    with_words(&caller.app, &caller.cost_account, &scoreboard, answer).await
}

/// Download the report on a contest's words
///
/// It has a row for each player, then one for each pair, and then one for each confusion.
#[utoipa::path(
    get,
    path = "/contests/{code}/report.csv",
    operation_id = "get_contest_report_csv",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, content_type = "text/csv", body = String)),
)]
pub(in crate::http::api) async fn report_csv(caller: Caller) -> Result<Response, Problem> {
    report_in(&Language::english().text, caller).await
}

pub(in crate::http::api) async fn report_in(text: &ServerText, caller: Caller) -> Result<Response, Problem> {
    let scoreboard = caller.own_contest().await?;
    with_words(&caller.app, &caller.cost_account, &scoreboard, |pairs| {
        let file = WordReport::of(&scoreboard.contest, &pairs, None).as_csv(text, paths::image);
        attachment(&format!("report-{}.csv", scoreboard.info.code), spreadsheet::CONTENT_TYPE, file)
    })
    .await
}

async fn with_words(
    app: &App,
    cost_account: &CostAccount,
    scoreboard: &Scoreboard,
    answer: impl FnOnce(Vec<SetPair>) -> Response + Send,
) -> Result<Response, Problem> {
    let settings = &scoreboard.info.plan.settings;
    match settings.set_version.filter(|_| settings.has_words()) {
        Some(set) if sets::is_kept(&app.store, set.id).await? => with_pairs(app, cost_account, set.id, answer).await,
        _ => Err(ContestRefusal::NoWords.into()),
    }
}
