//! Which rooms' writes go into which transaction.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use tokio::time::Instant;

use super::Unsaved;
use crate::store::{AfterWrite, Ownership};

/// Several times what a busy node writes at once. It takes a few hundredths of a second.
const FULL_BATCH_BYTES: usize = 2 << 20;
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
/// So that many failing rooms do not hold up the rest either.
const RETRIES_A_ROUND: usize = 8;

#[derive(Default)]
pub(super) struct Backlog {
    unsaved: BTreeMap<Ownership, Unsaved>,
    /// Rooms whose writes have failed while the database was well. Each is tried alone, until it succeeds.
    isolated: BTreeMap<Ownership, Retry>,
    running_clocks: HashSet<Ownership>,
}

struct Retry {
    failures: u32,
    at: Instant,
}

impl Backlog {
    /// While any room's clock is running, even an empty batch is committed, to record the time.
    pub(super) fn needs_commit(&self) -> bool {
        !self.unsaved.is_empty() || !self.running_clocks.is_empty()
    }

    /// Of the rooms that are not isolated.
    pub(super) fn oldest_write(&self) -> Option<Instant> {
        self.ordinary().map(|(_, unsaved)| unsaved.since).min()
    }

    pub(super) fn isolated_rooms(&self) -> usize {
        self.isolated.len()
    }

    pub(super) fn add(&mut self, unsaved: Unsaved) {
        let (ownership, write) = (unsaved.room.ownership, &unsaved.write);
        match &write.header {
            Some(header) if header.keep_for.is_none() && write.then == AfterWrite::StayAwake => {
                self.running_clocks.insert(ownership);
            }
            None if write.then == AfterWrite::StayAwake => {}
            _ => drop(self.running_clocks.remove(&ownership)),
        }
        unsaved.add_to(&mut self.unsaved);
    }

    /// The smallest writes first, so that an ordinary game waits for at most one that is not.
    pub(super) fn take_batch(&mut self) -> Vec<Unsaved> {
        let mut rooms: Vec<_> = self.ordinary().map(|(&room, unsaved)| (unsaved.write.bytes(), room)).collect();
        rooms.sort_unstable();
        let mut total = 0;
        let fits = |&(bytes, _): &(usize, _)| {
            total += bytes;
            total - bytes < FULL_BATCH_BYTES
        };
        let chosen: HashSet<_> = rooms.into_iter().take_while(fits).map(|(_, room)| room).collect();
        self.unsaved.extract_if(.., |room, _| chosen.contains(room)).map(|(_, unsaved)| unsaved).collect()
    }

    pub(super) fn take_due_retries(&mut self) -> Vec<Unsaved> {
        let due = self.isolated.iter().filter(|(_, retry)| retry.at <= Instant::now());
        due.filter_map(|(room, _)| self.unsaved.remove(room)).take(RETRIES_A_ROUND).collect()
    }

    /// Takes back a write that has failed by itself. Returns how often it has.
    pub(super) fn isolate(&mut self, unsaved: Unsaved) -> u32 {
        let failures = self.isolated.get(&unsaved.room.ownership).map_or(0, |retry| retry.failures);
        let wait = FIRST_RETRY.saturating_mul(2_u32.saturating_pow(failures)).min(LONGEST_RETRY);
        self.isolated.insert(unsaved.room.ownership, Retry { failures: failures + 1, at: Instant::now() + wait });
        unsaved.add_to(&mut self.unsaved);
        failures + 1
    }

    pub(super) fn note_saved(&mut self, room: Ownership) {
        self.isolated.remove(&room);
    }

    fn ordinary(&self) -> impl Iterator<Item = (&Ownership, &Unsaved)> {
        self.unsaved.iter().filter(|(room, _)| !self.isolated.contains_key(room))
    }
}
