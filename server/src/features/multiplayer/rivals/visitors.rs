//! Who is here now: whoever listens for their challenges. Each node keeps its own in the database, for all to read.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use chrono::Utc;
use tokio::time::Instant;
use uuid::Uuid;

use crate::features::notifier::{Notifier, Topic};
use crate::rooms::Node;
use crate::store::{QUERY_TIMEOUT, Result, Store, with_timeout};

const WRITE_INTERVAL: Duration = Duration::from_secs(1);
const RENEW_INTERVAL: Duration = Duration::from_secs(30);
/// How long the visitors of a node that has died still seem to be here.
const BELIEVED_FOR: Duration = Duration::from_secs(75);

pub(super) async fn among(store: &Store, viewer: Uuid, players: &[Uuid]) -> Result<HashSet<Uuid>> {
    store.visitors_seen_by(viewer, players.iter().copied(), Utc::now() - BELIEVED_FOR).await
}

/// How many are here, and up to `limit` of them. It is for admins, so nobody is left out.
pub(crate) async fn all(store: &Store, limit: i64) -> Result<(i64, Vec<Uuid>)> {
    store.all_visitors(Utc::now() - BELIEVED_FOR, limit).await
}

/// However often people come and go, it takes one commit a second.
pub(crate) async fn keep_stored(node: Arc<Node>, notifier: Notifier) {
    let (mut stored, mut renewed_at) = (HashSet::new(), Instant::now());
    loop {
        tokio::time::sleep(WRITE_INTERVAL).await;
        let here: HashSet<Uuid> = notifier.listened_for(|topic| match topic {
            Topic::Challenges(player) => Some(*player),
            _ => None,
        });
        let renews = !here.is_empty() && renewed_at.elapsed() > RENEW_INTERVAL;
        if (renews || here != stored) && with_timeout(QUERY_TIMEOUT, write(&node, &stored, &here, renews)).await.is_ok()
        {
            (stored, renewed_at) = (here, if renews { Instant::now() } else { renewed_at });
        }
    }
}

async fn write(node: &Node, stored: &HashSet<Uuid>, here: &HashSet<Uuid>, renews: bool) -> Result<()> {
    let mut tx = node.store.begin_write().await?;
    tx.remove_visitors(node.id, stored.difference(here)).await?;
    tx.add_visitors(node.id, here.difference(stored)).await?;
    if renews {
        tx.renew_visitors(node.id).await?;
    }
    tx.commit().await
}
