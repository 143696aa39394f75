//! What only homework does: boards on request, codes for pupils, and being deleted.

use lianliankan_shared::contest::{Action, CodeHash, Contest, ContestRefusal, GameSeat};
use lianliankan_shared::wire::{Phase, Player};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{ContestError, Contests, Visit};
use crate::base::{RoomCode, symbols};
use crate::features::{sets, upkeep};

/// The random symbols that follow the homework's code in a pupil's code. They hold 46 bits.
const SECRET_SYMBOLS: usize = 10;

impl Contests {
    /// The room of the pupil's unfinished board, or of a new one.
    pub(crate) async fn open_board(&self, code: RoomCode, pupil: &Player) -> Result<String, ContestError> {
        let set = self.visit(code, None).await?.scoreboard.info.plan.settings.set_version;
        if let Some(set) = set
            && !sets::is_kept(&self.rooms.node.store, set.id).await?
        {
            return Err(ContestError::Refused(ContestRefusal::NoWords));
        }
        let open = async |lost| {
            let Visit { scoreboard, .. } = self.action(code, pupil.clone(), Action::OpenBoard { lost }).await?;
            let seat = scoreboard.contest.seat_of(pupil.id).ok_or(ContestError::Unavailable)?;
            Ok::<_, ContestError>((scoreboard.info.id, seat))
        };
        let (contest, seat) = open(None).await?;
        Ok(if self.can_be_played(contest, &seat).await? { seat } else { open(Some(seat.round)).await?.1 }.room)
    }

    /// Nothing watches a board that waits for its pupil. Its room may have expired, or an admin may have closed it.
    async fn can_be_played(&self, contest: Uuid, seat: &GameSeat) -> Result<bool, ContestError> {
        let Ok(code) = seat.room.parse() else { return Ok(false) };
        Ok(self.rooms.state(code).await?.is_some_and(|room| {
            let is_same = room.settings.contest.is_some_and(|round| (round.id, round.round) == (contest, seat.round));
            is_same && room.phase != Phase::Finished && room.seat_of(seat.player).is_some()
        }))
    }

    /// Makes a pupil's code. It begins with the homework's code, so any box that takes a code can find the homework.
    pub(crate) async fn give_code(&self, code: RoomCode, by: Player, pupil: Uuid) -> Result<String, ContestError> {
        let mut bare = code.to_string().into_bytes();
        bare.extend((0..SECRET_SYMBOLS).map(|_| symbols::random()));
        self.action(code, by, Action::GiveCode { player: pupil, hash: hash_of(&bare) }).await?;
        Ok(symbols::in_groups(&bare, 4))
    }

    pub(crate) async fn take_over(&self, code: RoomCode, player: Player, typed: &str) -> Result<Visit, ContestError> {
        self.action(code, player, Action::TakeOver(hash_of(&symbols::in_typed(typed).unwrap_or_default()))).await
    }

    /// Deletes the homework and the rooms of its unfinished boards. Its stored games are deleted in the background.
    pub(crate) async fn delete_homework(&self, code: RoomCode, homework: &Contest) -> Result<(), ContestError> {
        if !homework.state.is_homework() {
            return Err(ContestError::Refused(ContestRefusal::NotHomework));
        }
        let store = self.rooms.node.store.clone();
        let mut rooms = Vec::new();
        for seat in homework.games_on() {
            // The code of a room that has expired may now be a stranger's.
            if self.can_be_played(homework.state.id, &seat).await? {
                rooms.extend(seat.room.parse::<RoomCode>());
            }
        }
        let mut tx = store.begin_write().await?;
        tx.delete_contest(code).await?;
        for room in rooms {
            tx.delete_room(room).await?;
        }
        tx.commit().await?;
        self.rooms.node.spawn_until_stopped(async move { upkeep::delete_games_of_deleted_homework(&store).await });
        Ok(())
    }
}

fn hash_of(code: &[u8]) -> CodeHash {
    *Sha256::digest(code).first_chunk().expect("a digest has 32 bytes")
}
