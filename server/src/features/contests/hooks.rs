//! A contest's part in its games: the deal of a round or of a pupil's board, and the result.

use std::collections::VecDeque;

use async_trait::async_trait;
use lianliankan_shared::contest::{Report, unix_ms};
use lianliankan_shared::game::Deal;
use lianliankan_shared::set::Deck;
use lianliankan_shared::settings::ContestRound;
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use super::unix_now;
use crate::base::{CostAccount, ThreadPool, random_secret};
use crate::features::sets;
use crate::rooms::{DealHook, NewGame, ResultHook};
use crate::store::{GameResult, Result, Store, Transaction};

/// More rounds than ever start in the same moment on one node.
const REMEMBERED_DEALS: usize = 16;

/// A round's deal is drawn from a secret, so it is the same on every node and after any restart.
#[derive(Default)]
pub(in crate::features) struct DealForTheRound {
    /// All the rooms of a round ask at once, and the first deals for the rest.
    recent: Mutex<VecDeque<(ContestRound, Deal)>>,
}

#[async_trait]
impl DealHook for DealForTheRound {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let settings = &game.rules.settings;
        let Some(round) = settings.contest.filter(|_| settings.mode.is_solo() && !settings.is_homework()) else {
            return Ok(None);
        };
        let mut recent = self.recent.lock().await;
        let deal = match recent.iter().find(|(dealt, _)| *dealt == round) {
            Some((_, deal)) => deal.clone(),
            None => {
                let secret = store.secret("contests", random_secret()).await?;
                let restarts = round.restarts.map(|restarts| format!("/{restarts}")).unwrap_or_default();
                let seed = Sha256::digest(format!("{secret}/{}/{}{restarts}", round.id, round.round)).into();
                // A whole hall is waiting, so it does not queue behind one player's work.
                let set = sets::faces_for(store, settings, 0, &CostAccount::NOBODY).await?;
                let deal = || game.rules.deal(&set.faces, &mut ChaCha20Rng::from_seed(seed));
                let board = CostAccount::NOBODY.work(ThreadPool::Game, deal).await;
                let deal = Deal { game_id: game.id, board, known: false, set };
                recent.push_front((round, deal.clone()));
                recent.truncate(REMEMBERED_DEALS);
                deal
            }
        };
        Ok(Some(Deal { game_id: game.id, ..deal }))
    }
}

/// The pairs that a pupil has yet to learn. A practice board is dealt as any other game with the set is.
pub(in crate::features) struct DealForThePupil;

#[async_trait]
impl DealHook for DealForThePupil {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let settings = &game.rules.settings;
        let Some((round, pupil)) = settings.contest.zip(game.player).filter(|_| settings.is_homework()) else {
            return Ok(None);
        };
        let mut tx = store.begin_read().await?;
        let found = tx.contest_state(round.id).await?.zip(tx.entrant(round.id, pupil).await?);
        drop(tx);
        let Some((_, entrant)) = found.filter(|(state, entrant)| state.counts_board(&entrant.study, unix_now())) else {
            return Ok(None);
        };
        let choose = |deck: &Deck| entrant.study.next_board(deck, settings.face_count(), &mut rand::rng());
        let set = sets::choose_faces(store, settings, &game.cost_account, choose).await?;
        Ok(Some(sets::deal_at_random(game, set).await))
    }
}

pub(in crate::features) struct ReportToContest;

#[async_trait]
impl ResultHook for ReportToContest {
    async fn on_result(&self, tx: &mut Transaction, result: &mut GameResult<'_>) -> Result<()> {
        let Some(round) = result.record.settings.contest else { return Ok(()) };
        if result.record.settings.is_homework() {
            tx.add_homework_game(round.id, result.record.id).await?;
        }
        tx.add_reports(round.id, &Report::all_of(result.record, unix_ms(result.finished_at))).await
    }
}
