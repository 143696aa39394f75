//! Which of a room's steps are too long for the async workers, and which can be repeated without end.

use std::time::Duration;

use lianliankan_shared::SeatNo;
use lianliankan_shared::room::Room;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Command;

use crate::base::Lane;

/// Those of the `large` board, and of the largest level.
const ORDINARY_CELLS: usize = 16 * 9;
/// More than a `large` duel's. It takes a millisecond to read, and less to pack.
pub(crate) const ORDINARY_JOURNAL_BYTES: usize = 50_000;
const JSON_BYTES_A_CELL: usize = 35;
/// A game's rows and their indexes, for each seat.
const ROW_BYTES_A_SEAT: usize = 1_000;

fn is_outsize(settings: &Settings) -> bool {
    cells(settings) > ORDINARY_CELLS
}

fn cells(settings: &Settings) -> usize {
    let board = settings.layout.as_ref().map(|layout| layout.board());
    board.map_or(ORDINARY_CELLS, |board| board.width() as usize * board.height() as usize)
}

/// For a hint, or any other search on a board of these settings.
pub(super) fn search_lane(settings: &Settings) -> Lane {
    if is_outsize(settings) { Lane::Heavy } else { Lane::Game }
}

/// Even a small layout can take a long search, if its walls are in the way.
pub(crate) fn deal_lane(settings: &Settings) -> Lane {
    if settings.layout.is_none() { Lane::Brief } else { search_lane(settings) }
}

/// For reading a game back, or packing it.
pub(super) fn journal_lane(settings: &Settings, bytes: usize) -> Lane {
    if bytes > ORDINARY_JOURNAL_BYTES { Lane::Heavy } else { deal_lane(settings) }
}

/// On the async workers.
pub(super) fn snapshot_cost(bytes: usize) -> Duration {
    Duration::from_nanos(5) * bytes as u32
}

/// `None` if it is done in microseconds.
pub(super) fn command_lane(room: &Room, seat: Option<SeatNo>, command: &Command) -> Option<Lane> {
    let (settings, seat) = (&room.state().settings, Some(seat?));
    match command {
        Command::Configure { settings } if settings.layout.is_some() => Some(Lane::Heavy),
        Command::Link { .. } | Command::Undo | Command::Resume if is_outsize(settings) => Some(Lane::Game),
        Command::Shuffle => Some(deal_lane(settings)),
        _ => room.may_search(seat, command).then(|| search_lane(settings)),
    }
}

/// Whether it is refused while its sender is overdrawn. Without these, a game can be finished, and then costs no more.
pub(super) fn needs_allowance(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Hint | Shuffle | Undo | Check | Rewind | UseItem { .. } | Pause | Configure { .. } | Ready | Rematch | Start
    )
}

/// What any game stores. It is charged with the countdown, or a thousand could be started before the first was paid.
pub(super) fn deposit_bytes(settings: &Settings) -> usize {
    let seats = usize::from(settings.seats);
    let boards = if settings.mode.traits().own_boards { seats } else { 1 };
    boards * cells(settings) * JSON_BYTES_A_CELL + seats * ROW_BYTES_A_SEAT
}
