//! Results on their way from a game's commit to its contest.

use lianliankan_shared::contest::Report;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_json, to_json};
use crate::store::{Result, Transaction};

const INSERT: &str = "WITH reported (contest_id, player_id, round, report) AS (VALUES {rows})
    INSERT INTO contest_reports (contest_id, player_id, round, report)
    SELECT * FROM reported WHERE EXISTS (SELECT 1 FROM contests WHERE id = reported.contest_id)
      AND EXISTS (SELECT 1 FROM players WHERE id = reported.player_id)
    ON CONFLICT DO NOTHING";

impl Transaction {
    /// Each with its contest. It needs no lock on the contest, so no saver waits for one.
    pub(crate) async fn add_reports(&mut self, reports: &[(Uuid, Report)]) -> Result<()> {
        let row = |(contest, report): &(Uuid, Report)| {
            Ok([
                Cell::text(contest.to_string()),
                Cell::text(report.player.to_string()),
                Cell::integer(i64::from(report.round)),
                Cell::text(to_json(report)?),
            ])
        };
        let rows = reports.iter().map(row).collect::<Result<_>>()?;
        bulk::run(self.db(), INSERT, rows).await.map(drop)
    }

    pub(crate) async fn take_reports(&mut self, contest: Uuid) -> Result<Vec<Report>> {
        let take = sqlx::query_scalar("DELETE FROM contest_reports WHERE contest_id = $1 RETURNING report");
        let reports: Vec<String> = take.bind(contest.to_string()).fetch_all(self.db()).await?;
        reports.iter().map(|report| from_json(report)).collect()
    }
}
