//! Bounds the memory of the long request bodies that are arriving, or waiting to be worked on.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Address;
use crate::http::problem::Problem;

const BYTES_PER_ADDRESS: usize = 48 << 20;
const BYTES: usize = 192 << 20;
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(in crate::http) struct UploadsUnderWay {
    all: Arc<Semaphore>,
    by_address: Mutex<HashMap<Address, Arc<Semaphore>>>,
}

impl Default for UploadsUnderWay {
    fn default() -> Self {
        Self { all: Arc::new(Semaphore::new(BYTES)), by_address: Mutex::default() }
    }
}

impl UploadsUnderWay {
    /// The bytes count for as long as the permits are kept.
    pub(in crate::http) fn admit(&self, address: Address, bytes: usize) -> Result<Vec<OwnedSemaphorePermit>, Problem> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let own = by_address.entry(address).or_insert_with(|| Arc::new(Semaphore::new(BYTES_PER_ADDRESS)));
        let permits = [&*own, &self.all].map(|limit| limit.clone().try_acquire_many_owned(bytes as u32).ok());
        permits.into_iter().collect::<Option<_>>().ok_or_else(|| Problem::rate_limited("uploads at once", RETRY_AFTER))
    }

    pub(super) fn prune(&self) {
        self.by_address.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, own| Arc::strong_count(own) > 1);
    }
}
