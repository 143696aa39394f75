//! Making, changing and deleting a set.

use std::collections::BTreeSet;

use lianliankan_shared::set::{Content, SetKind, SetPair};
use uuid::Uuid;

use super::SetError;
use super::quota::{Quota, Upload};
use super::reading::{MAX_CHARACTERS, MAX_PAIRS};
use crate::base::text;
use crate::store::{NewVersion, SetRow, Store, Transaction, Uploader};

/// As JSON. It has room for the most pairs, with a line of a dictionary in each.
const MAX_BYTES: usize = 4 << 20;

/// Tidies the text and checks the limits of one set. A long list takes milliseconds.
pub(crate) fn prepare(name: &str, mut pairs: Vec<SetPair>) -> Result<NewVersion, SetError> {
    let name = text::clean_title(name)?;
    if !(1..=MAX_PAIRS).contains(&pairs.len()) {
        return Err(SetError::BadPairs(format!("`pairs` must have 1 to {MAX_PAIRS} pairs")));
    }
    for (number, SetPair { a, b }) in (1..).zip(&mut pairs) {
        for (side, content) in [("a", Some(a)), ("b", b.as_mut())] {
            let Some(Content::Text(typed)) = content else { continue };
            let fault = || format!("side `{side}` of pair {number} must have 1 to {MAX_CHARACTERS} visible characters");
            *typed = text::clean_tile(typed, MAX_CHARACTERS).ok_or_else(|| SetError::BadPairs(fault()))?;
        }
    }
    let json = serde_json::to_string(&pairs).expect("it has no fallible fields");
    if json.len() > MAX_BYTES {
        return Err(SetError::BadPairs(format!("a set can have {} MB of text; split it in two", MAX_BYTES >> 20)));
    }
    let images = BTreeSet::from_iter(pairs.iter().flat_map(SetPair::images)).into_iter().collect();
    Ok(NewVersion { name, kind: SetKind::of(&pairs), total: pairs.len() as u32, pairs: json, images })
}

/// Without an `id`, it makes a new set.
pub(crate) async fn save(
    store: &Store,
    quota: &Quota,
    by: &Uploader,
    id: Option<Uuid>,
    new: NewVersion,
) -> Result<SetRow, SetError> {
    quota.check(store, by, if id.is_some() { Upload::Edit } else { Upload::Set }, new.size()).await?;
    let mut tx = store.begin_write().await?;
    tx.lock_players(vec![by.player]).await?;
    if let Some(id) = id {
        check_owner(&mut tx, id, by.player).await?;
    }
    let existing = tx.existing_images(&new.images).await?;
    if let Some(missing) = new.images.iter().find(|image| !existing.contains(image)) {
        return Err(SetError::BadPairs(format!("there is no picture {missing}; it may have expired, or been erased")));
    }
    let id = id.unwrap_or_else(Uuid::new_v4);
    tx.save_set(id, by, new).await?;
    // Otherwise an owner who never plays would be deleted as an unused guest.
    tx.mark_regular(by.player).await?;
    let row = tx.set(id, None).await?.ok_or(SetError::Missing)?;
    tx.commit().await?;
    Ok(row)
}

pub(crate) async fn delete(store: &Store, id: Uuid, by: Uuid) -> Result<(), SetError> {
    let mut tx = store.begin_write().await?;
    tx.lock_players(vec![by]).await?;
    check_owner(&mut tx, id, by).await?;
    tx.retire_set(id).await?;
    tx.delete_reports_of(id).await?;
    Ok(tx.commit().await?)
}

async fn check_owner(tx: &mut Transaction, id: Uuid, player: Uuid) -> Result<(), SetError> {
    match tx.set(id, None).await? {
        Some(set) if set.owner == Some(player) => Ok(()),
        None if super::starters::find(id).is_none() => Err(SetError::Missing),
        _ => Err(SetError::NotYours),
    }
}
