//! Counts open connections, in all and by address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Context, ensure};

use super::Address;
use crate::base::metrics::Counted;
use crate::http::problem::{Problem, ProblemCode};

const DEFAULT_MAX: u64 = 50_000;
/// How many connections over a limit are being told so at one time. Any more are just closed.
pub(in crate::http) const MAX_REFUSING: usize = 64;
/// Open files that are kept for refusals, the database, the cluster and metrics.
const SPARE_FILES: u64 = MAX_REFUSING as u64 + 64;
const FEWEST_EXTRAS: u32 = 64;
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Connections {
    max: u64,
    max_per_address: Option<u32>,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    total: u64,
    counts: HashMap<Place, u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    address: Address,
    /// Beyond its address's limit. It is good for nothing but returning to a seat, which only its request can tell.
    is_extra: bool,
}

/// One connection's place, given back when it is dropped.
pub(in crate::http) struct Slot {
    connections: Arc<Connections>,
    place: OnceLock<Place>,
    _counted: Counted,
}

impl Connections {
    pub(super) fn new(asked: Option<NonZeroU32>, max_per_address: Option<u32>) -> anyhow::Result<Arc<Self>> {
        let wanted = asked.map_or(DEFAULT_MAX, |asked| asked.get().into());
        let needed = wanted + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(needed).context("cannot raise the open-files limit")?;
        let max = wanted.min(files.saturating_sub(SPARE_FILES));
        ensure!(
            max == wanted || (asked.is_none() && max > 0),
            "{wanted} connections need {needed} open files, but the hard limit is {files}; \
             raise it (ulimit -Hn, or LimitNOFILE under systemd) or lower --max-connections"
        );
        tracing::info!(max, "connections are limited");
        Ok(Arc::new(Self { max, max_per_address, open: Mutex::default() }))
    }

    pub(super) fn admit(self: &Arc<Self>, address: Option<Address>) -> Result<Slot, Problem> {
        let mut open = self.open();
        if open.total >= self.max {
            return Err(Problem::new(ProblemCode::Unavailable, "the server is full; try again shortly"));
        }
        open.total += 1;
        drop(open);
        let slot = Slot { connections: self.clone(), place: OnceLock::new(), _counted: Counted::connection() };
        address.map_or(Ok(()), |address| slot.charge_to(address))?;
        Ok(slot)
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Slot {
    /// Counts the connection against `address`, unless it already counts against one.
    pub(in crate::http) fn charge_to(&self, address: Address) -> Result<(), Problem> {
        let (Some(max), None) = (self.connections.max_per_address, self.place.get()) else { return Ok(()) };
        let mut open = self.connections.open();
        let places =
            [(false, max), (true, max.max(FEWEST_EXTRAS))].map(|(is_extra, max)| (Place { address, is_extra }, max));
        let is_free = |(place, max): &(Place, u32)| open.counts.get(place).is_none_or(|count| count < max);
        let (place, _) = places.into_iter().find(is_free).ok_or_else(too_many)?;
        *open.counts.entry(place).or_default() += u32::from(self.place.set(place).is_ok());
        Ok(())
    }

    pub(in crate::http) fn check_is_within_limit(&self) -> Result<(), Problem> {
        if self.place.get().is_some_and(|place| place.is_extra) { Err(too_many()) } else { Ok(()) }
    }
}

fn too_many() -> Problem {
    Problem::rate_limited("connections from this address", RETRY_AFTER)
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut open = self.connections.open();
        open.total -= 1;
        if let Some(Entry::Occupied(mut count)) = self.place.get().map(|&place| open.counts.entry(place)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
