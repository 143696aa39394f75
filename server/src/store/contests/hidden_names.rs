//! The names that organisers have hidden, as rooms and games look them up. They outlast their contests.

use std::collections::{BTreeSet, HashMap};

use lianliankan_shared::wire::{HiddenNames, RoomState, StandIn};
use sqlx::{AnyConnection, FromRow};
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::parse;
use crate::store::{Change, GameRow, Result, Store, Transaction};

const SELECT: &str = "WITH asked (contest_id, player_id) AS (VALUES {rows})
    SELECT asked.contest_id, asked.player_id, number FROM asked JOIN players ON players.id = asked.player_id
    LEFT JOIN hidden_names AS hidden ON hidden.player_id = asked.player_id AND hidden.contest_id = asked.contest_id";

/// A contest's id and a player's id.
type Entry = (Uuid, Uuid);

/// What has become of the people whom a contest's room names.
#[derive(Default)]
pub(crate) struct NamesInRoom {
    /// Each player, with their stand-in if they are hidden.
    pub(crate) stand_ins: Vec<(Uuid, Option<StandIn>)>,
    /// Players who were erased so recently that the room still names them. Their names may have been hidden.
    pub(crate) erased: BTreeSet<Uuid>,
}

/// An SQL condition that holds if a player's name is hidden in a game. Both arguments are SQL expressions for ids.
/// It reads the game's row only for a player who is hidden in some contest.
pub(in crate::store) fn is_hidden_in(player: &str, game: &str) -> String {
    format!(
        r#"EXISTS (SELECT 1 FROM hidden_names WHERE hidden_names.player_id = {player}
             AND (SELECT settings FROM games WHERE games.id = {game}) LIKE '%"contest":{{"id":"' || contest_id || '"%')"#
    )
}

impl Store {
    /// If the room is not a contest's, nothing is read and both lists are empty.
    pub(crate) async fn names_in(&self, room: &RoomState) -> Result<NamesInRoom> {
        let Some(contest) = room.settings.contest else { return Ok(NamesInRoom::default()) };
        let entries = room.named_people().map(|player| (contest.id, player)).collect();
        let found = stand_ins(&mut *self.readers.acquire().await?, entries).await?;
        Ok(NamesInRoom {
            erased: room.named_people().filter(|&player| !found.contains_key(&(contest.id, player))).collect(),
            stand_ins: found.into_iter().map(|((_, player), stand_in)| (player, stand_in)).collect(),
        })
    }
}

impl Transaction {
    /// Hides the player's name behind `number`, or shows it again if there is no number.
    pub(super) async fn save_hidden_name(&mut self, contest: Uuid, player: Uuid, number: Option<u32>) -> Result<()> {
        self.record(Change::NameHidden { player, contest, number });
        let statement = match number {
            // The player may have been erased since they were read.
            Some(number) => sqlx::query(
                "INSERT INTO hidden_names (number, contest_id, player_id) SELECT $1, $2, id FROM players WHERE id = $3
                 ON CONFLICT (player_id, contest_id) DO UPDATE SET number = excluded.number",
            )
            .bind(i64::from(number)),
            None => sqlx::query("DELETE FROM hidden_names WHERE contest_id = $1 AND player_id = $2"),
        };
        statement.bind(contest.to_string()).bind(player.to_string()).execute(self.db()).await.map(drop)
    }

    /// Puts stand-ins in place of the players who are hidden from `viewer`.
    pub(in crate::store) async fn hide_names(&mut self, games: Vec<&mut GameRow>, viewer: Option<Uuid>) -> Result<()> {
        let found = stand_ins(self.db(), games.iter().flat_map(|game| entries_in(game)).collect()).await?;
        for game in games {
            let hidden: HiddenNames =
                entries_in(game).filter_map(|entry| Some((entry.1, *found.get(&entry)?))).collect();
            hidden.hide_in_standings(&mut game.standings, viewer);
        }
        Ok(())
    }
}

/// Empty unless it is a contest's game.
fn entries_in(game: &GameRow) -> impl Iterator<Item = Entry> {
    game.standings.iter().filter_map(|standing| Some((game.settings.contest?.id, standing.player.as_ref()?.id)))
}

/// Erased players are left out.
async fn stand_ins(db: &mut AnyConnection, entries: Vec<Entry>) -> Result<HashMap<Entry, Option<StandIn>>> {
    let cells = |(contest, player): Entry| [Cell::text(contest.to_string()), Cell::text(player.to_string())];
    let rows = bulk::run(db, SELECT, entries.into_iter().map(cells).collect()).await?;
    let decode = |row| {
        let (contest, player, number): (String, String, Option<i64>) = FromRow::from_row(row)?;
        let contest = parse(&contest)?;
        Ok(((contest, parse(&player)?), number.map(|number| StandIn::new(contest, number as u32))))
    };
    rows.iter().map(decode).collect()
}
