//! The daily board: one deal for everyone, a secret until it is played, and one ranked attempt each.

use std::collections::BTreeSet;

use async_trait::async_trait;
use chrono::NaiveDate;
use lianliankan_shared::game::Deal;
use lianliankan_shared::settings::Settings;
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::base::{random_secret, today};
use crate::features::rankings::time_zones::ZoneHistory;
use crate::rooms::{DealHook, NewGame};
use crate::store::{QUERY_TIMEOUT, Result, Store, with_timeout};

/// Ten years of days.
const MAX_STREAK: i64 = 3_653;

pub(in crate::features) struct DealForTheDay;

#[async_trait]
impl DealHook for DealForTheDay {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let Some((date, player)) = day_dealt(&game.rules.settings).zip(game.player) else { return Ok(None) };
        let board = game.rules.dealer.deal(&mut ChaCha20Rng::from_seed(seed(store, date).await?));
        // Once its day is over, a deal is open to everyone. The attempt is stored before the board is shown.
        // A change of time zone can leave a room with a day that is yet to come.
        let is_first_look = date >= today() && store.claim_daily_attempt(player, date, game.id).await?;
        Ok(Some(Deal::new(game.id, board, !is_first_look)))
    }

    async fn would_be_known(&self, store: &Store, settings: &Settings, player: Uuid) -> Result<bool> {
        let Some(date) = day_dealt(settings) else { return Ok(false) };
        Ok(date < today() || store.daily_attempt(player, date).await?.is_some())
    }

    async fn take_back(&self, store: &Store, game: &NewGame) -> Result<()> {
        let Some((_, player)) = day_dealt(&game.rules.settings).zip(game.player) else { return Ok(()) };
        store.release_daily_attempt(player, game.id).await
    }
}

/// A daily game that is played again has a date too, but takes its board from that game.
fn day_dealt(settings: &Settings) -> Option<NaiveDate> {
    settings.date.filter(|_| settings.deal_of.is_none())
}

/// Today's deal is shown only to a game's own players, and to those who have had their attempt.
pub(crate) async fn may_see(
    store: &Store,
    settings: &Settings,
    viewer: Option<Uuid>,
    plays: impl Fn(Uuid) -> bool,
) -> Result<bool> {
    let Some(date) = settings.date.filter(|&date| date >= today()) else { return Ok(true) };
    let Some(viewer) = viewer else { return Ok(false) };
    Ok(plays(viewer) || with_timeout(QUERY_TIMEOUT, store.daily_attempt(viewer, date)).await?.is_some())
}

/// On how many days in a row the player has made an attempt. Today can still be played, so it breaks nothing, and nor
/// does a day that a change of time zone cut short.
pub(crate) async fn streak(store: &Store, player: Uuid, today: NaiveDate) -> Result<usize> {
    let attempts = store.daily_attempt_dates(player, MAX_STREAK).await?;
    let (attempts, zones) = (BTreeSet::from_iter(attempts), ZoneHistory::read(store).await?);
    let days_back = std::iter::successors(attempts.last().copied().max(Some(today)), NaiveDate::pred_opt);
    let unbroken = days_back.take_while(|&day| attempts.contains(&day) || day >= today || zones.disturbed(day));
    Ok(unbroken.filter(|day| attempts.contains(day)).count())
}

/// What the day's deal is drawn from: the date, and a secret that is made when first needed.
async fn seed(store: &Store, date: NaiveDate) -> Result<[u8; 32]> {
    let secret = store.secret("daily", random_secret()).await?;
    Ok(Sha256::digest(format!("{secret}/{date}")).into())
}

#[cfg(test)]
mod tests {
    use lianliankan_shared::settings::{Mode, Rules, SettingsRequest};

    use super::*;

    /// Everyone must get the same daily board, even across an upgrade. If the dealer has to change, keep the old one
    /// for the dates before the release.
    #[test]
    fn a_seed_deals_the_same_daily_board_in_every_version() {
        let rules = Rules::new(SettingsRequest::new(Mode::Daily).resolve(None).unwrap()).unwrap();
        let board = rules.dealer.deal(&mut ChaCha20Rng::from_seed([7; 32]));
        let faces: String = board.tiles().filter_map(|tile| char::from_digit(tile.face.0.into(), 36)).collect();
        assert_eq!(faces, "b05b9h57063jfhacb9153fb2161790c9eaj54hec6gkf4j4ghc6gadikdaejdekf182ik08g384327i8id72");
    }
}
