//! Wakes the sockets and tasks on this node that wait for something to change.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;
use uuid::Uuid;

/// Something that can be waited for. A notification only says that it is time to read it again.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    /// Whether a token is still good.
    Token {
        hash: String,
    },
    /// A player's name and rights.
    Player(Uuid),
    Challenges(Uuid),
    Feed,
    Erasures,
}

#[derive(Clone, Default)]
pub(crate) struct Notifier(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

impl Notifier {
    /// Listen before reading what the topic is about, and no change can be missed. The channel closes when the node
    /// stops.
    pub(crate) fn listen(&self, topic: Topic) -> watch::Receiver<()> {
        self.topics().entry(topic).or_default().subscribe()
    }

    pub(super) fn notify(&self, topic: &Topic) {
        self.topics().get(topic).inspect(|listeners| listeners.send_replace(()));
    }

    /// Forgets the topics that nobody listens to any more, and returns what `pick` finds in the rest.
    pub(super) fn listened_for<T, All: FromIterator<T>>(&self, pick: impl Fn(&Topic) -> Option<T>) -> All {
        let mut topics = self.topics();
        topics.retain(|_, listeners| !listeners.is_closed());
        topics.keys().filter_map(pick).collect()
    }

    pub(super) fn close(&self) {
        self.topics().clear();
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
