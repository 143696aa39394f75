//! Who took each seat of a finished game, and how they did.

use std::collections::HashMap;

use lianliankan_shared::wire::{RatingChange, Standing};
use sqlx::{AnyConnection, FromRow};
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_json, parse, token_holder};
use crate::store::{Result, Transaction};

const SELECT: &str = "SELECT game_id, outcome, player_id, name, declared_bot, bot, rating_before, rating_after
    FROM results LEFT JOIN players ON players.id = player_id WHERE game_id IN ({rows})";

type Columns = (String, String, Option<String>, Option<String>, Option<i64>, Option<String>, Option<i64>, Option<i64>);

/// By game and then by seat, with the players' names as they are now.
pub(in crate::store) async fn of_games(
    db: &mut AnyConnection,
    games: impl IntoIterator<Item = Uuid>,
) -> Result<HashMap<Uuid, Vec<Standing>>> {
    let games = games.into_iter().map(|id| [Cell::text(id.to_string())]).collect();
    let mut standings = HashMap::<_, Vec<Standing>>::new();
    for row in bulk::run(db, SELECT, games).await? {
        let (game, outcome, id, name, declared_bot, bot, before, after) = Columns::from_row(&row)?;
        let player = match (id, name, declared_bot) {
            (Some(id), Some(name), Some(declared_bot)) => Some(token_holder(&id, name, declared_bot)?),
            _ => bot.as_deref().map(from_json).transpose()?,
        };
        let rating =
            before.zip(after).map(|(before, after)| RatingChange { before: before as i32, after: after as i32 });
        standings.entry(parse(&game)?).or_default().push(Standing { outcome: from_json(&outcome)?, player, rating });
    }
    standings.values_mut().for_each(|seats| seats.sort_by_key(|standing| standing.outcome.seat));
    Ok(standings)
}

impl Transaction {
    pub(crate) async fn standings(&mut self, game: Uuid) -> Result<Vec<Standing>> {
        Ok(of_games(self.db(), [game]).await?.remove(&game).unwrap_or_default())
    }
}
