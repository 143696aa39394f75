//! A player's games, newest first. A page is a stretch of one index, wherever it begins.

mod progress;

use chrono::{DateTime, Utc};
use lianliankan_shared::settings::Mode;
use sqlx::{AnyConnection, AssertSqlSafe};
use uuid::Uuid;

use super::contests::is_hidden_in;
use super::db::codec::{instant, parse, to_keyword};
use super::{Engine, GameRow, Result, Store};
pub(crate) use progress::{EntryRow, RatedGame};

/// How many of a player's games one search passes over at most.
const MAX_SEARCHED: i64 = 20_000;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct HistoryFilter {
    /// Who is looking. They get the public games, and those that they played in.
    pub(crate) viewer: Option<Uuid>,
    pub(crate) mode: Option<Mode>,
    /// Someone else who played in the game, on any side.
    pub(crate) rival: Option<Uuid>,
}

/// A game's place in a history.
#[derive(Debug, Clone, Copy)]
pub(crate) struct HistoryKey {
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) game_id: Uuid,
}

impl HistoryKey {
    /// Later than any.
    pub(crate) const NEWEST: Self = Self { finished_at: DateTime::<Utc>::MAX_UTC, game_id: Uuid::nil() };
}

pub(crate) struct HistoryPage {
    pub(crate) games: Vec<(HistoryKey, GameRow)>,
    /// What the next page comes `before`, if there is one.
    pub(crate) next: Option<HistoryKey>,
}

impl HistoryFilter {
    pub(crate) fn seen_by(viewer: Option<Uuid>) -> Self {
        Self { viewer, ..Self::default() }
    }

    /// Whether a page of the player's history may have to pass over many games.
    pub(crate) fn needs_search(self, player: Uuid) -> bool {
        self.mode.is_some() || self.rival.is_some() || self.viewer != Some(player)
    }

    fn query(self, player: Uuid) -> String {
        // The initials are in the index, and spare most of the look-ups.
        let played = |initials: &str, id: &str| {
            format!(
                "others LIKE {initials}
                 AND {id} IN (SELECT player_id FROM results WHERE game_id = own.game_id AND seat <> own.seat)"
            )
        };
        let mode = if self.mode.is_some() { "AND mode = $2" } else { "" };
        // Nobody else may learn from a history who a contest's hidden player is.
        let unless_hidden = |person: Uuid, id: &str| match self.viewer {
            Some(viewer) if viewer == person => String::new(),
            _ => format!("AND NOT {}", is_hidden_in(id, "own.game_id")),
        };
        let rival = self.rival.map(|rival| format!("AND {} {}", played("$3", "$4"), unless_hidden(rival, "$4")));
        let (rival, shown) = (rival.unwrap_or_default(), unless_hidden(player, "$1"));
        let visible = match self.viewer {
            Some(viewer) if viewer == player => String::new(),
            Some(_) => format!("AND (public = 1 OR ({}))", played("$5", "$6")),
            None => "AND public = 1".into(),
        };
        format!(
            "SELECT finished_at, game_id FROM results AS own WHERE player_id = $1 {mode} {rival} {visible} {shown}
               AND finished_at BETWEEN $7 AND $8 AND (finished_at < $8 OR game_id < $9)
             ORDER BY finished_at DESC, game_id DESC LIMIT $10"
        )
    }
}

impl Store {
    /// With a filter, a page that is not the last can be short, if few of a great many games pass.
    pub(crate) async fn history(
        &self,
        player: Uuid,
        filter: HistoryFilter,
        before: HistoryKey,
        limit: usize,
    ) -> Result<HistoryPage> {
        let mut tx = self.begin_read().await?;
        if tx.engine == Engine::Postgres {
            // Otherwise the planner would sort all of a busy player's games, instead of stopping early.
            sqlx::query("SET LOCAL enable_sort = off").execute(tx.db()).await?;
        }
        let horizon = if filter.needs_search(player) { horizon(tx.db(), player, before).await? } else { None };
        let with_initials = |other| format!("%{}%", initials(other));
        let rows: Vec<(i64, String)> = sqlx::query_as(AssertSqlSafe(filter.query(player)))
            .bind(player.to_string())
            .bind(filter.mode.as_ref().map(to_keyword).transpose()?)
            .bind(filter.rival.map(with_initials))
            .bind(filter.rival.map(|rival| rival.to_string()))
            .bind(filter.viewer.map(with_initials))
            .bind(filter.viewer.map(|viewer| viewer.to_string()))
            .bind(horizon.unwrap_or(i64::MIN))
            .bind(before.finished_at.timestamp_millis())
            .bind(before.game_id.to_string())
            .bind(limit as i64 + 1)
            .fetch_all(tx.db())
            .await?;
        let key = |(at, game): &(i64, String)| Ok(HistoryKey { finished_at: instant(*at), game_id: parse(game)? });
        let keys = rows.iter().take(limit).map(key).collect::<Result<Vec<_>>>()?;
        let beyond_horizon = horizon.map(|at| HistoryKey { finished_at: instant(at), game_id: Uuid::nil() });
        let next = if rows.len() > limit { keys.last().copied() } else { beyond_horizon };
        let mut games = tx.games(keys.iter().map(|key| key.game_id).collect(), filter.viewer).await?;
        let games = keys.into_iter().filter_map(|key| Some(games.remove(&key.game_id)?.map(|game| (key, game))));
        Ok(HistoryPage { games: games.collect::<Result<_>>()?, next })
    }
}

/// Enough of an id to pass over nearly all games without that player, and too little to tell who was erased.
fn initials(player: Uuid) -> String {
    player.to_string()[..4].to_owned()
}

/// The column `results.others`: the initials of a game's other players.
pub(super) fn others_column(own: Option<Uuid>, players: impl Iterator<Item = Uuid>) -> String {
    players.filter(|&player| Some(player) != own).map(initials).collect::<Vec<_>>().join(" ")
}

/// The instant back to which a search from `before` may go. `None` if it may go through all that is left.
async fn horizon(db: &mut AnyConnection, player: Uuid, before: HistoryKey) -> Result<Option<i64>> {
    let query = sqlx::query_scalar(
        "SELECT finished_at FROM results WHERE player_id = $1 AND finished_at < $2
         ORDER BY finished_at DESC LIMIT 1 OFFSET $3",
    );
    query
        .bind(player.to_string())
        .bind(before.finished_at.timestamp_millis())
        .bind(MAX_SEARCHED)
        .fetch_optional(db)
        .await
}

#[cfg(test)]
mod tests {
    use sqlx::Row;

    use super::*;

    #[tokio::test]
    async fn a_page_starts_at_its_cursor_in_the_index_and_sorts_only_games_of_one_instant() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&format!("sqlite://{}", folder.path().join("db").display())).await.unwrap();
        let (player, other) = (Uuid::nil(), Some(Uuid::max()));
        let narrowest = HistoryFilter { viewer: other, mode: Some(Mode::Duel), rival: other };
        for filter in [HistoryFilter::seen_by(Some(player)), HistoryFilter::seen_by(None), narrowest] {
            let explain = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {}", filter.query(player))));
            let steps = (0..10).fold(explain, |query, _| query.bind("")).fetch_all(&store.readers).await.unwrap();
            let plan = steps.iter().map(|step| step.get::<String, _>(3)).collect::<Vec<_>>().join("; ");
            assert!(plan.contains("results_by_player (player_id=? AND finished_at>? AND finished_at<?)"), "{plan}");
            assert!(!plan.contains("SCAN") && plan.contains("FOR LAST TERM OF ORDER BY"), "{plan}");
        }
    }
}
