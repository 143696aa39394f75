//! Single sign-on: an account at the site's provider stands for one player.

mod admission;
mod claims;
mod discovery;
mod fetch;
mod flags;
mod id_token;
mod keys;
mod names;
mod provider;

use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::invitations::{Invitation, InvitationError};
use crate::features::players;
use crate::features::players::devices::{self, Credential};
use crate::store::{self, AccountRow, Lock, Store, Transaction, WayIn};
use admission::Verdict;
pub(crate) use flags::{SignOnFlags, split_admission_rules};
pub(crate) use provider::{Account, Provider};

/// A player who has disconnected this many cannot link another. Forgetting the oldest would let them shed a ban.
const MAX_FORMER_ACCOUNTS: i64 = 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SignOnError {
    #[error("this sign-on was begun elsewhere, has been used or has expired; begin again")]
    NotThisAttempt,
    #[error(transparent)]
    Refused(#[from] SignOnRefusal),
    #[error("the sign-on provider failed: {0:#}")]
    Provider(#[from] anyhow::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// Why the site refuses an account that the provider has vouched for.
#[derive(Debug, Clone, Copy, thiserror::Error, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum SignOnRefusal {
    #[error("this site is for members only, and does not admit this account; ask an admin for an `invitation`")]
    NotAdmitted,
    #[error("this invitation is mistyped, or has expired, been used up or been revoked")]
    DeadInvitation,
    #[error("this account is banned until an admin reinstates player {player_id}")]
    Banned { player_id: Uuid },
    #[error("this player has disconnected {MAX_FORMER_ACCOUNTS} accounts, and can link only one of those again")]
    TooManyAccounts,
}

/// The browser that is signing on.
pub(crate) struct Visitor<'a> {
    /// The player that it has already.
    pub(crate) guest: Option<Credential>,
    pub(crate) invitation: Option<String>,
    /// For a new player whose account has no usable name.
    pub(crate) made_up_name: String,
    pub(crate) user_agent: &'a str,
}

/// Returns the account's player, and a token for this device unless that is the guest, who has one.
///
/// An account that has no player yet takes the guest, records and all, if no other account has them.
pub(crate) async fn admit(
    store: &Store,
    account: &Account,
    visitor: Visitor<'_>,
    members_only: bool,
) -> Result<(Player, Option<String>), SignOnError> {
    let invitation = match &visitor.invitation {
        Some(typed) => unless_dead(Invitation::find(store, typed).await)?,
        None => None,
    };
    let (row, mut tx) = (&account.row, store.begin_write().await?);
    tx.lock(Lock::AdminActions).await?;
    let (owner, guest) = (tx.find_account(row).await?.map(|known| known.player), visitor.guest);
    tx.lock_players(owner.into_iter().chain(guest.as_ref().map(|guest| guest.player.id)).collect()).await?;
    // Read again, since the owner may have disconnected the account, or been erased, before the lock was taken.
    let known = tx.find_account(row).await?;
    let owner = tx.statuses(known.map(|known| known.player)).await?.pop();
    // A suspended player's tokens are refused anyway, and the player needs one to download or erase their data.
    if !owner.as_ref().is_some_and(|owner| owner.is_suspended) {
        check_is_not_banned(&mut tx, row).await?;
    }
    let signed_on = match (owner.zip(known), unless_cut_off(&mut tx, guest).await?) {
        (Some((owner, way_in)), guest) => {
            tx.save_account_label(row, account.is_complete).await?;
            let is_here = guest.is_some_and(|guest| guest.player.id == way_in.player);
            let token = if is_here { None } else { Some(devices::add(&mut tx, way_in, visitor.user_agent).await?) };
            (owner.player, token)
        }
        (None, Some(guest)) if !tx.has_account(guest.player.id, &row.issuer).await? => {
            link(&mut tx, WayIn { player: guest.player.id, made_by: Some(guest.device) }, row).await?;
            (guest.player, None)
        }
        (None, _) => {
            let name = account.name.clone().unwrap_or(visitor.made_up_name);
            let (player, token) = players::create(&mut tx, name, false, visitor.user_agent).await?;
            let is_invited = match invitation {
                Some(invitation) => unless_dead(invitation.spend(&mut tx, &player).await)?.is_some(),
                None => false,
            };
            if members_only && !is_invited {
                check_is_admitted(account, visitor.invitation.is_some())?;
            }
            // The account came before the player's first device, so cutting that device off does not end the link.
            link(&mut tx, WayIn { player: player.id, made_by: None }, row).await?;
            (player, Some(token))
        }
    };
    tx.commit().await?;
    Ok(signed_on)
}

pub(crate) async fn disconnect(store: &Store, player: Uuid) -> store::Result<()> {
    let mut tx = store.begin_write().await?;
    tx.lock_players(vec![player]).await?;
    tx.unlink_all_accounts(player).await?;
    tx.commit().await
}

/// The guest's device may have been cut off while the provider was being asked.
async fn unless_cut_off(tx: &mut Transaction, guest: Option<Credential>) -> store::Result<Option<Credential>> {
    let Some(guest) = guest else { return Ok(None) };
    Ok(tx.devices_of(guest.player.id).await?.iter().any(|row| row.id == guest.device).then_some(guest))
}

async fn link(tx: &mut Transaction, way_in: WayIn, account: &AccountRow) -> Result<(), SignOnError> {
    if tx.count_former_accounts_besides(way_in.player, account).await? >= MAX_FORMER_ACCOUNTS {
        return Err(SignOnRefusal::TooManyAccounts.into());
    }
    tx.link_account(way_in, account).await?;
    Ok(tx.mark_regular(way_in.player).await?)
}

async fn check_is_not_banned(tx: &mut Transaction, account: &AccountRow) -> Result<(), SignOnError> {
    let Some(player_id) = tx.ban_on(account).await? else { return Ok(()) };
    tracing::warn!("refused a banned account; `lianliankan reinstate-player {player_id}` would let it back in");
    Err(SignOnRefusal::Banned { player_id }.into())
}

fn check_is_admitted(account: &Account, has_dead_invitation: bool) -> Result<(), SignOnError> {
    match &account.verdict {
        Verdict::Admitted => Ok(()),
        Verdict::Unknown => Err(anyhow::anyhow!("--oidc-admit needs a claim from its userinfo endpoint").into()),
        Verdict::Refused { why } => {
            let (refusal, invitation) = match has_dead_invitation {
                true => (SignOnRefusal::DeadInvitation, "an invitation that is no longer good"),
                false => (SignOnRefusal::NotAdmitted, "no invitation"),
            };
            tracing::warn!("refused the new account {:?}: it has {invitation}, and {why}", account.row.subject);
            Err(refusal.into())
        }
    }
}

/// A dead invitation does not stop an account that needs none.
fn unless_dead<T>(outcome: Result<T, InvitationError>) -> store::Result<Option<T>> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(InvitationError::Dead) => Ok(None),
        Err(InvitationError::Store(error)) => Err(error),
    }
}
