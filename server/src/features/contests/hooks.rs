//! A contest's part in its games: the deal of a round or of a pupil's board, and the result.

use async_trait::async_trait;
use lianliankan_shared::contest::{Report, unix_ms};
use lianliankan_shared::game::Deal;
use lianliankan_shared::set::Deck;
use lianliankan_shared::settings::ContestRound;
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use sha2::{Digest, Sha256};

use super::unix_now;
use crate::base::{Recent, random_secret};
use crate::features::sets;
use crate::rooms::costs::deal_pool;
use crate::rooms::{DealHook, NewGame, ResultHook};
use crate::store::{GameResult, Result, Store, Transaction};

/// More rounds than ever start in the same moment on one node.
const REMEMBERED_DEALS: usize = 64;

/// All the rooms of a round ask at once, and the first deals for the rest.
static DEALS: Recent<ContestRound, Deal, REMEMBERED_DEALS> = Recent::new();

/// A round's deal is drawn from a secret, so it is the same on every node and after any restart.
pub(in crate::features) struct DealForTheRound;

#[async_trait]
impl DealHook for DealForTheRound {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let settings = &game.rules.settings;
        let Some(round) = settings.contest.filter(|_| settings.mode.is_solo() && !settings.is_homework()) else {
            return Ok(None);
        };
        let deal_once = async || -> Result<_> {
            let secret = store.secret("contests", random_secret()).await?;
            let restarts = round.restarts.map(|restarts| format!("/{restarts}")).unwrap_or_default();
            let seed = Sha256::digest(format!("{secret}/{}/{}{restarts}", round.id, round.round)).into();
            let set = sets::faces_for(store, settings, 0, &game.cost_account).await?;
            let deal = || game.rules.deal(&set.faces, &mut ChaCha20Rng::from_seed(seed));
            let board = game.cost_account.work(deal_pool(settings), deal).await;
            Ok(Deal { game_id: game.id, board, known: false, set })
        };
        let deal = DEALS.cell(round).get_or_try_init(deal_once).await?.clone();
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
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        let (mut homework, mut reports) = (Vec::new(), Vec::new());
        for GameResult { record, finished_at, .. } in results.iter().map(|result| &**result) {
            let Some(round) = record.settings.contest else { continue };
            if record.settings.is_homework() {
                homework.push((round.id, record.id));
            }
            reports.extend(Report::all_of(record, unix_ms(*finished_at)).into_iter().map(|report| (round.id, report)));
        }
        tx.add_homework_games(&homework).await?;
        tx.add_reports(&reports).await
    }
}
