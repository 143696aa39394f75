//! The routes that only homework has.

use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::caller::Caller;
use super::types::ContestPage;
use crate::http::extract::{Body, Named, Path};
use crate::http::limits::rates;
use crate::http::problem::Problem;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct HomeworkBoard {
    /// The code of its room. Open that room's socket, and send `join`.
    room: String,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct PupilCode {
    /// Good once, for seven days. It replaces the pupil's earlier code.
    code: String,
}

/// Get a board of homework
///
/// Your unfinished board, or else your next. After you are done, or after the due date, boards are practice and change
/// no report.
#[utoipa::path(
    post,
    path = "/contests/{code}/boards",
    operation_id = "open_homework_board",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = HomeworkBoard)),
)]
pub(in crate::http::api) async fn board(
    Caller { app, code, player, address, .. }: Caller,
) -> Result<Json<HomeworkBoard>, Problem> {
    app.limits.check(rates::HOMEWORK_BOARDS, player.id)?;
    app.limits.check(rates::CONTEST_SEATS, address)?;
    Ok(Json(HomeworkBoard { room: app.contests.asked_from(address).open_board(code, &player).await? }))
}

/// Make a code that lets a pupil back in
///
/// For the organiser. Whoever joins with it takes over this pupil's progress in this homework, and nothing else of theirs.
#[utoipa::path(
    post,
    path = "/contests/{code}/players/{id}/code",
    operation_id = "create_pupil_code",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path), ("id" = Uuid, Path)),
    responses((status = CREATED, body = PupilCode)),
)]
pub(in crate::http::api) async fn code(
    Caller { app, code, player, .. }: Caller,
    Path((_, id)): Path<(String, Named<Uuid>)>,
) -> Result<(StatusCode, Json<PupilCode>), Problem> {
    Ok((StatusCode::CREATED, Json(PupilCode { code: app.contests.give_code(code, player, id.found()?).await? })))
}

/// Join homework with a pupil's code
///
/// You take that pupil's place on the roster, with their progress. What you have done in this homework is added to it.
#[utoipa::path(
    post,
    path = "/contests/{code}/players/me/take-over",
    operation_id = "take_over_pupil",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    request_body = PupilCode,
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn take_over(
    caller: Caller,
    Body(given): Body<PupilCode>,
) -> Result<Json<ContestPage>, Problem> {
    let visit = caller.app.contests.take_over(caller.code, caller.player.clone(), &given.code).await?;
    Ok(caller.page(&visit.scoreboard))
}

/// Delete homework
///
/// For its organiser. Its roster, its report and its games are deleted too.
#[utoipa::path(
    delete,
    path = "/contests/{code}",
    operation_id = "delete_homework",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = NO_CONTENT)),
)]
pub(in crate::http::api) async fn delete(caller: Caller) -> Result<StatusCode, Problem> {
    let scoreboard = caller.own_contest().await?;
    caller.app.contests.delete_homework(caller.code, &scoreboard.contest).await?;
    Ok(StatusCode::NO_CONTENT)
}
