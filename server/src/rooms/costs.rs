//! What a room's steps cost: which thread pool each runs in, and which ones need an allowance.

use std::time::Duration;

use lianliankan_shared::SeatNo;
use lianliankan_shared::room::Room;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Command;

use crate::base::ThreadPool;

/// The cells of the `large` board, and of the largest level.
const ORDINARY_CELLS: usize = 16 * 9;
/// More than a `large` duel's. It takes a millisecond to read, and less to pack.
pub(crate) const ORDINARY_JOURNAL_BYTES: usize = 50_000;
const BYTES_A_ROOM: usize = 16_000;
const BYTES_A_CELL: usize = 130;
const JSON_BYTES_A_CELL: usize = 35;
/// A game's rows and their indexes, for each seat.
const ROW_BYTES_A_SEAT: usize = 1_000;

pub(super) fn is_outsize(settings: &Settings) -> bool {
    cells(settings) > ORDINARY_CELLS
}

fn cells(settings: &Settings) -> usize {
    let board = settings.layout.as_ref().map(|layout| layout.board());
    board.map_or(ORDINARY_CELLS, |board| board.width() as usize * board.height() as usize)
}

fn cells_of_all_boards(settings: &Settings) -> usize {
    cells(settings) * if settings.mode.traits().own_boards { settings.seats.into() } else { 1 }
}

/// For a hint, or any other search on a board of these settings.
pub(super) fn search_pool(settings: &Settings) -> ThreadPool {
    if is_outsize(settings) { ThreadPool::Heavy } else { ThreadPool::Game }
}

/// Even a small layout can take a long search, if its walls are in the way.
pub(crate) fn deal_pool(settings: &Settings) -> ThreadPool {
    if settings.may_have_obstacles() { search_pool(settings) } else { ThreadPool::AsyncWorkers }
}

/// For reading a game back, or packing it.
pub(super) fn journal_pool(settings: &Settings, bytes: usize) -> ThreadPool {
    if bytes > ORDINARY_JOURNAL_BYTES { ThreadPool::Heavy } else { deal_pool(settings) }
}

/// Time on the async workers.
pub(super) fn snapshot_cost(bytes: usize) -> Duration {
    Duration::from_nanos(5) * bytes as u32
}

/// `None` if it is done in microseconds.
pub(super) fn command_pool(room: &Room, seat: Option<SeatNo>, command: &Command) -> Option<ThreadPool> {
    let (settings, seat) = (&room.state().settings, Some(seat?));
    match command {
        Command::Configure { settings } if settings.layout.is_some() => Some(ThreadPool::Heavy),
        Command::Link { .. } | Command::Undo | Command::Resume if is_outsize(settings) => Some(ThreadPool::Game),
        Command::Shuffle => Some(deal_pool(settings)),
        _ => room.may_search(seat, command).then(|| search_pool(settings)),
    }
}

/// Whether the command is refused while its sender is overdrawn. A game can still be finished without these.
pub(super) fn needs_allowance(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Hint | Shuffle | Undo | Check | Rewind | UseItem { .. } | Pause | Configure { .. } | Ready | Rematch | Start
    )
}

/// The most memory that an awake room takes, as measured by `bench/run contests`.
pub(crate) fn room_bytes(settings: &Settings) -> usize {
    BYTES_A_ROOM + cells_of_all_boards(settings) * BYTES_A_CELL
}

/// The least that a game stores. It is charged at the countdown, so that nobody can start many games on credit.
pub(super) fn deposit_bytes(settings: &Settings) -> usize {
    cells_of_all_boards(settings) * JSON_BYTES_A_CELL + usize::from(settings.seats) * ROW_BYTES_A_SEAT
}

#[cfg(test)]
mod tests {
    use lianliankan_shared::room::{RoomPolicy, Timing};
    use lianliankan_shared::settings::{Mode, Rules, SettingsRequest};

    use super::*;

    #[test]
    fn every_search_leaves_the_async_workers_and_an_outsize_one_leaves_the_pool_of_ordinary_games() {
        let outsize = vec!["?".repeat(20); 10].join("\n");
        for (layout, pool) in [(None, ThreadPool::Game), (Some(outsize), ThreadPool::Heavy)] {
            let settings = SettingsRequest { layout, ..SettingsRequest::new(Mode::Casual) }.resolve(None).unwrap();
            let rules = Rules::new(settings).unwrap().into();
            let room = Room::new(rules, Timing::default(), RoomPolicy::OPEN, Vec::new(), 0);
            for search in [Command::Hint, Command::Check, Command::Rewind] {
                assert_eq!(command_pool(&room, Some(0), &search), Some(pool), "{search:?}");
            }
            assert_eq!(command_pool(&room, Some(0), &Command::Ping), None);
        }
    }

    #[test]
    fn a_classic_board_that_is_played_again_is_not_shuffled_on_the_async_workers() {
        let classic = SettingsRequest::new(Mode::Classic).resolve(None).unwrap();
        let again = SettingsRequest { deal_of: Some(uuid::Uuid::nil()), ..SettingsRequest::new(Mode::Casual) };
        assert_eq!(deal_pool(&again.resolve(Some(&classic)).unwrap()), ThreadPool::Game);
    }
}
