//! Finished games, once they are stored.

pub(super) mod audit;
pub(super) mod old_replays;
pub(super) mod recent_replays;
pub(super) mod replay;
pub(super) mod results;
mod run_boards;
pub(super) mod runs;
pub(super) mod standings;

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Standing;
use sqlx::FromRow;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{check_format, from_json, instant, parse};
use crate::store::{Result, Store, Transaction};

const GAMES_PER_DELETE: i64 = 500;

#[derive(Debug, Clone)]
pub(crate) struct GameRow {
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) settings: Settings,
    pub(crate) standings: Vec<Standing>,
    /// Whether its events have been dropped for their age.
    pub(crate) is_expired: bool,
}

impl GameRow {
    pub(crate) fn standing_of(&self, player: Uuid) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.player.as_ref().is_some_and(|seated| seated.id == player))
    }
}

impl Store {
    /// As a stranger sees it, with stand-ins for the players whom a contest hides.
    pub(crate) async fn game(&self, id: Uuid) -> Result<Option<GameRow>> {
        self.game_seen_by(id, None).await
    }

    pub(crate) async fn game_seen_by(&self, id: Uuid, viewer: Option<Uuid>) -> Result<Option<GameRow>> {
        self.begin_read().await?.games(vec![id], viewer).await?.remove(&id).transpose()
    }

    /// Deletes some of the player's games that nobody shares and nothing is ranked by, if they have more than one
    /// transaction should delete. Returns whether they had.
    pub(crate) async fn thin_out_games(&self, player: Uuid) -> Result<bool> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (
               SELECT game_id FROM results AS own WHERE player_id = $1 AND board IS NULL AND rating_after IS NULL
                 AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = own.game_id AND player_id <> $1)
               LIMIT $2 OFFSET $2)",
        );
        let deleted = delete.bind(player.to_string()).bind(GAMES_PER_DELETE).execute(&self.writers).await?;
        Ok(deleted.rows_affected() > 0)
    }
}

impl Transaction {
    /// Those that exist, whether or not this version can read their settings. Players whom a contest hides from
    /// `viewer` are replaced by stand-ins.
    pub(crate) async fn games(
        &mut self,
        ids: Vec<Uuid>,
        viewer: Option<Uuid>,
    ) -> Result<HashMap<Uuid, Result<GameRow>>> {
        let rows = ids.iter().map(|id| [Cell::text(id.to_string())]).collect();
        let select = "SELECT id, format, finished_at, settings, expired FROM games WHERE id IN ({rows})";
        let rows = bulk::run(self.db(), select, rows).await?;
        let mut standings = standings::of_games(self.db(), ids).await?;
        let game = |row| {
            let (id, format, finished_at, settings, expired): (String, i64, i64, String, i64) = FromRow::from_row(row)?;
            let (id, finished_at) = (parse(&id)?, instant(finished_at));
            let standings = standings.remove(&id).unwrap_or_default();
            let settings = check_format(format).and_then(|()| from_json(&settings));
            Ok((id, settings.map(|settings| GameRow { finished_at, settings, standings, is_expired: expired != 0 })))
        };
        let mut games: HashMap<Uuid, Result<GameRow>> = rows.iter().map(game).collect::<Result<_>>()?;
        self.hide_names(games.values_mut().flatten().collect(), viewer).await?;
        Ok(games)
    }

    pub(crate) async fn delete_game(&mut self, id: Uuid) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = $1").bind(id.to_string()).execute(self.db()).await.map(drop)
    }

    /// Deletes the player's games in which no other person has a result. Needs `Lock::Erasures`.
    pub(crate) async fn delete_unshared_games(&mut self, player: Uuid) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM results WHERE player_id = $1)
               AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND player_id <> $1)",
        );
        delete.bind(player.to_string()).execute(self.db()).await.map(drop)
    }
}
