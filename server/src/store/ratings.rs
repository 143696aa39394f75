use std::cmp::Ordering;

use lianliankan_shared::settings::Mode;
use lianliankan_shared::wire::{RatingChange, Standing};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use sqlx::AnyConnection;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::codec::{now_ms, to_keyword};
use super::rankings::{self, Keep};
use super::{Key, Ranking, Result};

const MILLIONTHS: f64 = 1e6;
/// A rating grows less certain with each such period in which its player does not play: one week.
const RATING_PERIOD_MS: i64 = 7 * 24 * 60 * 60 * 1000;

/// A mode that has quick match, and so ratings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ladder {
    Duel,
    Race,
}

impl Ladder {
    pub(crate) const ALL: [Self; 2] = [Self::Duel, Self::Race];

    pub(crate) fn mode(self) -> Mode {
        match self {
            Self::Duel => Mode::Duel,
            Self::Race => Mode::Race,
        }
    }

    pub(crate) fn ranking(self) -> Ranking {
        let name = match self {
            Self::Duel => "ladder/duel",
            Self::Race => "ladder/race",
        };
        Ranking(name.into())
    }

    /// A ranking puts the lowest score first, so a ladder's scores are ratings negated.
    pub(crate) fn rating(key: Key) -> i32 {
        -key.score as i32
    }
}

/// Rates a game between two people. One who has been erased still counts as a rival. Needs `Lock::Results`.
pub(super) async fn rate(
    db: &mut AnyConnection,
    ladder: Ladder,
    game_id: Uuid,
    standings: &mut [Standing; 2],
) -> Result<()> {
    let mut before = [Glicko2Rating::new(); 2];
    for (rating, standing) in before.iter_mut().zip(&*standings) {
        if let Some(player) = &standing.player {
            *rating = current(db, ladder, player.id).await?;
        }
    }
    let outcome = match standings[0].outcome.place.cmp(&standings[1].outcome.place) {
        Ordering::Less => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Greater => Outcomes::LOSS,
    };
    let after: [Glicko2Rating; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
    for ((standing, before), after) in standings.iter_mut().zip(before).zip(after) {
        if let Some(player) = &standing.player {
            save(db, ladder, player.id, after, game_id).await?;
            standing.rating = Some(RatingChange::new(shown(before), shown(after)));
        }
    }
    Ok(())
}

pub(super) async fn current(db: &mut AnyConnection, ladder: Ladder, player: Uuid) -> Result<Glicko2Rating> {
    let row: Option<(i64, i64, i64, i64)> = sqlx::query_as(
        "SELECT rating, deviation, volatility, played_at FROM ratings WHERE player_id = $1 AND mode = $2",
    )
    .bind(player.to_string())
    .bind(to_keyword(&ladder)?)
    .fetch_optional(db)
    .await?;
    let Some((rating, deviation, volatility, played_at)) = row else { return Ok(Glicko2Rating::new()) };
    let [rating, deviation, volatility] = [rating, deviation, volatility].map(|value| value as f64 / MILLIONTHS);
    let idle_periods = (now_ms() - played_at) / RATING_PERIOD_MS;
    Ok((0..idle_periods).fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating)))
}

pub(super) fn shown(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}

async fn save(
    db: &mut AnyConnection,
    ladder: Ladder,
    player: Uuid,
    rating: Glicko2Rating,
    game_id: Uuid,
) -> Result<()> {
    let stored = |value: f64| (value * MILLIONTHS).round() as i64;
    let key = Key { score: (-shown(rating)).into(), achieved_at: now_ms(), player };
    sqlx::query(
        "INSERT INTO ratings (player_id, mode, rating, deviation, volatility, played_at) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (player_id, mode) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, played_at = $6",
    )
    .bind(player.to_string())
    .bind(to_keyword(&ladder)?)
    .bind(stored(rating.rating))
    .bind(stored(rating.deviation))
    .bind(stored(rating.volatility))
    .bind(key.achieved_at)
    .execute(&mut *db)
    .await?;
    rankings::enter(db, &ladder.ranking(), key, game_id, Keep::Latest).await
}
