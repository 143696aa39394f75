//! What the feed's items are to a reader. Each is looked up as it is now, and left out if it is gone or private.

use std::collections::{BTreeSet, HashMap};

use chrono::{DateTime, Utc};
use lianliankan_shared::game::RunFigures;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Player, Standing};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::rankings::leaderboards::{Leaderboard, Period};
use crate::http::api::contests::types::ContestSummary;
use crate::http::api::room_info::RoomInfo;
use crate::rooms::is_public;
use crate::store::{self, FeedItem, GameRow, Store};

/// The `data` of a server-sent event, whose `event` is its `type`.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::http::api) enum FeedEvent {
    /// A ranked run, a quick match or a public room's game has finished.
    Result { game_id: Uuid, finished_at: DateTime<Utc>, settings: Settings, standings: Vec<Standing> },
    /// A run has taken first place on a leaderboard: that of bots, if its player is one.
    Record {
        board: Leaderboard,
        /// The longest that it leads.
        period: Period,
        player: Player,
        #[serde(flatten)]
        figures: RunFigures,
        game_id: Uuid,
        finished_at: DateTime<Utc>,
    },
    /// A public room has been created, has turned public, or is back in its lobby.
    Room(RoomInfo),
    /// A public contest has been created, or has entered another phase.
    Contest(ContestSummary),
    /// Events since the one that you named may be missing, since they are no longer kept.
    Gap,
    /// The first event after `?after=now`. Its `id` lets a script resume before any other event has come.
    Start,
}

/// For each item that can still be told, its position and its event.
pub(super) async fn look_up(store: &Store, items: Vec<(i64, FeedItem)>) -> store::Result<Vec<(i64, FeedEvent)>> {
    let games = games_in(store, &items).await?;
    let mut events = Vec::new();
    for (position, item) in items {
        let event = match item {
            FeedItem::Result { game } => games.get(&game).map(|row| result(game, row.clone())),
            FeedItem::Record { game, period } => games.get(&game).and_then(|row| record(game, row, period)),
            FeedItem::Room { code } => unless_unreadable(room(store, &code).await)?,
            FeedItem::Contest { id } => contest(store, id).await?,
        };
        events.extend(event.map(|event| (position, event)));
    }
    Ok(events)
}

async fn games_in(store: &Store, items: &[(i64, FeedItem)]) -> store::Result<HashMap<Uuid, GameRow>> {
    let game = |(_, item): &(i64, FeedItem)| match item {
        FeedItem::Result { game } | FeedItem::Record { game, .. } => Some(*game),
        FeedItem::Room { .. } | FeedItem::Contest { .. } => None,
    };
    let ids: BTreeSet<Uuid> = items.iter().filter_map(game).collect();
    let games = unless_unreadable(store.begin_read().await?.games(ids.into_iter().collect(), None).await)?;
    Ok(games.into_iter().filter_map(|(id, game)| Some((id, game.ok()?))).collect())
}

/// One damaged row must not stop the feed.
fn unless_unreadable<T: Default>(read: store::Result<T>) -> store::Result<T> {
    read.or_else(|error| if store::is_bad_data(&error) { Ok(T::default()) } else { Err(error) })
}

fn result(game_id: Uuid, GameRow { finished_at, settings, standings, .. }: GameRow) -> FeedEvent {
    FeedEvent::Result { game_id, finished_at, settings, standings }
}

fn record(game_id: Uuid, game: &GameRow, period: String) -> Option<FeedEvent> {
    let Standing { outcome, player, .. } = game.standings.first()?;
    Some(FeedEvent::Record {
        board: Leaderboard::of(&game.settings)?,
        period: store::from_keyword(period).ok()?,
        player: player.clone()?,
        figures: RunFigures::of(&game.settings, outcome)?,
        game_id,
        finished_at: game.finished_at,
    })
}

async fn room(store: &Store, code: &str) -> store::Result<Option<FeedEvent>> {
    let Ok(code) = code.parse() else { return Ok(None) };
    let room = store.room(code).await?.filter(|room| is_public(&room.settings));
    Ok(room.map(|room| FeedEvent::Room(RoomInfo::of(code, &room))))
}

async fn contest(store: &Store, id: Uuid) -> store::Result<Option<FeedEvent>> {
    let contest = store.contest_by_id(id).await?.map(ContestSummary::from);
    Ok(contest.filter(ContestSummary::is_public).map(FeedEvent::Contest))
}
