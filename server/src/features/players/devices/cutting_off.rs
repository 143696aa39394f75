//! Cutting a device off, together with the ways back in that it made.

use uuid::Uuid;

use super::Credential;
use crate::store::{DeviceRow, Result, Store};

/// The devices that `device` let in, directly or through others. The search does not go through `asker`, because
/// the player trusts the device that they are using, and so whatever it let in.
pub(crate) fn linked_through(devices: &[DeviceRow], device: Uuid, asker: Uuid) -> Vec<Uuid> {
    let (mut linked, mut to_search) = (Vec::new(), vec![device]);
    while let Some(parent) = to_search.pop().filter(|&parent| parent != asker) {
        let children = devices.iter().filter(|row| row.let_in_by == Some(parent) && row.id != asker);
        linked.extend(children.clone().map(|row| row.id));
        to_search.extend(children.map(|row| row.id));
    }
    linked
}

/// Returns whether the asker's player had that device.
///
/// A device that cuts itself off is signing out. Its recovery code and its account link stay, since they are how the
/// player comes back.
pub(crate) async fn cut_off(store: &Store, asker: &Credential, device: Uuid, keep_linked: bool) -> Result<bool> {
    let (player, mut tx) = (asker.player.id, store.begin_write().await?);
    tx.lock_players(vec![player]).await?;
    let devices = tx.devices_of(player).await?;
    // The asker may have been cut off since its token was checked.
    if ![device, asker.device].iter().all(|&id| devices.iter().any(|row| row.id == id)) {
        return Ok(false);
    }
    let linked = if keep_linked { Vec::new() } else { linked_through(&devices, device, asker.device) };
    for row in devices.iter().filter(|row| row.id == device || linked.contains(&row.id)) {
        if row.id != asker.device && row.made_recovery_code {
            tx.delete_recovery_code(player).await?;
        }
        if row.id != asker.device && row.linked_account {
            tx.unlink_accounts_linked_by(player, row.id).await?;
        }
        tx.delete_device(player, row.id).await?;
    }
    tx.commit().await.map(|()| true)
}
