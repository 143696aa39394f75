//! Contests: a row for each, and one for each of its players.

mod entrants;
mod hidden_names;
mod homework;
mod lists;
mod reports;

use std::collections::BTreeSet;

use lianliankan_shared::contest::{Contest, ContestPhase, ContestState};
use sqlx::AnyConnection;
use uuid::Uuid;

use super::db::codec::{check_format, from_json, now_ms, parse, to_json, token_holder};
use super::{FORMAT, FeedItem, Result, Store, Transaction};
use crate::base::RoomCode;
pub(super) use hidden_names::is_hidden_in;
pub(crate) use lists::ListedContest;

/// What [`state`] reads, with more columns after it.
macro_rules! select_contests {
    ($columns:expr, $rest:literal) => {
        concat!(
            "SELECT format, state, organiser_id, organisers.name, organisers.declared_bot",
            $columns,
            " FROM contests LEFT JOIN players AS organisers ON organisers.id = organiser_id ",
            $rest
        )
    };
}
use select_contests;

/// The end of a subquery over a contest's suspended players. It starts from the index of the few who are suspended.
macro_rules! from_the_suspended {
    () => {
        "FROM players AS barred CROSS JOIN contest_players WHERE barred.admin + barred.suspended > 0
           AND barred.suspended = 1 AND player_id = barred.id AND contest_id = contests.id"
    };
}
use from_the_suspended;

/// A contest's own row, and enough about the others to tell whether a copy of it is current.
pub(crate) struct ContestHead {
    pub(crate) state: ContestState,
    pub(crate) version: i64,
    /// An erasure takes one away without raising the version.
    pub(crate) entrants: usize,
    /// Suspending or reinstating a player does not raise the version either.
    pub(crate) suspended: BTreeSet<Uuid>,
    pub(crate) has_reports: bool,
}

impl Store {
    pub(crate) async fn contest_head(&self, code: RoomCode) -> Result<Option<ContestHead>> {
        head(&mut *self.readers.acquire().await?, code).await
    }

    pub(crate) async fn contest_state(&self, id: Uuid) -> Result<Option<ContestState>> {
        state_by_id(&mut *self.readers.acquire().await?, id).await
    }

    /// Returns false if its code is taken.
    pub(crate) async fn insert_contest(&self, contest: &Contest) -> Result<bool> {
        let mut tx = self.begin_write().await?;
        let ContestState { id, code, organiser, plan, .. } = &contest.state;
        let inserted = sqlx::query(
            "INSERT INTO contests
               (id, code, format, organiser_id, version, state, players, listed, finished, active_until, homework, set_id)
             VALUES ($1, $2, 0, (SELECT id FROM players WHERE id = $3), 0, '', 0, 0, 0, 0, $4, $5)
             ON CONFLICT DO NOTHING",
        )
        .bind(id.to_string())
        .bind(code)
        .bind(organiser.as_ref().map(|organiser| organiser.id.to_string()))
        .bind(i64::from(contest.state.is_homework()))
        .bind(plan.settings.set.map(|set| set.to_string()))
        .execute(tx.db())
        .await?;
        if inserted.rows_affected() == 0 {
            return Ok(false);
        }
        tx.save_entrants(&Contest::new(contest.state.clone()), contest, 1).await?;
        tx.save_contest(contest, 1).await?;
        if contest.state.is_listed() {
            tx.announce(FeedItem::Contest { id: *id });
        }
        tx.commit().await?;
        Ok(true)
    }
}

impl Transaction {
    /// Returns its name, if there was one.
    pub(crate) async fn delete_contest(&mut self, code: RoomCode) -> Result<Option<String>> {
        let delete = sqlx::query_scalar("DELETE FROM contests WHERE code = $1 RETURNING state").bind(code.to_string());
        let deleted: Vec<String> = delete.fetch_all(self.db()).await?;
        deleted.first().map(|state| Ok(from_json::<ContestState>(state)?.plan.name)).transpose()
    }

    /// Until the commit, nobody else can change the contest or its players, other than by an erasure.
    pub(crate) async fn lock_contest(&mut self, code: RoomCode) -> Result<()> {
        let lock = sqlx::query("UPDATE contests SET version = version WHERE code = $1").bind(code.to_string());
        lock.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn contest_head(&mut self, code: RoomCode) -> Result<Option<ContestHead>> {
        head(self.db(), code).await
    }

    pub(crate) async fn contest_state(&mut self, id: Uuid) -> Result<Option<ContestState>> {
        state_by_id(self.db(), id).await
    }

    /// Writes its own row, but not its players'.
    pub(crate) async fn save_contest(&mut self, contest: &Contest, version: i64) -> Result<()> {
        let state = &contest.state;
        sqlx::query(
            "UPDATE contests SET format = $2, version = $3, state = $4, players = $5, listed = $6, finished = $7,
               due_at = $8, active_until = $9 WHERE id = $1",
        )
        .bind(state.id.to_string())
        .bind(FORMAT)
        .bind(version)
        .bind(to_json(state)?)
        .bind(contest.size_with_the_suspended() as i64)
        .bind(i64::from(state.is_listed()))
        .bind(i64::from(state.phase == ContestPhase::Finished))
        .bind(contest.deadline().map(|due| due as i64))
        .bind(now_ms().max(state.ends_at().unwrap_or(0) as i64))
        .execute(self.db())
        .await
        .map(drop)
    }
}

async fn head(db: &mut AnyConnection, code: RoomCode) -> Result<Option<ContestHead>> {
    let query = sqlx::query_as(select_contests!(
        concat!(
            ", version, (SELECT COUNT(*) FROM contest_players WHERE contest_id = contests.id),
               (SELECT COUNT(*) FROM contest_reports WHERE contest_id = contests.id),
               (SELECT COALESCE(string_agg(player_id, ' '), '') ",
            from_the_suspended!(),
            ")"
        ),
        "WHERE code = $1"
    ));
    let row: Option<(_, _, _, _, _, i64, i64, i64, String)> = query.bind(code.to_string()).fetch_optional(db).await?;
    let Some((format, json, organiser, name, is_bot, version, entrants, reports, suspended)) = row else {
        return Ok(None);
    };
    let state = state(format, json, (organiser, name, is_bot))?;
    let suspended = suspended.split_whitespace().map(parse).collect::<Result<_>>()?;
    Ok(Some(ContestHead { state, version, entrants: entrants as usize, suspended, has_reports: reports > 0 }))
}

async fn state_by_id(db: &mut AnyConnection, id: Uuid) -> Result<Option<ContestState>> {
    let query = sqlx::query_as(select_contests!("", "WHERE contests.id = $1")).bind(id.to_string());
    let row = query.fetch_optional(db).await?;
    row.map(|(format, json, organiser, name, is_bot)| state(format, json, (organiser, name, is_bot))).transpose()
}

type Organiser = (Option<String>, Option<String>, Option<i64>);

fn state(format: i64, json: String, organiser: Organiser) -> Result<ContestState> {
    check_format(format)?;
    let mut state: ContestState = from_json(&json)?;
    if let (Some(id), Some(name), Some(declared_bot)) = organiser {
        state.organiser = Some(token_holder(&id, name, declared_bot)?);
    }
    Ok(state)
}
