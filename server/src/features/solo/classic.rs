//! Keeping the boards of a classic run together.

use async_trait::async_trait;

use crate::rooms::ResultHook;
use crate::store::{GameResult, Result, Transaction};

pub(in crate::features) struct ListBoards;

#[async_trait]
impl ResultHook for ListBoards {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        let boards = results.iter().filter_map(|result| Some((result.record.id, result.record.settings.run?)));
        tx.add_run_boards(boards.collect()).await
    }
}
