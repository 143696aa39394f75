//! Invitations to a site, and the one-time links that make an admin.

use chrono::{TimeDelta, Utc};
use lianliankan_shared::wire::Player;
use uuid::Uuid;

use super::admin_action::AdminAction;
use crate::base::{hash_secret, symbols};
use crate::features::players::status::change_status;
use crate::store::{self, InvitationRow, Lock, Store, Transaction};

/// 91 bits, so guesses need no limit.
const SYMBOLS: usize = 20;
const SYMBOLS_IN_A_GROUP: usize = 5;
const ADMIN_LINK_LIFETIME: TimeDelta = TimeDelta::days(1);
pub(crate) const MAX_INVITATIONS: i64 = 1_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum InvitationError {
    #[error("this invitation is mistyped, or has expired, been used up or been revoked")]
    Dead,
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// One that had a use left a moment ago.
pub(crate) struct Invitation {
    hash: String,
    pub(crate) makes_admin: bool,
}

impl Invitation {
    /// This only reads the database, so that a false code costs no write.
    pub(crate) async fn find(store: &Store, typed: &str) -> Result<Self, InvitationError> {
        let hash = hash_secret(symbols::in_typed(typed).ok_or(InvitationError::Dead)?);
        let makes_admin = store.good_invitation_makes_admin(&hash).await?.ok_or(InvitationError::Dead)?;
        Ok(Self { hash, makes_admin })
    }

    /// Spends one use on the player, whom `tx` has not locked. Returns whether that has made them an admin.
    pub(crate) async fn spend(self, tx: &mut Transaction, player: &Player) -> Result<bool, InvitationError> {
        tx.lock(Lock::AdminActions).await?;
        let makes_admin = tx.use_invitation(&self.hash).await?.ok_or(InvitationError::Dead)?.code.is_none();
        // Otherwise a member who has not played yet would be deleted as an unused guest.
        tx.mark_regular(player.id).await?;
        if makes_admin {
            change_status(tx, player.id, |status| status.is_admin = true).await?;
            tx.log_action(
                Some(player),
                &AdminAction::MakeAdmin { id: player.id },
                Some(player.id),
                Some(player.name.clone()),
            )
            .await?;
        }
        Ok(makes_admin)
    }
}

/// Returns its code.
pub(in crate::features) async fn for_members(
    tx: &mut Transaction,
    label: Option<String>,
    max_uses: Option<u32>,
    days: Option<u32>,
) -> store::Result<String> {
    let (code, bare) = symbols::draw(SYMBOLS, SYMBOLS_IN_A_GROUP);
    let row = InvitationRow {
        code: Some(code.clone()),
        label,
        ..new_row(max_uses, days.map(|days| TimeDelta::days(days.into())))
    };
    tx.insert_invitation(&hash_secret(bare), &row).await.map(|()| code)
}

/// Returns its code, of which only a hash is stored.
pub(in crate::features) async fn for_an_admin(tx: &mut Transaction) -> store::Result<String> {
    let ((code, bare), row) = (symbols::draw(SYMBOLS, SYMBOLS_IN_A_GROUP), new_row(Some(1), Some(ADMIN_LINK_LIFETIME)));
    tx.insert_invitation(&hash_secret(bare), &row).await.map(|()| code)
}

fn new_row(max_uses: Option<u32>, lifetime: Option<TimeDelta>) -> InvitationRow {
    let created_at = Utc::now();
    let (expires_at, max_uses) = (lifetime.map(|lifetime| created_at + lifetime), max_uses.map(i64::from));
    InvitationRow { id: Uuid::new_v4(), code: None, label: None, created_at, expires_at, max_uses, uses: 0 }
}
