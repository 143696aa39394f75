//! The columns of `results` that a history is filtered by.

use serde::Deserialize;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_json, parse};
use crate::store::{Lock, Result, Store};

const UNFILED: &str = "
    SELECT game_id, seat, player_id, (SELECT settings FROM games WHERE id = game_id) FROM results
    WHERE game_id IN (SELECT game_id FROM results WHERE mode IS NULL ORDER BY finished_at DESC LIMIT $1)";
const FILE: &str = "WITH filed (game_id, seat, mode, others) AS (VALUES {rows})
    UPDATE results SET mode = filed.mode, others = filed.others FROM filed
    WHERE results.game_id = filed.game_id AND results.seat = filed.seat";

/// As text, so that a newer version's game is filed like any other.
#[derive(Default, Deserialize)]
struct ModeOnly {
    mode: String,
}

/// Enough of an id to pass over nearly all games without that player, and too little to tell who was erased.
pub(super) fn initials(player: Uuid) -> String {
    player.to_string()[..4].to_owned()
}

pub(in crate::store) fn others_column(own: Option<Uuid>, players: impl Iterator<Item = Uuid>) -> String {
    players.filter(|&player| Some(player) != own).map(initials).collect::<Vec<_>>().join(" ")
}

impl Store {
    /// Files the newest of the results that an import or an older version wrote. Returns whether there were any.
    pub(crate) async fn file_results(&self, limit: i64) -> Result<bool> {
        let rows: Vec<(String, i64, Option<String>, String)> =
            sqlx::query_as(UNFILED).bind(limit).fetch_all(&self.readers).await?;
        if rows.is_empty() {
            return Ok(false);
        }
        let id = |player: &Option<String>| parse(player.as_ref()?).ok();
        let filed = rows.iter().map(|(game, seat, player, settings)| {
            let mode = from_json::<ModeOnly>(settings).unwrap_or_default().mode;
            let players = rows.iter().filter(|row| &row.0 == game).filter_map(|row| id(&row.2));
            let others = others_column(id(player), players);
            [Cell::text(game.clone()), Cell::integer(*seat), Cell::text(mode), Cell::text(others)]
        });
        let filed = filed.collect();
        let mut tx = self.begin_write().await?;
        // An erasure changes the same rows, in another order, and so may another node that is filing.
        tx.lock(Lock::Erasures).await?;
        bulk::run(tx.db(), FILE, filed).await?;
        tx.commit().await?;
        Ok(true)
    }
}
