//! A player's rights: whether they are an admin, and whether they are suspended.

use uuid::Uuid;

use crate::store::{PlayerStatus, Result, Transaction};

/// Returns the player's name, if there is such a player. It locks them, so it comes before any other write about them.
pub(in crate::features) async fn change_status(
    tx: &mut Transaction,
    player: Uuid,
    change: impl FnOnce(&mut PlayerStatus),
) -> Result<Option<String>> {
    tx.lock_players(vec![player]).await?;
    let Some(mut status) = tx.statuses([player]).await?.pop() else { return Ok(None) };
    change(&mut status);
    tx.save_rights(&status).await?;
    if status.is_admin || status.is_suspended {
        tx.mark_regular(player).await?;
    }
    Ok(Some(status.player.name))
}
