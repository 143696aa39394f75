//! A player's games, from the newest back.

pub(in crate::http) mod progress;
pub(in crate::http) mod replays;

use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use lianliankan_shared::settings::Mode;
use lianliankan_shared::typed::fold;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::cursor;
use super::games::PlayedGame;
use super::paging::page_size;
use crate::base::CostAccount;
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path, Query};
use crate::http::lookups::no_such_player;
use crate::http::problem::Problem;
use crate::store::{HistoryFilter, HistoryKey, HistoryPage};

/// On the async workers: its rows, and their JSON.
const READING_A_GAME: Duration = Duration::from_micros(20);
/// The estimated cost of one search. This is database time, and no client should take much of that either.
const SEARCHING: Duration = Duration::from_millis(1);

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct History {
    /// Newest first. A page searches at most 20,000 games, so it can be short and not the last.
    games: Vec<PlayedGame>,
    /// Null on the last page.
    next_cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct HistoryQuery {
    /// Only games of this mode.
    #[serde(default, deserialize_with = "keyword_unless_blank")]
    mode: Option<Mode>,
    /// Only games in which this other player had a seat too, on any side.
    #[serde(default, deserialize_with = "keyword_unless_blank")]
    rival: Option<Uuid>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 100, default = 20)]
    #[serde(default, deserialize_with = "keyword_unless_blank")]
    limit: Option<String>,
    /// Another page's `next_cursor`. It marks a place in time, so new games do not shift the pages that follow.
    cursor: Option<String>,
}

/// A form sends the fields that were left empty too.
fn keyword_unless_blank<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<Option<T>, D::Error> {
    let text = fold(&String::deserialize(input)?);
    (!text.is_empty()).then(|| T::deserialize(text.into_deserializer())).transpose()
}

impl HistoryQuery {
    async fn read(
        &self,
        app: &App,
        cost_account: &CostAccount,
        player: Uuid,
        viewer: Option<Uuid>,
    ) -> Result<HistoryPage, Problem> {
        let before = cursor::decode(&player.to_string(), self.cursor.as_deref())?.unwrap_or(HistoryKey::NEWEST);
        let limit = page_size(self.limit.as_deref())?;
        read_page(
            app,
            cost_account,
            player,
            HistoryFilter { viewer, mode: self.mode, rival: self.rival },
            before,
            limit,
        )
        .await
    }
}

/// The work is charged to `cost_account`.
pub(super) async fn read_page(
    app: &App,
    cost_account: &CostAccount,
    player: Uuid,
    filter: HistoryFilter,
    before: HistoryKey,
    limit: usize,
) -> Result<HistoryPage, Problem> {
    if filter.needs_search(player) {
        cost_account.charge_serving(SEARCHING);
    }
    let page = app.store.history(player, filter, before, limit).await?;
    cost_account.charge_serving(READING_A_GAME * page.games.len() as u32);
    Ok(page)
}

/// List a player's games
///
/// Newest first. With the player's own token, it has every finished game. Anyone else gets the public games, and those
/// that they played in.
#[utoipa::path(
    get,
    path = "/players/{id}/games",
    operation_id = "list_player_games",
    tag = "Games",
    security((), ("token" = [])),
    params(("id" = Uuid, Path), HistoryQuery),
    responses((status = OK, body = History)),
)]
pub(super) async fn list(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<History>, Problem> {
    let id = id.found()?;
    app.store.player(id).await?.ok_or_else(no_such_player)?;
    let HistoryPage { games, next } =
        query.read(&app, &cost_account, id, viewer.map(|Bearer(viewer)| viewer.id)).await?;
    Ok(Json(History {
        games: PlayedGame::all_of(id, games),
        next_cursor: next.map(|key| cursor::encode(&id.to_string(), &key)),
    }))
}
