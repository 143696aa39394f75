//! The players of contests.

use lianliankan_shared::contest::{Contest, Entrant};
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_json, parse, to_json};
use crate::store::{Result, Transaction};

/// A player may have been erased since they were read.
const SAVE: &str = "WITH saved (contest_id, player_id, version, in_standings, state) AS (VALUES {rows})
    INSERT INTO contest_players (contest_id, player_id, version, in_standings, state)
    SELECT * FROM saved WHERE EXISTS (SELECT 1 FROM players WHERE id = saved.player_id)
    ON CONFLICT (contest_id, player_id)
    DO UPDATE SET version = excluded.version, in_standings = excluded.in_standings, state = excluded.state";
/// A rename updates only this many of the player's latest contests. Older ones read the name when they are next loaded.
const MAX_TOUCHED_CONTESTS: i64 = 50;

impl Transaction {
    /// Raises the versions of the player's contests, so that every node reads the player's name again.
    pub(crate) async fn touch_entrant(&mut self, player: Uuid) -> Result<()> {
        let query = sqlx::query_scalar(
            "SELECT id FROM contests JOIN contest_players ON contest_id = id WHERE player_id = $1
             ORDER BY active_until DESC LIMIT $2",
        );
        let mut contests: Vec<String> =
            query.bind(player.to_string()).bind(MAX_TOUCHED_CONTESTS).fetch_all(self.db()).await?;
        // In order, so that no two renames deadlock.
        contests.sort();
        for contest in &contests {
            let raise = sqlx::query("UPDATE contests SET version = version + 1 WHERE id = $1");
            raise.bind(contest).execute(self.db()).await?;
            let touch = sqlx::query(
                "UPDATE contest_players SET version = (SELECT version FROM contests WHERE id = $1)
                 WHERE contest_id = $1 AND player_id = $2",
            );
            touch.bind(contest).bind(player.to_string()).execute(self.db()).await?;
        }
        Ok(())
    }

    /// The entrants that have changed since `version`. Version 0 gives all of them.
    pub(crate) async fn entrants_since(&mut self, contest: Uuid, version: i64) -> Result<Vec<(Uuid, Entrant)>> {
        let query = sqlx::query_as(
            "SELECT id, name, state FROM contest_players JOIN players ON id = player_id
             WHERE contest_id = $1 AND version > $2",
        );
        let rows: Vec<(String, String, String)> =
            query.bind(contest.to_string()).bind(version).fetch_all(self.db()).await?;
        let entrant = |(id, name, state): (String, String, String)| {
            let mut entrant: Entrant = from_json(&state)?;
            entrant.name = name;
            Ok((parse(&id)?, entrant))
        };
        rows.into_iter().map(entrant).collect()
    }

    /// Writes the entrants that have changed, and deletes those who have given their place to another player.
    pub(crate) async fn save_entrants(&mut self, before: &Contest, after: &Contest, version: i64) -> Result<()> {
        let contest = after.state.id;
        for player in before.entrants.keys().filter(|player| !after.entrants.contains_key(player)) {
            let delete = sqlx::query("DELETE FROM contest_players WHERE contest_id = $1 AND player_id = $2");
            delete.bind(contest.to_string()).bind(player.to_string()).execute(self.db()).await?;
        }
        let mut rows = Vec::new();
        for (player, entrant) in after.entrants.iter().filter(|&(id, entrant)| before.entrants.get(id) != Some(entrant))
        {
            if entrant.hidden_as() != before.entrants.get(player).and_then(Entrant::hidden_as) {
                self.save_hidden_name(contest, *player, entrant.hidden_as()).await?;
            }
            rows.push([
                Cell::text(contest.to_string()),
                Cell::text(player.to_string()),
                Cell::integer(version),
                Cell::integer(i64::from(entrant.is_in_standings_unless_suspended())),
                Cell::text(to_json(entrant)?),
            ]);
        }
        bulk::run(self.db(), SAVE, rows).await.map(drop)
    }

    /// Without their name.
    pub(crate) async fn entrant(&mut self, contest: Uuid, player: Uuid) -> Result<Option<Entrant>> {
        let query = sqlx::query_scalar("SELECT state FROM contest_players WHERE contest_id = $1 AND player_id = $2");
        let state: Option<String> =
            query.bind(contest.to_string()).bind(player.to_string()).fetch_optional(self.db()).await?;
        state.as_deref().map(from_json).transpose()
    }
}
