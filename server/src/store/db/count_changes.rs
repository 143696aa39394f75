//! Changes to the rankings' histograms, which a transaction collects and writes at its commit.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use super::bulk::{self, Cell};
use crate::store::Result;

/// The histogram's levels, coarsest first. The query for a rank spells them out.
pub(in crate::store) const SHIFTS: [i64; 3] = [12, 6, 0];

const ADD_TO_COUNTS: &str = "INSERT INTO ranking_counts (ranking, shift, bucket, entries) VALUES {rows}
    ON CONFLICT (ranking, shift, bucket) DO UPDATE SET entries = ranking_counts.entries + excluded.entries";

/// What a transaction adds to the histograms, by ranking, shift and bucket. All nodes' results meet in these rows, so
/// they are written last, to be locked briefly, and in order, so that no two transactions deadlock.
#[derive(Default)]
pub(in crate::store) struct CountChanges(BTreeMap<(String, i64, i64), i64>);

impl CountChanges {
    pub(in crate::store) fn add(&mut self, ranking: &str, score: i64, change: i64) {
        for shift in SHIFTS {
            *self.0.entry((ranking.to_owned(), shift, score >> shift)).or_default() += change;
        }
    }

    pub(in crate::store) async fn write(self, db: &mut AnyConnection) -> Result<()> {
        let row = |((ranking, shift, bucket), change): ((String, i64, i64), i64)| {
            [Cell::text(ranking), Cell::integer(shift), Cell::integer(bucket), Cell::integer(change)]
        };
        let changes = self.0.into_iter().filter(|&(_, change)| change != 0);
        bulk::run(db, ADD_TO_COUNTS, changes.map(row).collect()).await.map(drop)
    }
}
