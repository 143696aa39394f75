//! Single sign-on: an account at the site's provider stands for one player.

mod flags;
mod provider;

use lianliankan_shared::wire::Player;

use super::devices::{self, Credential};
use super::players;
use crate::store::{self, Lock, Store, WayIn};
pub(crate) use flags::SignOnFlags;
pub(crate) use provider::{Account, Provider};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SignOnError {
    #[error("this sign-on was begun elsewhere, has been used or has expired; begin again")]
    NotThisAttempt,
    #[error("the sign-on provider failed: {0:#}")]
    Provider(#[from] anyhow::Error),
}

/// Returns the account's player, and a token for this device unless that is the `guest`, who has one.
///
/// An account that has no player yet takes the guest, records and all, if no other account has them.
pub(crate) async fn admit(
    store: &Store,
    account: &Account,
    guest: Option<Credential>,
    name: String,
    user_agent: &str,
) -> store::Result<(Player, Option<String>)> {
    let mut tx = store.begin_write().await?;
    tx.lock(Lock::Acts).await?;
    let known = tx.find_account(&account.issuer, &account.subject).await?;
    let (guest, guests_device) = guest.map(|guest| (guest.player.id, guest.device)).unzip();
    let owner = known.map(|known| known.player);
    let player = match (owner, guest) {
        (None, Some(guest)) if !tx.has_account(guest, &account.issuer).await? => Some(guest),
        _ => owner,
    };
    tx.lock_players(Vec::from_iter(player)).await?;
    let (player, token) = match tx.statuses(player).await?.pop().map(|status| status.player) {
        Some(player) if Some(player.id) == guest => (player, None),
        Some(player) => {
            let way_in = WayIn { player: player.id, made_by: known.and_then(|known| known.made_by) };
            (player, Some(devices::add(&mut tx, way_in, user_agent).await?))
        }
        None => players::create(&mut tx, name, false, user_agent).await.map(|(player, token)| (player, Some(token)))?,
    };
    if owner != Some(player.id) {
        let made_by = guests_device.filter(|_| guest == Some(player.id));
        tx.insert_account(WayIn { player: player.id, made_by }, &account.issuer, &account.subject).await?;
        tx.mark_regular(player.id).await?;
    }
    tx.commit().await?;
    Ok((player, token))
}
