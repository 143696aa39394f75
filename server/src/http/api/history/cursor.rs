//! A place in one player's history, as text for a URL.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::DateTime;
use uuid::Uuid;

use crate::http::problem::{Problem, ProblemCode};
use crate::store::HistoryKey;

pub(super) fn encode(HistoryKey { finished_at, game_id }: HistoryKey, player: Uuid) -> String {
    let instant = finished_at.timestamp_millis().to_be_bytes();
    BASE64_URL_SAFE_NO_PAD.encode([&player.as_bytes()[..], game_id.as_bytes(), &instant].concat())
}

/// Without a cursor, the history starts at its newest game.
pub(super) fn decode(cursor: Option<&str>, player: Uuid) -> Result<HistoryKey, Problem> {
    let Some(cursor) = cursor.map(str::trim).filter(|cursor| !cursor.is_empty()) else { return Ok(HistoryKey::NEWEST) };
    key_in(cursor, player)
        .ok_or_else(|| Problem::new(ProblemCode::BadCursor, "`cursor` is not one of this player's games"))
}

fn key_in(cursor: &str, player: Uuid) -> Option<HistoryKey> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?;
    let (&game_id, instant) = bytes.strip_prefix(player.as_bytes())?.split_first_chunk()?;
    let finished_at = DateTime::from_timestamp_millis(i64::from_be_bytes(instant.try_into().ok()?))?;
    Some(HistoryKey { finished_at, game_id: Uuid::from_bytes(game_id) })
}
