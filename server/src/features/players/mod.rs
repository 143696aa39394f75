//! Players: guests who are known by a token, with no sign-up.

pub(crate) mod guests;
pub(crate) mod name;

use lianliankan_shared::wire::{Player, RoomState};
use uuid::Uuid;

use super::devices;
use crate::base::{hash_secret, random_secret};
use crate::store::{Lock, Result, Store};

/// Returns the new player and the token of their first device, which is stored only as a hash.
pub(crate) async fn create(store: &Store, name: String, user_agent: &str) -> Result<(Player, String)> {
    let (player, token) = (Player::person(Uuid::new_v4(), name), random_secret());
    let (token_hash, mut tx) = (hash_secret(&token), store.begin_write().await?);
    tx.insert_player(&player, &token_hash).await?;
    tx.insert_device(player.id, &token_hash, &devices::label_of(user_agent)).await?;
    tx.commit().await?;
    Ok((player, token))
}

/// Erases a player, with their rankings and whatever nobody else shares. Returns whether there was one.
pub(crate) async fn erase(store: &Store, player: Uuid) -> Result<bool> {
    // Deleting tens of thousands of games at once would keep everyone's results waiting.
    while store.thin_out_games(player).await? {}
    let mut tx = store.begin_write().await?;
    tx.lock(Lock::Erasures).await?;
    tx.lock_players(vec![player]).await?;
    tx.withdraw_entries(player, None).await?;
    let rooms = tx.sleeping_rooms_created_by(player).await?.decode();
    let unshared = rooms.filter(|(_, room)| !seats_another_person(room, player)).map(|(code, _)| code).collect();
    tx.delete_rooms_if_asleep(unshared).await?;
    tx.delete_unshared_games(player).await?;
    let existed = tx.delete_player(player).await?;
    tx.commit().await?;
    Ok(existed)
}

fn seats_another_person(room: &RoomState, player: Uuid) -> bool {
    room.seats.iter().any(|seat| seat.player.id != player && seat.player.bot.is_none())
}
