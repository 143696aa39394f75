//! Making contests, and finding them.

mod caller;
pub(in crate::http) mod homework;
pub(super) mod organiser;
pub(super) mod page;
pub(super) mod players;
pub(super) mod roster;
pub(in crate::http) mod types;
pub(in crate::http) mod words;

pub(super) use caller::Caller;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use chrono::{TimeDelta, Utc};
use lianliankan_shared::contest::{ContestFormat, ContestRequest};
use uuid::Uuid;

use crate::base::CostAccount;
use crate::base::text;
use crate::features::contests::unix_now;
use crate::features::sets;
use crate::http::app::App;
use crate::http::extract::ContestCode;
use crate::http::extract::{Bearer, Body};
use crate::http::guard::permit_for_costly_work;
use crate::http::limits::{Address, rates};
use crate::http::paths;
use crate::http::problem::{Problem, ProblemCode};
use crate::store::ListedContest;
use types::{ContestList, ContestPage, ContestSummary};

const MAX_LISTED: i64 = 50;
/// A public contest that has stood still for this long has most likely been forgotten.
const LISTED_WHILE_IDLE: TimeDelta = TimeDelta::hours(1);

/// Create a contest
///
/// You are its organiser, and play only if you join it. Changes are pushed over `/api/v1/contests/{code}/socket`.
#[utoipa::path(
    post,
    path = "/contests",
    operation_id = "create_contest",
    tag = "Contests",
    security(("token" = [])),
    request_body = ContestRequest,
    responses((status = CREATED, body = ContestPage)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(player): Bearer,
    Body(mut request): Body<ContestRequest>,
) -> Result<(StatusCode, Json<ContestPage>), Problem> {
    request.name = text::clean_title(&request.name)?;
    let (now, organiser) = (unix_now(), Some(player.id));
    request.set_version = sets::version_to_play(&app.store, request.set).await?;
    let plan = request.resolve(now)?;
    app.limits.check(rates::NEW_CONTESTS, client)?;
    check_unfinished_contests(&app, player.id, plan.format).await?;
    let earlier = match request.roster_of.clone().map(ContestCode) {
        Some(code) => {
            let (app, player, cost_account) = (app.clone(), player.clone(), cost_account.clone());
            Some(Caller { app, code: code.found()?, player, address: client, cost_account }.own_contest().await?)
        }
        None => None,
    };
    let roster_of = earlier.as_ref().map(|earlier| &earlier.contest);
    app.limits.check_many(rates::CONTEST_SEATS, client, roster_of.map_or(0, |earlier| earlier.entrants.len()))?;
    let permit = permit_for_costly_work(&cost_account).await?;
    let code = app.contests.create(plan, request.set_for(now), roster_of, player, permit).await?;
    let visit = app.contests.asked_from(client).visit(code, organiser).await?;
    Ok((StatusCode::CREATED, Json(ContestPage::first(&visit.scoreboard, organiser))))
}

/// List public contests
///
/// Those that can be joined, the fullest first.
#[utoipa::path(
    get,
    path = "/contests",
    operation_id = "list_contests",
    tag = "Contests",
    responses((status = OK, body = ContestList)),
)]
pub(super) async fn list(State(app): State<App>) -> Result<Json<ContestList>, Problem> {
    Ok(Json(ContestList::of(app.store.listed_contests(Utc::now() - LISTED_WHILE_IDLE, MAX_LISTED).await?)))
}

/// List your contests
///
/// Those that you organise or are in, unfinished ones first.
#[utoipa::path(
    get,
    path = "/players/me/contests",
    operation_id = "list_my_contests",
    tag = "Contests",
    security(("token" = [])),
    responses((status = OK, body = ContestList)),
)]
pub(super) async fn mine(State(app): State<App>, Bearer(player): Bearer) -> Result<Json<ContestList>, Problem> {
    Ok(Json(ContestList::of(app.store.contests_of(player.id, MAX_LISTED).await?)))
}

impl ContestList {
    fn of(contests: Vec<ListedContest>) -> Self {
        Self { now: Utc::now(), contests: contests.into_iter().map(ContestSummary::from).collect() }
    }
}

impl ContestSummary {
    /// Locking a contest takes it off the public list.
    pub(super) fn is_public(&self) -> bool {
        self.contest.plan.public && !self.contest.locked
    }
}

impl From<ListedContest> for ContestSummary {
    fn from(ListedContest { state, players }: ListedContest) -> Self {
        Self { url: paths::contest_page(&state.code), contest: state.info(), total: players }
    }
}

async fn check_unfinished_contests(app: &App, organiser: Uuid, format: ContestFormat) -> Result<(), Problem> {
    let is_homework = format == ContestFormat::Homework;
    let Some(max) = app.limits.max_unfinished_contests(is_homework) else { return Ok(()) };
    let codes = app.store.unfinished_contests_by(organiser, is_homework, max as i64).await?;
    let Some(oldest) = codes.first().filter(|_| codes.len() >= max) else { return Ok(()) };
    let url = paths::contest_page(&oldest.to_string());
    Err(Problem::new(ProblemCode::RateLimited, format!("you have {max} unfinished contests; end one, such as {url}")))
}
