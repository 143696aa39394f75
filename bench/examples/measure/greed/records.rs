//! Over what the guest has played, or made public, beforehand.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::SinkExt;
use futures_util::future::{join_all, try_join_all};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::requests::{AT_A_TIME, repeat, unclearable_layout};
use super::{Guest, largest_layout, rooms};
use crate::protocol::{Heard, Script, fetch, receive, text};

/// The most that the coach looks at.
const COACHED_GAMES: usize = 20;
const GAMES_A_PAGE: usize = 100;
/// The most that an address may have.
const FEED_READERS: usize = 64;
/// After this long a reader starts again from the first event, since catching up is what costs.
const READING_TIME: Duration = Duration::from_millis(200);
/// The most that a player's list has of their own.
const CHALLENGES: usize = 30;

/// Of the longest game there can be, with and without a token.
pub(super) async fn reviews(guest: &Guest) -> Result<()> {
    let path = format!("/api/v1/games/{}/review", rooms::longest_game(guest).await?);
    tokio::try_join!(keep_reading(guest, &path), repeat(AT_A_TIME, || guest.get(&path))).map(drop)
}

pub(super) async fn coaching(guest: &Guest) -> Result<()> {
    clear_games(guest, COACHED_GAMES, json!({"mode": "casual", "size": "large"})).await?;
    let blind_spots = keep_reading(guest, "/api/v1/players/me/blind-spots");
    tokio::try_join!(blind_spots, keep_reading(guest, "/api/v1/players/me/practice")).map(drop)
}

/// Full pages, with and without a filter, the graphs, and the download.
pub(super) async fn histories(guest: &Guest) -> Result<()> {
    clear_games(guest, GAMES_A_PAGE, json!({"mode": "timed", "size": "small"})).await?;
    let id = own_id(guest).await?;
    let paths = [
        format!("/api/v1/players/{id}/games?limit={GAMES_A_PAGE}"),
        format!("/api/v1/players/{id}/games?mode=race"),
        format!("/api/v1/players/{id}/progress"),
        format!("/api/v1/players/me/replays?limit={GAMES_A_PAGE}"),
    ];
    let without_token = repeat(AT_A_TIME, || guest.get(&paths[0]));
    tokio::try_join!(try_join_all(paths.iter().map(|path| keep_reading(guest, path))), without_token).map(drop)
}

pub(super) async fn feed(guest: &Guest) -> Result<()> {
    for _ in 0..rooms::ROOMS {
        guest.room(&json!({"mode": "duel", "layout": largest_layout(), "public": true})).await;
    }
    let read_from_the_start = async || {
        let mut response = guest.get("/api/v1/feed?after=0").send().await?;
        while response.chunk().await?.is_some() {}
        anyhow::Ok(())
    };
    let keep_starting = async |_| loop {
        let _ = timeout(READING_TIME, read_from_the_start()).await;
    };
    join_all((0..FEED_READERS).map(keep_starting)).await;
    Ok(())
}

/// Lists a full list of them, and its rivals, and sends more on a board that takes a whole search to refuse.
pub(super) async fn challenges(guest: &Guest) -> Result<()> {
    for game in clear_games(guest, CHALLENGES, json!({"mode": "timed", "size": "small"})).await? {
        fetch(guest.post("/api/v1/challenges").json(&json!({"game_id": game}))).await?;
    }
    let settings = json!({"mode": "duel", "layout": unclearable_layout(), "gravity": "inward", "edge_paths": false});
    let challenge = json!({"rival": own_id(guest).await?, "settings": settings});
    tokio::try_join!(
        keep_reading(guest, "/api/v1/players/me/challenges"),
        keep_reading(guest, "/api/v1/players/me/rivals"),
        repeat(AT_A_TIME, || guest.post("/api/v1/challenges").json(&challenge)),
    )
    .map(drop)
}

async fn keep_reading(guest: &Guest, path: &str) -> Result<()> {
    repeat(AT_A_TIME, || guest.get(path).bearer_auth(&guest.token)).await
}

async fn own_id(guest: &Guest) -> Result<String> {
    let uncompressed = guest.http.get(format!("http://{}/api/v1/players/me", guest.address));
    Ok(text(&fetch(uncompressed.bearer_auth(&guest.token)).await?, "id")?.to_owned())
}

/// Plays them side by side, and returns their ids.
async fn clear_games(guest: &Guest, count: usize, settings: Value) -> Result<Vec<String>> {
    try_join_all((0..count).map(|_| clear_game(guest, &settings))).await
}

async fn clear_game(guest: &Guest, settings: &Value) -> Result<String> {
    let (mut socket, mut game) = guest.room(settings).await.seat_host(&guest.address).await?;
    let mut is_link_pending = false;
    loop {
        match game.read(0, receive(&mut socket).await?)? {
            Heard::Question(_) => return Ok(game.view().room.game_id.context("no game was played")?.to_string()),
            Heard::Move => is_link_pending = false,
            Heard::Other => {}
        }
        if let Some(next) = game.next_move().filter(|_| !is_link_pending) {
            socket.send(next.link).await?;
            is_link_pending = true;
        }
    }
}
