//! Passes the database's signals to the sockets on this node that listen for them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use crate::rooms::Node;
use crate::store::{QUERY_TIMEOUT, Signal, Store, with_timeout};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<Mutex<HashMap<Signal, watch::Sender<()>>>>);

impl Signals {
    pub(crate) fn start(node: &Node) -> Self {
        let signals = Self::default();
        node.spawn_until_stopped(signals.clone().follow(node.store.clone()));
        signals
    }

    /// Listen before reading what the signal is about, and no change can be missed. One may be told twice. The
    /// channel closes when the node stops.
    pub(crate) fn listen(&self, signal: Signal) -> watch::Receiver<()> {
        self.listeners().entry(signal).or_default().subscribe()
    }

    /// Forgets the signals that nobody listens for any more, and returns what `pick` finds in the rest.
    pub(super) fn listened_for<T, All: FromIterator<T>>(&self, pick: impl Fn(&Signal) -> Option<T>) -> All {
        let mut listeners = self.listeners();
        listeners.retain(|_, listener| !listener.is_closed());
        listeners.keys().filter_map(pick).collect()
    }

    async fn follow(self, store: Store) {
        let (_closing, mut last) = (CloseOnDrop(self.clone()), 0);
        loop {
            tokio::time::sleep(POLL_INTERVAL).await;
            let Ok((signals, number)) = with_timeout(QUERY_TIMEOUT, store.signals_after(last)).await else { continue };
            last = number;
            let listeners = self.listeners();
            signals.iter().filter_map(|signal| listeners.get(signal)).for_each(|listener| listener.send_replace(()));
        }
    }

    fn listeners(&self) -> MutexGuard<'_, HashMap<Signal, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct CloseOnDrop(Signals);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        self.0.listeners().clear();
    }
}
