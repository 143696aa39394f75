//! Finding a room or a game, for whoever may see its board.

use lianliankan_shared::contest::ContestRefusal;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{HiddenNames, Player, RoomState};
use uuid::Uuid;

use super::app::App;
use super::problem::{Problem, ProblemCode};
use crate::base::RoomCode;
use crate::features::solo::daily;
use crate::store::GameRow;

impl App {
    pub(super) async fn room(&self, code: &str) -> Result<(RoomCode, RoomState), Problem> {
        let missing = || Problem::new(ProblemCode::NotFound, "there is no room with this code; it may have closed");
        let code = code.parse().map_err(|_| missing())?;
        Ok((code, self.rooms.state(code).await?.ok_or_else(missing)?))
    }

    pub(super) async fn check_room_access(&self, room: &RoomState, viewer: Option<&Player>) -> Result<(), Problem> {
        self.check_board_access(&room.settings, viewer, |player| room.seat_of(player).is_some()).await
    }

    /// Puts stand-ins in place of the players whom the room's contest hides from `viewer`.
    pub(super) async fn hide_names(&self, room: &mut RoomState, viewer: Option<Uuid>) -> Result<(), Problem> {
        let names = self.store.names_in(room).await?;
        names.erased.into_iter().for_each(|player| room.forget(player));
        HiddenNames::from_iter(names.stand_ins).hide_in_room(room, viewer);
        Ok(())
    }

    /// A finished game as `viewer` sees it, if they may.
    pub(super) async fn game(&self, id: Uuid, viewer: Option<&Player>) -> Result<GameRow, Problem> {
        let game = self.store.game_seen_by(id, viewer.map(|viewer| viewer.id)).await?.ok_or_else(no_such_game)?;
        let played = |id| game.standings.iter().filter_map(|standing| standing.player.as_ref()).any(|p| p.id == id);
        self.check_board_access(&game.settings, viewer, played).await?;
        Ok(game)
    }

    /// Refuses the board of a running round, unless `watcher` is an organiser who does not play in it.
    pub(super) async fn check_contest_access(
        &self,
        settings: &Settings,
        watcher: Option<&Player>,
    ) -> Result<(), Problem> {
        let Some(code) = self.contests.keeping_secret(settings).await? else { return Ok(()) };
        match watcher {
            Some(watcher) if self.contests.visit(code, None).await?.scoreboard.contest.may_watch(watcher.id) => Ok(()),
            _ => Err(ContestRefusal::SecretBoard.into()),
        }
    }

    async fn check_board_access(
        &self,
        settings: &Settings,
        viewer: Option<&Player>,
        plays: impl Fn(Uuid) -> bool,
    ) -> Result<(), Problem> {
        if !viewer.is_some_and(|viewer| plays(viewer.id)) {
            self.check_contest_access(settings, viewer).await?;
        }
        let closed = || Problem::new(ProblemCode::Forbidden, "today's daily board is closed until you have played it");
        let may_see = daily::may_see(&self.store, settings, viewer.map(|viewer| viewer.id), plays).await?;
        may_see.then_some(()).ok_or_else(closed)
    }
}

pub(super) fn no_such_game() -> Problem {
    Problem::new(ProblemCode::NotFound, "there is no finished game with this id")
}

pub(super) fn no_such_player() -> Problem {
    Problem::new(ProblemCode::NotFound, "there is no player with this id")
}
