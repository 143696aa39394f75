use std::collections::HashMap;

use chrono::{DateTime, Utc};
use lianliankan_shared::game::Finish;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::multiplayer::challenges::{ChallengeState, finish_of};
use crate::http::paths;
use crate::store::{self, ChallengeRow, Store};

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ChallengeList {
    /// The last 30 from you and the last 30 to you, newest first.
    pub(super) challenges: Vec<Challenge>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Challenge {
    id: Uuid,
    /// The path of its page.
    url: String,
    state: ChallengeState,
    challenger: Player,
    /// Null for a link, which anyone can take up.
    rival: Option<Player>,
    settings: Settings,
    created_at: DateTime<Utc>,
    /// How long it stays open.
    expires_in_ms: u64,
    /// Once it is accepted: the room to join.
    room_code: Option<String>,
    /// The challenger's game. Null if the two are to play live.
    run: Option<ChallengeRun>,
    /// The rival's game on the same deal.
    answer: Option<ChallengeRun>,
    /// For the challenger, once it is answered.
    result: Option<Finish>,
    /// Whether the challenger has seen the answer.
    seen: bool,
}

#[derive(Serialize, TS, ToSchema)]
struct ChallengeRun {
    game_id: Uuid,
    /// With penalties. Null unless cleared.
    time_ms: Option<u64>,
}

impl Challenge {
    /// One whose player has just been erased is left out.
    pub(super) async fn all_of(store: &Store, rows: Vec<ChallengeRow>) -> store::Result<Vec<Self>> {
        let ids: Vec<_> = rows.iter().flat_map(|row| [Some(row.challenger), row.rival]).flatten().collect();
        let players = store.players(ids).await?;
        Ok(rows.into_iter().filter_map(|row| Self::of(row, &players)).collect())
    }

    fn of(row: ChallengeRow, players: &HashMap<Uuid, Player>) -> Option<Self> {
        let rival = match row.rival {
            Some(id) => Some(players.get(&id)?.clone()),
            None => None,
        };
        Some(Self {
            id: row.id,
            url: paths::challenge_page(row.id),
            state: ChallengeState::of(&row),
            challenger: players.get(&row.challenger)?.clone(),
            rival,
            created_at: row.created_at,
            expires_in_ms: (row.expires_at - Utc::now()).num_milliseconds().try_into().unwrap_or(0),
            room_code: row.room.map(|code| code.to_string()),
            run: row.settings.deal_of.map(|game_id| ChallengeRun { game_id, time_ms: row.run_ms }),
            answer: row.answer.map(|(game_id, time_ms)| ChallengeRun { game_id, time_ms }),
            result: finish_of(&row),
            seen: row.seen,
            settings: row.settings,
        })
    }
}
