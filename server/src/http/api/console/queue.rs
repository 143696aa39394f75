//! What is waiting for an admin.

use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::game::RunFigures;
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::players::ManagedPlayer;
use crate::features::rankings::leaderboards::Leaderboard;
use crate::http::app::App;
use crate::http::problem::Problem;
use crate::store::{self, ReportRow};

const MAX_LISTED: i64 = 100;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Queue {
    /// At most 100. Those with the most reporters come first.
    reports: Vec<Report>,
    /// At most 100, newest first.
    flagged_runs: Vec<FlaggedRun>,
}

/// All the reports of one name, run or set.
#[derive(Serialize, TS, ToSchema)]
struct Report {
    player: ManagedPlayer,
    /// This and `set_id` are null if it is their name that is reported.
    game_id: Option<Uuid>,
    set_id: Option<Uuid>,
    /// The set's owner has asked for its approval. They are one of the `reporters`.
    wants_approval: bool,
    /// Their name when it was reported.
    name: String,
    reporters: i64,
    first_reported_at: DateTime<Utc>,
}

#[derive(Serialize, TS, ToSchema)]
struct FlaggedRun {
    game_id: Uuid,
    finished_at: DateTime<Utc>,
    player: Player,
    board: Option<Leaderboard>,
    #[schema(value_type = Option<u64>)]
    time_ms: Option<Ms>,
    /// Only in `classic`.
    score: Option<u32>,
}

/// List reports and flagged runs
#[utoipa::path(
    get,
    path = "/console/queue",
    operation_id = "get_queue",
    tag = "Console",
    security(("token" = [])),
    responses((status = OK, body = Queue)),
)]
pub(super) async fn read(State(app): State<App>) -> Result<Json<Queue>, Problem> {
    let (reports, flagged) = (app.store.reports(MAX_LISTED).await?, app.store.flagged_runs(MAX_LISTED).await?);
    let reported: Vec<Uuid> = reports.iter().map(|report| report.player).collect();
    let players = app.store.begin_read().await?.statuses(reported).await?;
    let players = ManagedPlayer::all(&app.store, players).await?;
    let report = |ReportRow { player, game, set, is_own, name, reporters, first_at }| {
        let player = players.iter().find(|managed| managed.player.id == player)?.clone();
        Some(Report {
            player,
            game_id: game,
            set_id: set,
            wants_approval: is_own && set.is_some(),
            name,
            reporters,
            first_reported_at: first_at,
        })
    };
    let run = |store::FlaggedRun { game_id, finished_at, player, settings, outcome }| FlaggedRun {
        game_id,
        finished_at,
        player,
        board: Leaderboard::of(&settings),
        time_ms: RunFigures::of(&settings, &outcome).map(|figures| figures.time_ms),
        score: outcome.run.map(|run| run.score),
    };
    let reports = reports.into_iter().filter_map(report).collect();
    Ok(Json(Queue { reports, flagged_runs: flagged.into_iter().map(run).collect() }))
}
