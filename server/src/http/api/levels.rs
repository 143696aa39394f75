use axum::Json;
use axum::extract::State;
use lianliankan_client::Language;
use lianliankan_shared::Ms;
use lianliankan_shared::board::Gravity;
use lianliankan_shared::level::{Chapter, Level};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::features::solo::campaign::Campaign;
use crate::http::app::App;
use crate::http::extract::Bearer;
use crate::http::problem::Problem;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct LevelList {
    levels: Vec<LevelInfo>,
}

#[derive(Serialize, TS, ToSchema)]
struct LevelInfo {
    level: u16,
    name: LevelName,
    chapter: Chapter,
    layout: String,
    /// What is dealt instead for an upright screen. It has as many tiles.
    upright_layout: String,
    gravity: Gravity,
    edge_paths: bool,
    /// Before the time that links add.
    time_limit_ms: u32,
    /// The slowest win, with penalties, that earns two stars.
    two_stars_ms: u32,
    three_stars_ms: u32,
    open: bool,
    /// 0 until the level has been won.
    stars: u8,
    #[schema(value_type = Option<u64>)]
    best_time_ms: Option<Ms>,
}

/// A level's name in English and Chinese.
#[derive(Serialize, TS, ToSchema)]
struct LevelName {
    en: &'static str,
    zh: &'static str,
}

impl LevelName {
    fn of(level: &Level) -> Self {
        let name_in = |code| Language::find(code).and_then(|language| language.level_name(level.number));
        Self { en: name_in("en").unwrap_or_default(), zh: name_in("zh").unwrap_or_default() }
    }
}

/// List the campaign's levels
///
/// With a token, they show that player's progress.
#[utoipa::path(
    get,
    path = "/levels",
    operation_id = "list_levels",
    tag = "Games",
    security((), ("token" = [])),
    responses((status = OK, body = LevelList)),
)]
pub(super) async fn list(State(app): State<App>, viewer: Option<Bearer>) -> Result<Json<LevelList>, Problem> {
    let campaign = match viewer {
        Some(Bearer(player)) => Campaign::of(&app.store, player.id).await?,
        None => Campaign::default(),
    };
    let info = |level: &Level| LevelInfo {
        level: level.number,
        name: LevelName::of(level),
        chapter: level.chapter,
        layout: level.layout.to_string(),
        upright_layout: level.layout_for(true).to_string(),
        gravity: level.gravity,
        edge_paths: level.edge_paths,
        time_limit_ms: level.time_limit_ms,
        two_stars_ms: level.two_stars_ms,
        three_stars_ms: level.three_stars_ms,
        open: campaign.is_open(level.number),
        stars: campaign.win(level.number).map_or(0, |win| win.stars),
        best_time_ms: campaign.win(level.number).map(|win| win.time_ms),
    };
    Ok(Json(LevelList { levels: Level::all().iter().map(info).collect() }))
}
