//! Devices: each has a token of its own for its player, which can be taken back.

pub(crate) mod codes;
pub(crate) mod cutting_off;
mod guesses;
mod label;
mod lookups;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chrono::{TimeDelta, Utc};
use lianliankan_shared::wire::Player;
use tokio::sync::watch;
use uuid::Uuid;

use crate::base::{hash_secret, random_secret};
use crate::features::notifier::{Notifier, Topic};
use crate::rooms::Node;
use crate::store::{QUERY_TIMEOUT, Result, Store, TokenRow, Transaction, WayIn, with_timeout};
pub(crate) use label::label_of;
use lookups::Lookups;

/// Beyond it, a new device takes the place of the one that has been unused for longest.
const MAX_DEVICES: usize = 50;
/// A use is noted only this long after the last, and written with others, so that no request waits for a write.
const USE_PRECISION: TimeDelta = TimeDelta::minutes(1);
const WRITE_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Devices {
    store: Store,
    notifier: Notifier,
    lookups: Lookups,
    lately_used: Arc<Mutex<HashSet<Uuid>>>,
}

/// Whose a token is.
#[derive(Clone)]
pub(crate) struct Credential {
    pub(crate) player: Player,
    pub(crate) device: Uuid,
    pub(crate) is_admin: bool,
    pub(crate) is_suspended: bool,
    pub(crate) is_renamed_by_admin: bool,
}

impl Devices {
    pub(crate) fn start(node: &Node, notifier: Notifier) -> Self {
        let devices =
            Self { store: node.store.clone(), notifier, lookups: Lookups::start(node), lately_used: Arc::default() };
        node.spawn_until_stopped(devices.clone().keep_writing_uses());
        devices
    }

    pub(crate) async fn with_token(&self, token: &str) -> Result<Option<Credential>> {
        let Some(row) = self.lookups.find(hash_secret(token.trim())).await? else { return Ok(None) };
        let TokenRow { device, used_at, player, is_admin, is_suspended, is_renamed_by_admin } = row;
        if Utc::now() - used_at > USE_PRECISION {
            self.lately_used().insert(device);
        }
        Ok(Some(Credential { player, device, is_admin, is_suspended, is_renamed_by_admin }))
    }

    /// Changes if the token's device is cut off, or its player is suspended or erased.
    pub(crate) fn listen_for_change(&self, token: &str) -> watch::Receiver<()> {
        self.notifier.listen(Topic::Token { hash: hash_secret(token.trim()) })
    }

    /// What cannot be written is noted again at the device's next use.
    async fn keep_writing_uses(self) {
        loop {
            tokio::time::sleep(WRITE_INTERVAL).await;
            let used = std::mem::take(&mut *self.lately_used());
            if !used.is_empty() {
                let _ = with_timeout(QUERY_TIMEOUT, self.store.mark_devices_used(used.into_iter())).await;
            }
        }
    }

    fn lately_used(&self) -> MutexGuard<'_, HashSet<Uuid>> {
        self.lately_used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives a player, whom `tx` has locked, another device. Returns its token, which is stored only as a hash.
pub(in crate::features) async fn add(
    tx: &mut Transaction,
    WayIn { player, made_by }: WayIn,
    user_agent: &str,
) -> Result<String> {
    let (token, earlier) = (random_secret(), tx.devices_of(player).await?);
    tx.insert_device(player, &hash_secret(&token), &label_of(user_agent), made_by).await?;
    for unused in earlier.iter().skip(MAX_DEVICES - 1) {
        tx.delete_device(player, unused.id).await?;
    }
    Ok(token)
}
