use lianliankan_shared::typed::fold;
use uuid::Uuid;

use crate::store::{PlayerStatus, Result, Store};

const MAX_FOUND: usize = 100;

/// By a part of their name, their id, or their profile's address. Nothing finds the admins and the suspended.
pub(crate) async fn find_players(store: &Store, typed: &str) -> Result<Vec<PlayerStatus>> {
    let part = fold(typed).split_whitespace().collect::<Vec<_>>().join(" ").replace('\0', "");
    if part.is_empty() {
        return store.players_of_note(MAX_FOUND as i64).await;
    }
    if let Some(id) = part.split(['/', '?', '#']).find_map(|piece| piece.parse::<Uuid>().ok()) {
        return store.begin_read().await?.statuses([id]).await;
    }
    let mut found = store.players_named(&part, |name| fold(name).contains(&part), MAX_FOUND).await?;
    found.sort_by_key(|status| (status.player.name.len(), status.created_at));
    Ok(found)
}
