//! How features take part in a game, though rooms know none of them.

use async_trait::async_trait;
use lianliankan_shared::game::Deal;
use lianliankan_shared::settings::Rules;
use uuid::Uuid;

use crate::store::{self, GameResult, Store, Transaction};

pub(crate) struct Hooks {
    /// Asked in order. If none has a deal, it is left to chance.
    pub(crate) deals: Vec<Box<dyn DealHook>>,
    /// Each sees what those before it have changed.
    pub(crate) results: Vec<Box<dyn ResultHook>>,
}

/// A game that is about to start.
pub(crate) struct NewGame<'a> {
    pub(crate) id: Uuid,
    pub(crate) rules: &'a Rules,
    /// Who sits in the first seat.
    pub(crate) player: Option<Uuid>,
}

#[async_trait]
pub(crate) trait DealHook: Send + Sync {
    /// `None` if the game is not this feature's to deal. After an error it is asked again, about the same game.
    async fn deal(&self, store: &Store, game: &NewGame<'_>) -> store::Result<Option<Deal>>;
}

#[async_trait]
pub(crate) trait ResultHook: Send + Sync {
    /// Runs in the transaction that stores the game, under `Lock::Results`, so what it writes through `tx` counts
    /// exactly once. The game's row is in; its seats' rows follow, with whatever is changed in `result.seats`.
    ///
    /// An error undoes a whole batch of rooms, which is then tried again. So it has no effect but through `tx`, and
    /// fails only if the database does.
    async fn on_result(&self, tx: &mut Transaction, result: &mut GameResult<'_>) -> store::Result<()>;
}
