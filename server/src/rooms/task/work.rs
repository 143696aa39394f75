//! Long steps run in the pool, and the room waits for them.

use super::RoomTask;
use crate::base::{Lane, Payer};

impl RoomTask {
    /// Takes a step, in `lane` if it has one, and publishes what comes of it.
    pub(super) async fn work<T: Send>(&mut self, lane: Option<Lane>, step: impl FnOnce(&mut Self) -> T + Send) -> T {
        let step = |task: &mut Self| {
            let outcome = step(task);
            task.publish();
            outcome
        };
        match lane {
            None => step(self),
            // Boxed, so that the room does not carry the space for waiting all its life.
            Some(lane) => Box::pin(self.work_in_pool(lane, step)).await,
        }
    }

    async fn work_in_pool<T: Send>(&mut self, lane: Lane, step: impl FnOnce(&mut Self) -> T + Send) -> T {
        let (turn, payer) = (self.host().turn().await, self.payer.clone());
        turn.run_for(&payer, lane, || step(self)).await
    }

    /// In whose turn the room works. Were it the sender's, a guest with a long queue could hold up a stranger's room.
    pub(super) fn host(&self) -> Payer {
        match self.room.state().host {
            Some(host) => self.listeners.in_seat(host).map_or(&self.payer, |host| &host.payer).clone(),
            None => Payer::NOBODY,
        }
    }
}
