//! What an audit reads.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use futures_util::{Stream, TryStreamExt};
use lianliankan_shared::Ms;
use lianliankan_shared::game::{Outcome, RunFigures, TimedEvent};
use lianliankan_shared::settings::Settings;
use uuid::Uuid;

use super::replay::Replay;
use crate::store::db::codec::{check_format, from_json, instant, parse};
use crate::store::db::count_changes::SHIFTS;
use crate::store::{RankedAs, Ranking, RankingKey, Result, Transaction};

/// A ranked run, with all that it follows from.
pub(crate) struct RunEvidence {
    pub(crate) settings: Settings,
    /// `None` if they have expired.
    pub(crate) events: Option<Vec<TimedEvent>>,
    pub(crate) outcome: Outcome,
    pub(crate) finished_at: DateTime<Utc>,
    /// `None` if a part of it is missing.
    pub(crate) ranked: Option<RankedAs>,
}

/// An entry of a ranking, with what its game left.
pub(crate) struct EntryEvidence {
    pub(crate) ranking: Ranking,
    pub(crate) key: RankingKey,
    pub(crate) game_id: Uuid,
    pub(crate) rating_after: Option<i64>,
}

type RunColumns = (String, i64, String, String, Option<Vec<u8>>, String, i64, String, Option<String>, Option<i64>, i64);

impl RunEvidence {
    fn decode(columns: RunColumns) -> Result<Self> {
        let (_, format, settings, events, packed_events, outcome, finished_at, board, date, time_ms, expired) = columns;
        check_format(format)?;
        let (date, outcome) = (date.and_then(|date| date.parse().ok()), from_json(&outcome)?);
        let figures = time_ms.map(|time_ms| RunFigures::with_time(time_ms as Ms, Some(&outcome)));
        Ok(Self {
            settings: from_json(&settings)?,
            events: (expired == 0).then(|| Replay::of_columns(events, packed_events).into_events()).transpose()?,
            outcome,
            finished_at: instant(finished_at),
            ranked: date.zip(figures).map(|(date, figures)| RankedAs { board, date, figures }),
        })
    }
}

impl Transaction {
    /// Each with its game's id. One that cannot be read does not end the stream.
    pub(crate) fn every_run(&mut self) -> impl Stream<Item = Result<(String, Result<RunEvidence>)>> + Unpin {
        let query = sqlx::query_as::<_, RunColumns>(
            "SELECT id, format, settings, events, packed_events, outcome, results.finished_at, board, ranked_on,
               time_ms, expired FROM results JOIN games ON id = game_id WHERE board IS NOT NULL",
        );
        query.fetch(self.db()).map_ok(|columns| (columns.0.clone(), RunEvidence::decode(columns)))
    }

    /// The players who have an entry in a ranking, or a ranked or rated result.
    pub(crate) async fn ranked_players(&mut self) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT player_id FROM ranking_entries UNION SELECT player_id FROM results
             WHERE player_id IS NOT NULL AND (board IS NOT NULL OR rating_after IS NOT NULL)",
        );
        query.fetch_all(self.db()).await?.iter().map(|id| parse(id)).collect()
    }

    pub(crate) async fn entries_of(&mut self, player: Uuid) -> Result<Vec<EntryEvidence>> {
        type Row = (String, i64, i64, String, Option<i64>);
        let query = sqlx::query_as(
            "SELECT ranking, score, achieved_at, game_id,
               (SELECT MAX(rating_after) FROM results WHERE game_id = entry.game_id AND player_id = $1)
             FROM ranking_entries AS entry WHERE player_id = $1",
        );
        let entry = |(ranking, score, achieved_at, game_id, rating_after): Row| {
            let key = RankingKey { score, achieved_at: instant(achieved_at), player };
            Ok(EntryEvidence { ranking: Ranking(ranking), key, game_id: parse(&game_id)?, rating_after })
        };
        query.bind(player.to_string()).fetch_all(self.db()).await?.into_iter().map(entry).collect()
    }

    /// The rankings whose histograms disagree with their entries.
    pub(crate) async fn miscounted_rankings(&mut self) -> Result<BTreeSet<Ranking>> {
        let mut rankings = BTreeSet::new();
        for shift in SHIFTS {
            let differing = sqlx::query_scalar::<_, String>(
                "SELECT ranking FROM (
                   SELECT ranking, bucket, entries FROM ranking_counts WHERE shift = $1
                   UNION ALL SELECT ranking, score >> CAST($1 AS INTEGER), -1 FROM ranking_entries
                 ) AS both_ways GROUP BY ranking, bucket HAVING SUM(entries) <> 0",
            );
            rankings.extend(differing.bind(shift).fetch_all(self.db()).await?.into_iter().map(Ranking));
        }
        Ok(rankings)
    }
}
