//! Players: guests who are known by a token, with no sign-up.

pub(crate) mod guests;
pub(crate) mod name;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianliankan_shared::wire::{Player, RoomState};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::base::random_secret;
use crate::store::{Lock, Result, Store};

/// Returns the new player and their token, which is stored only as a hash.
pub(crate) async fn create(store: &Store, name: String) -> Result<(Player, String)> {
    let (player, token) = (Player::person(Uuid::new_v4(), name), random_secret());
    store.insert_player(&player, &hash(&token)).await?;
    Ok((player, token))
}

pub(crate) async fn with_token(store: &Store, token: &str) -> Result<Option<Player>> {
    store.player_with_token_hash(&hash(token.trim())).await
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

/// A token has 256 random bits, so it needs neither salt nor a slow hash.
fn hash(token: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(token))
}
