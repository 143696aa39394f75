use lianliankan_shared::typed::fold_for_search;
use uuid::Uuid;

use crate::store::{AccountRow, PlayerStatus, Result, Store};

const MAX_FOUND: usize = 100;

/// By a part of their name or of their account's label, by their id or their account's, or by their profile's address.
/// An empty search lists the admins and the suspended players.
pub(crate) async fn find_players(store: &Store, typed: &str) -> Result<Vec<PlayerStatus>> {
    let part = fold_for_search(typed).split_whitespace().collect::<Vec<_>>().join(" ").replace('\0', "");
    if part.is_empty() {
        return store.players_of_note(MAX_FOUND as i64).await;
    }
    // A subject is often a long random text, a part of which would match by chance.
    let is_sought = |account: &AccountRow| {
        fold_for_search(&account.subject) == part
            || account.label.as_ref().is_some_and(|label| fold_for_search(label).contains(&part))
    };
    let mut ids = store.owners_of_accounts(&part, is_sought, MAX_FOUND).await?;
    let mut found = Vec::new();
    match part.split(['/', '?', '#']).find_map(|piece| piece.parse::<Uuid>().ok()) {
        Some(id) => ids.push(id),
        None => found = store.players_named(&part, |name| fold_for_search(name).contains(&part), MAX_FOUND).await?,
    }
    ids.retain(|&id| found.iter().all(|status| status.player.id != id));
    found.extend(store.begin_read().await?.statuses(ids).await?);
    found.sort_by_key(|status| (status.player.name.len(), status.created_at));
    found.truncate(MAX_FOUND);
    Ok(found)
}

/// Each player with their sign-on accounts, which only admins may see.
pub(crate) async fn with_accounts(
    store: &Store,
    players: Vec<PlayerStatus>,
) -> Result<Vec<(PlayerStatus, Vec<AccountRow>)>> {
    let ids: Vec<Uuid> = players.iter().map(|status| status.player.id).collect();
    let accounts = store.begin_read().await?.accounts_of(ids).await?;
    let add_accounts = |status: PlayerStatus| {
        let own = accounts.iter().filter(|(owner, _)| *owner == status.player.id);
        let own = own.map(|(_, account)| account.clone()).collect();
        (status, own)
    };
    Ok(players.into_iter().map(add_accounts).collect())
}
