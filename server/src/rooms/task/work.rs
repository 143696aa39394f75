//! Long steps run in a thread pool, and the room waits for them.

use super::RoomTask;
use crate::base::{CostAccount, ThreadPool};

impl RoomTask {
    /// Takes a step, in `pool` if one is given, and publishes its events.
    pub(super) async fn work<T: Send>(
        &mut self,
        pool: Option<ThreadPool>,
        step: impl FnOnce(&mut Self) -> T + Send,
    ) -> T {
        let step = |task: &mut Self| {
            let outcome = step(task);
            task.publish();
            outcome
        };
        match pool {
            None => step(self),
            // Boxed, so that the room does not carry the space for waiting all its life.
            Some(pool) => Box::pin(self.work_in_pool(pool, step)).await,
        }
    }

    async fn work_in_pool<T: Send>(&mut self, pool: ThreadPool, step: impl FnOnce(&mut Self) -> T + Send) -> T {
        let (permit, cost_account) = (self.host().work_permit().await, self.cost_account.clone());
        permit.run_for(&cost_account, pool, || step(self)).await
    }

    /// The account whose work permit the room uses. With the sender's permit, a guest who has many jobs waiting
    /// elsewhere could stall another player's room.
    pub(super) fn host(&self) -> CostAccount {
        match self.room.state().host {
            Some(host) => self.listeners.in_seat(host).map_or(&self.cost_account, |host| &host.cost_account).clone(),
            None => self.contest_account.as_ref().unwrap_or(&self.cost_account).clone(),
        }
    }
}
