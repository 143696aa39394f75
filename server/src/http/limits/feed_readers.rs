//! Counts those who follow the feed. One who stops reading holds the system's buffers until they are found out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Address;
use crate::http::problem::Problem;

const MAX_PER_ADDRESS: usize = 64;
const MAX: usize = 2_000;
const RETRY_AFTER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(in crate::http) struct FeedReaders {
    is_enforced: bool,
    all: Arc<()>,
    by_address: Mutex<HashMap<Address, Arc<()>>>,
}

/// It counts for as long as it is kept.
pub(in crate::http) struct FeedPlace {
    _counts: [Arc<()>; 2],
}

impl FeedReaders {
    pub(super) fn new(is_enforced: bool) -> Self {
        Self { is_enforced, ..Self::default() }
    }

    pub(in crate::http) fn admit(&self, address: Address) -> Result<FeedPlace, Problem> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let own = by_address.entry(address).or_default();
        if self.is_enforced && (readers(own) >= MAX_PER_ADDRESS || readers(&self.all) >= MAX) {
            return Err(Problem::rate_limited("readers of the feed", RETRY_AFTER));
        }
        Ok(FeedPlace { _counts: [own.clone(), self.all.clone()] })
    }

    pub(super) fn prune(&self) {
        self.by_address.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, count| readers(count) > 0);
    }
}

fn readers(count: &Arc<()>) -> usize {
    Arc::strong_count(count) - 1
}
