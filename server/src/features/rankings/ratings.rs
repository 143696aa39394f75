//! Glicko-2 ratings, and the ladders that list them.

use std::cmp::Ordering;

use async_trait::async_trait;
use chrono::Utc;
use lianliankan_shared::settings::Mode;
use lianliankan_shared::wire::{Player, RatingChange};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::players::bots::League;
use crate::rooms::ResultHook;
use crate::store::{GameResult, Keep, Ranking, RankingKey, RatingRow, Result, Store, Transaction};

/// A mode that has quick match, and so ratings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ladder {
    Duel,
    Race,
}

impl Ladder {
    pub(crate) const ALL: [Self; 2] = [Self::Duel, Self::Race];

    pub(crate) fn of(mode: Mode) -> Option<Self> {
        Self::ALL.into_iter().find(|ladder| ladder.mode() == mode)
    }

    pub(crate) fn mode(self) -> Mode {
        match self {
            Self::Duel => Mode::Duel,
            Self::Race => Mode::Race,
        }
    }

    pub(crate) fn ranking(self, league: League) -> Ranking {
        league.ranking(match self {
            Self::Duel => "ladder/duel",
            Self::Race => "ladder/race",
        })
    }

    /// A ranking puts the lowest score first, so a ladder's scores are ratings negated.
    pub(crate) fn rating(key: RankingKey) -> i32 {
        -key.score as i32
    }
}

/// The player's rating, as it is shown.
pub(in crate::features) async fn rating_of(store: &Store, ladder: Ladder, player: Uuid) -> Result<i32> {
    current(&mut store.begin_read().await?, ladder, Some(player)).await.map(shown)
}

pub(in crate::features) struct RatePlayers;

#[async_trait]
impl ResultHook for RatePlayers {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        for result in results {
            let ladder = Ladder::of(result.record.settings.mode).filter(|_| result.record.rated);
            let (Some(ladder), [one, two]) = (ladder, &mut result.seats[..]) else { continue };
            if League::of_seat(one).zip(League::of_seat(two)).is_some_and(|(one, two)| one != two) {
                continue;
            }
            let before = [current(tx, ladder, one.person()).await?, current(tx, ladder, two.person()).await?];
            let outcome = match one.standing.outcome.place.cmp(&two.standing.outcome.place) {
                Ordering::Less => Outcomes::WIN,
                Ordering::Equal => Outcomes::DRAW,
                Ordering::Greater => Outcomes::LOSS,
            };
            let after = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new());
            for (seat, before, after) in [(one, before[0], after.0), (two, before[1], after.1)] {
                if let Some(player) = &seat.standing.player {
                    save(tx, ladder, player, after, result.record.id).await?;
                    seat.standing.rating = Some(RatingChange { before: shown(before), after: shown(after) });
                }
            }
        }
        Ok(())
    }
}

/// One who has been erased still counts as a rival, with a newcomer's rating.
async fn current(tx: &mut Transaction, ladder: Ladder, player: Option<Uuid>) -> Result<Glicko2Rating> {
    let Some(player) = player else { return Ok(Glicko2Rating::new()) };
    Ok(tx.rating(player, ladder.mode()).await?.map_or_else(Glicko2Rating::new, aged))
}

/// A rating grows less certain with each week in which its player does not play.
fn aged(RatingRow { rating, deviation, volatility, played_at }: RatingRow) -> Glicko2Rating {
    let idle_weeks = (Utc::now() - played_at).num_weeks();
    (0..idle_weeks).fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating))
}

fn shown(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}

async fn save(tx: &mut Transaction, ladder: Ladder, player: &Player, new: Glicko2Rating, game: Uuid) -> Result<()> {
    let (Glicko2Rating { rating, deviation, volatility }, played_at) = (new, Utc::now());
    tx.save_rating(player.id, ladder.mode(), RatingRow { rating, deviation, volatility, played_at }).await?;
    let key = RankingKey { score: (-shown(new)).into(), achieved_at: played_at, player: player.id };
    tx.offer_entries(vec![(ladder.ranking(League::of(player)), (key, game))], Keep::Latest).await
}
