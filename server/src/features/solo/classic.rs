//! Keeping the boards of a classic run together.

use async_trait::async_trait;

use crate::rooms::ResultHook;
use crate::store::{GameResult, Result, Transaction};

pub(in crate::features) struct ListBoards;

#[async_trait]
impl ResultHook for ListBoards {
    async fn on_result(&self, tx: &mut Transaction, result: &mut GameResult<'_>) -> Result<()> {
        let Some(run) = result.record.settings.run else { return Ok(()) };
        tx.add_run_board(result.record.id, run).await
    }
}
