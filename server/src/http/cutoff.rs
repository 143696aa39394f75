//! When a connection is cut off. Nothing else would be rid of a client that does not read its response.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

/// Every request carries its connection's, so that a response that never ends can move it as it goes.
#[derive(Clone)]
pub(super) struct Cutoff {
    usual: Duration,
    instant: watch::Sender<Instant>,
}

impl Cutoff {
    pub(super) fn after(usual: Duration) -> Self {
        Self { usual, instant: watch::Sender::new(Instant::now() + usual) }
    }

    pub(super) fn set(&self, from_now: Duration) {
        self.instant.send_replace(Instant::now() + from_now);
    }

    /// As for a new connection.
    pub(super) fn reset(&self) {
        self.set(self.usual);
    }

    pub(super) async fn reached(&self) {
        let mut changes = self.instant.subscribe();
        loop {
            let instant = *changes.borrow_and_update();
            if timeout_at(instant, changes.changed()).await.is_err() {
                return;
            }
        }
    }
}
