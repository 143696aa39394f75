use axum::Json;
use axum::extract::State;
use lianliankan_shared::Ms;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::players::ManagedPlayer;
use crate::cluster::Cluster;
use crate::features::multiplayer::rivals::visitors;
use crate::http::api::contests::types::ContestSummary;
use crate::http::api::room_info::RoomInfo;
use crate::http::app::App;
use crate::http::problem::Problem;
use crate::store::DiskUse;

const MAX_LISTED: i64 = 100;

/// The whole site, on every node. A list has at most 100.
#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Overview {
    /// How many players have the site open.
    total_here: i64,
    here: Vec<ManagedPlayer>,
    /// How many rooms are in use.
    total_rooms: i64,
    /// Private ones too. Unfinished ones come first.
    rooms: Vec<RoomInfo>,
    /// The unfinished contests, including private ones.
    contests: Vec<ContestSummary>,
    health: Health,
}

/// As the node that answers sees it.
#[derive(Serialize, TS, ToSchema)]
struct Health {
    version: &'static str,
    #[schema(value_type = u64)]
    uptime_ms: Ms,
    /// How many servers are running.
    nodes: i64,
    /// Whether its games are being stored.
    saving: bool,
    /// Null outside a cluster.
    nats_connected: Option<bool>,
    database_bytes: u64,
    /// On the disk that a SQLite file is on. Null for PostgreSQL.
    free_bytes: Option<u64>,
}

/// See who is playing, and check the site's health
#[utoipa::path(
    get,
    path = "/console",
    operation_id = "get_overview",
    tag = "Console",
    security(("token" = [])),
    responses((status = OK, body = Overview)),
)]
pub(super) async fn read(State(app): State<App>) -> Result<Json<Overview>, Problem> {
    let store = &app.store;
    let ((nodes, total_rooms), (total_here, here)) =
        (store.count_nodes_and_rooms().await?, visitors::all(store, MAX_LISTED).await?);
    let mut here = store.begin_read().await?.statuses(here).await?;
    here.sort_by(|one, other| one.player.name.cmp(&other.player.name));
    let DiskUse { database_bytes, file } = store.disk_use().await?;
    let health = Health {
        version: env!("CARGO_PKG_VERSION"),
        uptime_ms: app.rooms.node.clock.now().as_ms(),
        nodes,
        saving: app.rooms.is_healthy(),
        nats_connected: app.directory.cluster.as_ref().map(Cluster::is_connected),
        database_bytes,
        free_bytes: file.and_then(|file| fs4::available_space(file).ok()),
    };
    let mut rooms = Vec::new();
    for (code, mut room) in store.awake_rooms(MAX_LISTED).await?.decode() {
        app.hide_names(&mut room, None).await?;
        rooms.push(RoomInfo::of(code, &room));
    }
    let contests = store.unfinished_contests(MAX_LISTED).await?.into_iter().map(Into::into).collect();
    let here = ManagedPlayer::all(store, here).await?;
    Ok(Json(Overview { total_here, here, total_rooms, rooms, contests, health }))
}
