//! A player's latest games, with their events.

use chrono::{DateTime, Utc};
use lianliankan_shared::SeatNo;
use lianliankan_shared::game::TimedEvent;
use lianliankan_shared::settings::Settings;
use uuid::Uuid;

use super::replay::Replay;
use crate::store::db::codec::{from_json, instant, parse};
use crate::store::{FORMAT, Result, Store};

/// One of a player's games, still as it was stored.
#[derive(Debug)]
pub(crate) struct OwnReplay {
    pub(crate) game_id: Uuid,
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) seat: SeatNo,
    settings: String,
    replay: Replay,
}

impl OwnReplay {
    pub(crate) fn unpack(self) -> Result<(Settings, Vec<TimedEvent>)> {
        Ok((from_json(&self.settings)?, self.replay.into_events()?))
    }
}

impl Store {
    /// Of the player's last `limit` games, those whose events take at most `most_bytes` as JSON. Newest first.
    pub(crate) async fn recent_replays(&self, player: Uuid, limit: i64, most_bytes: u64) -> Result<Vec<OwnReplay>> {
        type Row = (String, i64, i64, String, String, Option<Vec<u8>>);
        let query = sqlx::query_as(
            "SELECT id, recent.finished_at, seat, settings, events, packed_events
             FROM (SELECT game_id, seat, finished_at FROM results WHERE player_id = $1
                   ORDER BY finished_at DESC LIMIT $2) AS recent JOIN games ON games.id = game_id
             WHERE format <= $3 AND expired = 0 AND length(events) + COALESCE(length(packed_events), 0) <= $4
             ORDER BY recent.finished_at DESC",
        );
        let query = query.bind(player.to_string()).bind(limit).bind(FORMAT).bind(most_bytes as i64);
        let decode = |(id, finished_at, seat, settings, json, packed): Row| {
            let (finished_at, replay) = (instant(finished_at), Replay::of_columns(json, packed));
            Ok(OwnReplay { game_id: parse(&id)?, finished_at, seat: seat as SeatNo, settings, replay })
        };
        let mut games = query.fetch_all(&self.readers).await?.into_iter().map(decode).collect::<Result<Vec<_>>>()?;
        games.retain(|game| game.replay.json_bytes() as u64 <= most_bytes);
        Ok(games)
    }
}
