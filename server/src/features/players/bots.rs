//! Declared bots: players who have said that they are programs. They have rankings of their own.

use lianliankan_shared::wire::Player;
use uuid::Uuid;

use crate::store::{Lock, Ranking, Result, SeatResult, Store, Transaction};

/// Among whom a player is ranked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum League {
    People,
    Bots,
}

impl League {
    pub(crate) fn new(of_bots: bool) -> Self {
        if of_bots { Self::Bots } else { Self::People }
    }

    pub(crate) fn of(player: &Player) -> Self {
        Self::new(player.declared_bot)
    }

    pub(in crate::features) fn of_seat(seat: &SeatResult) -> Option<Self> {
        seat.standing.player.as_ref().map(Self::of)
    }

    pub(in crate::features) async fn look_up(tx: &mut Transaction, player: Uuid) -> Result<Self> {
        Ok(Self::new(tx.bots_among(vec![player]).await?.contains(&player)))
    }

    pub(in crate::features) fn ranking(self, name: &str) -> Ranking {
        Ranking(match self {
            Self::People => name.to_owned(),
            Self::Bots => format!("bots/{name}"),
        })
    }
}

/// Makes the player a bot, for good. Returns false, and changes nothing, if they have begun to play as a person.
pub(crate) async fn declare(store: &Store, player: Uuid) -> Result<bool> {
    let mut tx = store.begin_write().await?;
    tx.lock(Lock::Seekers).await?;
    tx.lock_players(vec![player]).await?;
    if tx.has_begun_playing(player).await? {
        return Ok(false);
    }
    tx.mark_as_bot(player).await?;
    tx.commit().await?;
    Ok(true)
}
