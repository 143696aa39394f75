//! How an organiser runs a contest.

use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use lianliankan_shared::contest::{Action, ContestFormat, ContestPhase, check_due};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;

use super::caller::Caller;
use super::check_unfinished_contests;
use super::types::{ContestChange, ContestPage};
use crate::features::contests::{Visit, unix_now};
use crate::http::app::App;
use crate::http::extract::{Body, Query};
use crate::http::limits::{Address, rates};
use crate::http::problem::Problem;

/// Within the time that a request has.
const ENDING_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(in crate::http::api) struct MeantRound {
    /// The round that you mean, from 1. 409 if it would be another.
    round: Option<u32>,
}

/// Start the next round, or the arena
#[utoipa::path(
    post,
    path = "/contests/{code}/start",
    operation_id = "start_contest",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path), MeantRound),
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn start(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    caller: Caller,
    Query(MeantRound { round }): Query<MeantRound>,
) -> Result<Json<ContestPage>, Problem> {
    let scoreboard = caller.own_contest().await?;
    // Every room stores a game, even if nobody comes to it.
    if matches!(scoreboard.info.phase, ContestPhase::Lobby | ContestPhase::BetweenRounds) {
        app.limits.check_many(rates::CONTEST_SEATS, client, scoreboard.standings.len())?;
    }
    caller.action(Action::Start { round }).await
}

/// End the running round early
///
/// Games that are on count as they stand. A round that is still counting down is called off, and can be started again.
/// If the games take over 3 s to store, the answer still has `ending`.
#[utoipa::path(
    post,
    path = "/contests/{code}/end-round",
    operation_id = "end_contest_round",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path), MeantRound),
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn end_round(
    caller: Caller,
    Query(MeantRound { round }): Query<MeantRound>,
) -> Result<Json<ContestPage>, Problem> {
    stop_play(&caller, Action::EndRound { round }).await
}

/// End a contest, or close homework
///
/// Games that are on count as they stand. If they take over 3 s to store, the answer still has `ending`.
#[utoipa::path(
    post,
    path = "/contests/{code}/end",
    operation_id = "end_contest",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn end(caller: Caller) -> Result<Json<ContestPage>, Problem> {
    stop_play(&caller, Action::End).await
}

/// Close a contest to new players, or move homework's due date
#[utoipa::path(
    patch,
    path = "/contests/{code}",
    operation_id = "change_contest",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    request_body = ContestChange,
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn change(
    caller: Caller,
    Body(change): Body<ContestChange>,
) -> Result<Json<ContestPage>, Problem> {
    let due = change.due_at.map(|due_at| check_due(due_at, unix_now())).transpose()?;
    if due.is_some() {
        // A new due date opens closed homework again.
        let state = &caller.own_contest().await?.contest.state;
        if state.is_homework() && state.phase == ContestPhase::Finished {
            check_unfinished_contests(&caller.app, caller.player.id, ContestFormat::Homework).await?;
        }
    }
    let mut page = Err(Problem::bad_request("give `locked` or `due_at`"));
    for action in due.map(Action::SetDue).into_iter().chain(change.locked.map(Action::Lock)) {
        page = Ok(caller.action(action).await?);
    }
    page
}

/// Waits for the games to be counted, so that the next round can be started straight after.
async fn stop_play(caller: &Caller, action: Action) -> Result<Json<ContestPage>, Problem> {
    let Visit { mut scoreboard, mut updates, .. } = caller.act_and_stay(action).await?;
    if scoreboard.info.ending
        && let Ok(Ok(ended)) = timeout(ENDING_TIMEOUT, updates.wait_for(|later| !later.info.ending)).await
    {
        scoreboard = ended.clone();
    }
    Ok(caller.page(&scoreboard))
}
