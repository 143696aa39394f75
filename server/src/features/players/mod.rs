//! Players: guests who are known by a token, with no sign-up.

pub(crate) mod bots;
pub(crate) mod devices;
pub(crate) mod names;
pub(crate) mod seats;
pub(super) mod status;
pub(crate) mod wiping;

use lianliankan_shared::wire::{Player, RoomState};
use uuid::Uuid;

use crate::base::{hash_secret, random_secret};
use crate::store::{Lock, Result, Store, Transaction};

/// Returns the new player and the token of their first device, which is stored only as a hash.
pub(crate) async fn create(
    tx: &mut Transaction,
    name: String,
    is_bot: bool,
    user_agent: &str,
) -> Result<(Player, String)> {
    let (player, token) = (Player::new(Uuid::new_v4(), name, is_bot), random_secret());
    tx.insert_player(&player).await?;
    tx.insert_device(player.id, &hash_secret(&token), &devices::label_of(user_agent), None).await?;
    Ok((player, token))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RenamedBy {
    Themself,
    Admin,
}

/// `name` has been cleaned.
pub(crate) async fn rename(tx: &mut Transaction, player: Uuid, name: &str, by: RenamedBy) -> Result<()> {
    // The update locks the player.
    tx.rename_player(player, name, by == RenamedBy::Admin).await?;
    tx.touch_entrant(player).await?;
    tx.refresh_challenges_with(player).await
}

/// Erases a player, with their rankings and whatever nobody else shares.
pub(crate) async fn erase(store: &Store, player: Uuid) -> Result<()> {
    prepare_to_erase(store, player).await?;
    let mut tx = store.begin_write().await?;
    tx.lock(Lock::AdminActions).await?;
    finish_erasing(&mut tx, player).await?;
    tx.commit().await
}

/// Deleting tens of thousands of games at once would keep everyone's results waiting.
pub(super) async fn prepare_to_erase(store: &Store, player: Uuid) -> Result<()> {
    while store.thin_out_games(player).await? {}
    Ok(())
}

/// Needs `Lock::AdminActions`.
pub(super) async fn finish_erasing(tx: &mut Transaction, player: Uuid) -> Result<()> {
    tx.lock(Lock::Erasures).await?;
    tx.lock_players(vec![player]).await?;
    tx.refresh_challenges_with(player).await?;
    tx.withdraw_entries(player, None).await?;
    let rooms = tx.sleeping_rooms_created_by(player).await?.decode();
    let unshared = rooms.filter(|(_, room)| !seats_another_person(room, player)).map(|(code, _)| code).collect();
    tx.delete_rooms_if_asleep(unshared).await?;
    tx.erase_from_sleeping_rooms(player).await?;
    tx.erase_from_log(player).await?;
    tx.count_erasure().await?;
    tx.delete_unshared_games(player).await?;
    tx.recheck_tokens_of(player).await?;
    tx.keep_ban_of(player).await?;
    tx.delete_player(player).await
}

fn seats_another_person(room: &RoomState, player: Uuid) -> bool {
    room.seats.iter().any(|seat| seat.player.id != player && seat.player.bot.is_none())
}
