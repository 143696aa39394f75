//! A few values that many tasks ask for at once, so that the first task makes each value for the rest.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::OnceCell;

/// It keeps the cells of the `CAPACITY` keys that were used last.
pub(crate) struct Recent<K, V, const CAPACITY: usize>(Mutex<VecDeque<(K, Arc<OnceCell<V>>)>>);

impl<K: PartialEq, V, const CAPACITY: usize> Recent<K, V, CAPACITY> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    pub(crate) fn cell(&self, key: K) -> Arc<OnceCell<V>> {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = cells.iter().position(|(other, _)| *other == key).and_then(|index| cells.remove(index));
        let cell = known.map(|(_, cell)| cell).unwrap_or_default();
        cells.push_front((key, cell.clone()));
        cells.truncate(CAPACITY);
        cell
    }
}
