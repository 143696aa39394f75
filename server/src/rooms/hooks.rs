//! How features take part in a game, though rooms know none of them.

use std::sync::Arc;

use async_trait::async_trait;
use lianliankan_shared::game::Deal;
use lianliankan_shared::set::SetVersion;
use lianliankan_shared::settings::{Rules, Settings};
use uuid::Uuid;

use crate::base::CostAccount;
use crate::store::{self, GameResult, Store, Transaction};

pub(crate) struct Hooks {
    /// Asked in order. If none has a deal, it is left to chance.
    pub(crate) deals: Vec<Box<dyn DealHook>>,
    pub(crate) sets: Box<dyn SetHook>,
    /// Each sees what those before it have changed.
    pub(crate) results: Vec<Box<dyn ResultHook>>,
}

/// A game that is about to start.
#[derive(Clone)]
pub(crate) struct NewGame {
    pub(crate) id: Uuid,
    pub(crate) rules: Arc<Rules>,
    /// Who sits in the first seat.
    pub(crate) player: Option<Uuid>,
    /// In its room, before this one.
    pub(crate) games_finished: u32,
    /// For whatever dealing takes in the pool.
    pub(crate) cost_account: CostAccount,
}

#[async_trait]
pub(crate) trait DealHook: Send + Sync {
    /// `None` if the game is not this feature's to deal. After an error it is asked again, about the same game.
    async fn deal(&self, store: &Store, game: &NewGame) -> store::Result<Option<Deal>>;

    /// Whether a deal made now would be one that `player` could have seen. It changes nothing.
    async fn would_be_known(&self, _store: &Store, _settings: &Settings, _player: Uuid) -> store::Result<bool> {
        Ok(false)
    }

    /// Undoes whatever dealing may have cost the player, since the board was never shown.
    async fn take_back(&self, _store: &Store, _game: &NewGame) -> store::Result<()> {
        Ok(())
    }
}

#[async_trait]
pub(crate) trait SetHook: Send + Sync {
    /// For a host who changes the room's settings. `None` if there is no such set.
    async fn version_to_play(&self, store: &Store, set: Uuid) -> store::Result<Option<SetVersion>>;
}

#[async_trait]
pub(crate) trait ResultHook: Send + Sync {
    /// Runs in the transaction that stores the games, so what it writes through `tx` counts exactly once. The games'
    /// players are locked; anything else that it reads and then writes, it has to lock itself. Each game's row is in;
    /// its seats' rows follow, with whatever is changed in its `seats`.
    ///
    /// A query for each game costs a round trip for each game, so common games should share their queries.
    ///
    /// An error undoes a whole batch of rooms, which is then tried again. So it has no effect but through `tx`, and
    /// fails only if the database does.
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> store::Result<()>;
}
