//! The games that players have had with each other: in one room, or as a run that one sent and the other answered.
//! They are read from the results each time, so they cannot disagree with them.
//!
//! A contest's game does not count while either player's name is hidden in it. Otherwise the list of rivals, the record
//! or a challenge would tell the opponent who that player was.

use lianliankan_shared::Ms;
use lianliankan_shared::game::Outcome;
use lianliankan_shared::settings::Mode;
use serde::Deserialize;
use sqlx::AssertSqlSafe;
use uuid::Uuid;

use crate::store::contests::is_hidden_in;
use crate::store::db::codec::{from_json, parse};
use crate::store::{Result, Store};

/// How far back a player's games are looked through for recent rivals.
const RECENT_GAMES: i64 = 500;
/// With one rival: years of daily play.
const MAX_ENCOUNTERS: i64 = 5_000;

/// One game, with the player's own part first.
pub(crate) enum Encounter {
    InRoom { mode: Mode, outcomes: [Outcome; 2] },
    OfRuns { times: [Option<Ms>; 2] },
}

/// Games that are not decoded yet: thousands take milliseconds.
pub(crate) struct Encounters {
    in_rooms: Vec<(String, String, String)>,
    of_runs: Vec<(Option<i64>, Option<i64>)>,
}

impl Encounters {
    pub(crate) fn is_empty(&self) -> bool {
        self.in_rooms.is_empty() && self.of_runs.is_empty()
    }

    pub(crate) fn decode(self) -> impl Iterator<Item = Result<Encounter>> {
        #[derive(Deserialize)]
        struct Settings {
            mode: Mode,
        }
        let in_room = |(settings, own, theirs): (String, String, String)| -> Result<_> {
            let Settings { mode } = from_json(&settings)?;
            Ok(Encounter::InRoom { mode, outcomes: [from_json(&own)?, from_json(&theirs)?] })
        };
        let of_runs = |times| Encounter::OfRuns { times: <[Option<i64>; 2]>::from(times).map(|ms| Some(ms? as Ms)) };
        self.in_rooms.into_iter().map(in_room).chain(self.of_runs.into_iter().map(of_runs).map(Ok))
    }
}

impl Store {
    /// Latest first. Those whom the player has blocked are left out.
    pub(crate) async fn recent_rivals(&self, player: Uuid, limit: i64) -> Result<Vec<Uuid>> {
        let neither_is_hidden = neither_is_hidden();
        let query = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT id FROM (
               SELECT theirs.player_id AS id, own.finished_at AS met_at FROM (
                 SELECT game_id, finished_at FROM results WHERE player_id = $1 ORDER BY finished_at DESC LIMIT $2
               ) AS own JOIN results AS theirs ON theirs.game_id = own.game_id AND theirs.player_id <> $1
               WHERE {neither_is_hidden}
               UNION ALL SELECT rival_id, changed_at FROM challenges WHERE challenger_id = $1 AND answer_id IS NOT NULL
               UNION ALL SELECT challenger_id, changed_at FROM challenges WHERE rival_id = $1 AND answer_id IS NOT NULL
             ) AS met WHERE NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = met.id)
             GROUP BY id ORDER BY MAX(met_at) DESC, id LIMIT $3"
        )));
        let ids: Vec<String> =
            query.bind(player.to_string()).bind(RECENT_GAMES).bind(limit).fetch_all(&self.readers).await?;
        ids.iter().map(|id| parse(id)).collect()
    }

    pub(crate) async fn encounters(&self, player: Uuid, rival: Uuid) -> Result<Encounters> {
        let neither_is_hidden = neither_is_hidden();
        // `|| ''` hides the rival's index. With it, PostgreSQL would go through all their games for each of the player's.
        let in_rooms = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT settings, own.outcome, theirs.outcome FROM results AS own
             JOIN results AS theirs ON theirs.game_id = own.game_id JOIN games ON games.id = theirs.game_id
             WHERE own.player_id = $1 AND theirs.player_id || '' = $2 AND $1 <> $2 AND {neither_is_hidden}
             ORDER BY own.finished_at DESC LIMIT $3"
        )));
        let of_runs = sqlx::query_as(
            "SELECT run_ms, answer_ms FROM challenges WHERE challenger_id = $1 AND rival_id = $2 AND answer_id IS NOT NULL
             UNION ALL
             SELECT answer_ms, run_ms FROM challenges WHERE rival_id = $1 AND challenger_id = $2 AND answer_id IS NOT NULL
             LIMIT $3",
        );
        let (player, rival) = (player.to_string(), rival.to_string());
        Ok(Encounters {
            in_rooms: in_rooms.bind(&player).bind(&rival).bind(MAX_ENCOUNTERS).fetch_all(&self.readers).await?,
            of_runs: of_runs.bind(&player).bind(&rival).bind(MAX_ENCOUNTERS).fetch_all(&self.readers).await?,
        })
    }
}

/// An SQL condition on a game in which player `$1` has the result `own`, and a rival has the result `theirs`.
fn neither_is_hidden() -> String {
    format!("NOT {} AND NOT {}", is_hidden_in("$1", "own.game_id"), is_hidden_in("theirs.player_id", "own.game_id"))
}
