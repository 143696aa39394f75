//! Every request and socket has its token looked up. Tokens that wait together share one query, so a hall at the door
//! costs few round trips. Nothing is cached, so a token stops working as soon as that is committed.

use std::io;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use crate::rooms::Node;
use crate::store::{Error, QUERY_TIMEOUT, Result, Store, TokenRow, with_timeout};

/// The most lookups in the queue, and in one query. Further callers wait for space.
const MAX_WAITING: usize = 512;
/// If a query takes longer, the next starts beside it, so that one silent connection does not hold everyone up.
const PATIENCE: Duration = Duration::from_millis(250);

struct Lookup {
    token_hash: String,
    answer: oneshot::Sender<Result<Option<TokenRow>>>,
}

#[derive(Clone)]
pub(super) struct Lookups(mpsc::Sender<Lookup>);

impl Lookups {
    pub(super) fn start(node: &Node) -> Self {
        let (sender, inbox) = mpsc::channel(MAX_WAITING);
        // It outlives the rooms, for the requests that are under way at a stop.
        tokio::spawn(serve(node.store.clone(), inbox));
        Self(sender)
    }

    pub(super) async fn find(&self, token_hash: String) -> Result<Option<TokenRow>> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send(Lookup { token_hash, answer }).await;
        answered.await.unwrap_or(Err(Error::PoolClosed))
    }
}

async fn serve(store: Store, mut inbox: mpsc::Receiver<Lookup>) {
    let mut waiting = Vec::new();
    while inbox.recv_many(&mut waiting, MAX_WAITING).await > 0 {
        let _ = timeout(PATIENCE, tokio::spawn(answer_all(store.clone(), std::mem::take(&mut waiting)))).await;
    }
}

async fn answer_all(store: Store, lookups: Vec<Lookup>) {
    let hashes: Vec<_> = lookups.iter().map(|lookup| lookup.token_hash.clone()).collect();
    let found = with_timeout(QUERY_TIMEOUT, store.tokens(hashes.into_iter())).await;
    for Lookup { token_hash, answer } in lookups {
        let _ = answer.send(match &found {
            Ok(rows) => Ok(rows.get(&token_hash).cloned()),
            Err(error) => Err(Error::Io(io::Error::other(error.to_string()))),
        });
    }
}
