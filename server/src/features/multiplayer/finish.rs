//! Which of two players has won.

use std::cmp::Ordering;

use lianliankan_shared::Ms;
use lianliankan_shared::game::Finish;

/// For the first of two runs on one deal. A run with no time was not cleared.
pub(super) fn finish_of_runs([own, theirs]: [Option<Ms>; 2]) -> Finish {
    lower_wins(own.unwrap_or(Ms::MAX), theirs.unwrap_or(Ms::MAX))
}

pub(super) fn lower_wins<T: Ord>(own: T, theirs: T) -> Finish {
    match own.cmp(&theirs) {
        Ordering::Less => Finish::Won,
        Ordering::Equal => Finish::Drawn,
        Ordering::Greater => Finish::Lost,
    }
}
