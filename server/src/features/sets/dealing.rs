//! A set's part in a game: the version that a room plays, the pairs of each board, and the pairs of a replay.

use async_trait::async_trait;
use lianliankan_shared::game::{Deal, GameEvent, TimedEvent};
use lianliankan_shared::set::{Deck, Faces, SetVersion};
use lianliankan_shared::settings::Settings;
use uuid::Uuid;

use super::{PackedPairs, starters};
use crate::base::{CostAccount, Recent, ThreadPool};
use crate::rooms::{DealHook, NewGame, SetHook};
use crate::store::{Result, Store};

const REMEMBERED_DECKS: usize = 8;
/// About 1,000 pairs, which take a millisecond or two.
const ORDINARY_SET_BYTES: usize = 64 * 1024;

/// Decks by the id of their version. They are cached because all the rooms of a round ask for one at once.
static DECKS: Recent<Uuid, Option<Deck>, REMEMBERED_DECKS> = Recent::new();

pub(in crate::features) struct DealFromSet;

#[async_trait]
impl DealHook for DealFromSet {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let settings = &game.rules.settings;
        let set = faces_for(store, settings, game.games_finished, &game.cost_account).await?;
        if set.faces.is_empty() {
            return Ok(None);
        }
        Ok(Some(deal_at_random(game, set).await))
    }
}

#[async_trait]
impl SetHook for DealFromSet {
    async fn version_to_play(&self, store: &Store, set: Uuid) -> Result<Option<SetVersion>> {
        version_to_play(store, Some(set)).await
    }
}

pub(in crate::features) async fn deal_at_random(game: &NewGame, set: Faces) -> Deal {
    let board = game.cost_account.work(ThreadPool::Game, || game.rules.deal(&set.faces, &mut rand::rng())).await;
    Deal { game_id: game.id, board, known: false, set }
}

/// The current version of a set, which is kept from now on. `None` if there is no such set.
pub(crate) async fn version_to_play(store: &Store, set: Option<Uuid>) -> Result<Option<SetVersion>> {
    let Some(set) = set else { return Ok(None) };
    // An edit can delete the version between the two queries.
    while let Some(row) = super::find(store, set, None).await? {
        if row.is_played || store.mark_played(row.version).await? {
            let (id, approved) = (row.version, row.is_approved);
            return Ok(Some(SetVersion {
                id,
                kind: row.kind,
                total: row.total,
                has_images: row.has_images,
                approved,
                seed: rand::random(),
            }));
        }
    }
    Ok(None)
}

/// The pairs of a room's next board. There are none without a set, or if it is gone: the game then has the theme's faces.
pub(crate) async fn faces_for(
    store: &Store,
    settings: &Settings,
    games_finished: u32,
    cost_account: &CostAccount,
) -> Result<Faces> {
    choose_faces(store, settings, cost_account, |deck| settings.faces(deck, games_finished)).await
}

/// Whether a version's pairs are still there.
pub(crate) async fn is_kept(store: &Store, version: Uuid) -> Result<bool> {
    Ok(starters::find(version).is_some() || store.has_set_version(version).await?)
}

/// As [`faces_for`], with the pairs that `choose` picks.
pub(in crate::features) async fn choose_faces(
    store: &Store,
    settings: &Settings,
    cost_account: &CostAccount,
    choose: impl FnOnce(&Deck) -> Faces + Send,
) -> Result<Faces> {
    let Some(SetVersion { id, .. }) = settings.set_version else { return Ok(Faces::default()) };
    // A remembered deck must not outlive its erasure.
    if !is_kept(store, id).await? {
        return Ok(Faces::default());
    }
    let load = async || -> Result<_> {
        let Some(pairs) = PackedPairs::of(store, id).await? else { return Ok(None) };
        let pool = if pairs.bytes() > ORDINARY_SET_BYTES { ThreadPool::Heavy } else { ThreadPool::Game };
        // Others may be waiting for this deck, so it does not queue behind this client's other work.
        let permit = CostAccount::NOBODY.work_permit().await;
        permit.run_for(cost_account, pool, || pairs.unpack().map(Deck::new)).await.map(Some)
    };
    let remembered = DECKS.cell(id);
    Ok(match remembered.get_or_try_init(load).await? {
        Some(deck) => cost_account.work(ThreadPool::Game, || choose(deck)).await,
        None => Faces::default(),
    })
}

/// The list that a stored game was dealt from. A replay only says where its faces are in that list.
pub(crate) struct PairsOfGame(Option<PackedPairs>);

impl PairsOfGame {
    pub(crate) async fn read(store: &Store, settings: &Settings) -> Result<Self> {
        match settings.set_version {
            Some(version) => PackedPairs::of(store, version.id).await.map(Self),
            None => Ok(Self(None)),
        }
    }

    /// 0 if the game had no set, or the set is gone.
    pub(crate) fn bytes(&self) -> usize {
        self.0.as_ref().map_or(0, PackedPairs::bytes)
    }

    /// Puts the words and pictures back into a game's first event.
    pub(crate) fn restore(&self, first: &mut TimedEvent) -> Result<()> {
        if let (GameEvent::Started { set, .. }, Some(pairs)) = (&mut first.event, &self.0) {
            *set = Faces::pick(std::mem::take(&mut set.face_indexes), &pairs.unpack()?);
        }
        Ok(())
    }
}
