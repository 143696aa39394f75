//! Codes that let another device in: a short one for a few minutes, and a long one to keep.

use std::time::Duration;

use chrono::{TimeDelta, Utc};
use lianliankan_shared::wire::Player;

use super::Credential;
use super::guesses::Guess;
use crate::base::{Address, hash_secret, symbols};
use crate::store::{self, Store, Transaction, WayIn};

/// Symbols in all, and in a group. With 24 to choose from, that is 46 and 110 bits.
const LINK_CODE: Shape = Shape { length: 10, group: 5 };
const RECOVERY_CODE: Shape = Shape { length: 24, group: 4 };
pub(crate) const LINK_CODE_LIFETIME: TimeDelta = TimeDelta::minutes(5);

struct Shape {
    length: usize,
    group: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CodeError {
    #[error(
        "a link code has {} letters and digits and a recovery code {}, with no vowels and no 0, 1, B, L, N, S or Z",
        LINK_CODE.length,
        RECOVERY_CODE.length
    )]
    Malformed,
    #[error("there is no such code; it may have been used, replaced or expired")]
    Wrong,
    #[error("too many wrong codes")]
    TooManyGuesses { wait: Duration },
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl Shape {
    /// A code as it is shown, and its hash.
    fn draw(&self) -> (String, String) {
        let (code, bare) = symbols::draw(self.length, self.group);
        (code, hash_secret(bare))
    }
}

pub(crate) async fn new_link_code(store: &Store, maker: &Credential) -> store::Result<String> {
    let ((code, hash), mut tx) = (LINK_CODE.draw(), begin_for(store, maker).await?);
    tx.insert_link_code(&hash, maker.device, Utc::now() + LINK_CODE_LIFETIME).await?;
    tx.commit().await.map(|()| code)
}

/// `None` if the player has one already, and it is not to be replaced.
pub(crate) async fn new_recovery_code(
    store: &Store,
    maker: &Credential,
    replace: bool,
) -> store::Result<Option<String>> {
    let ((code, hash), mut tx) = (RECOVERY_CODE.draw(), begin_for(store, maker).await?);
    if !replace && tx.recovery_code_created_at(maker.player.id).await?.is_some() {
        return Ok(None);
    }
    tx.replace_recovery_code(&hash, maker.device).await?;
    tx.commit().await.map(|()| Some(code))
}

/// Under the player's lock, a device that is just being cut off can leave no code behind.
async fn begin_for(store: &Store, maker: &Credential) -> store::Result<Transaction> {
    let mut tx = store.begin_write().await?;
    tx.lock_players(vec![maker.player.id]).await?;
    tx.mark_regular(maker.player.id).await?;
    Ok(tx)
}

/// A code that has been found to be someone's.
pub(crate) struct GoodCode {
    hash: String,
    pub(crate) player: Player,
}

impl GoodCode {
    pub(crate) async fn find(store: &Store, typed: &str, guesser: Address) -> Result<Self, CodeError> {
        let bare = symbols::in_typed(typed).ok_or(CodeError::Malformed)?;
        let hash = hash_secret(&bare);
        let found = match bare.len() {
            length if length == LINK_CODE.length => find_link_code(store, &hash, guesser).await?,
            length if length == RECOVERY_CODE.length => store.begin_read().await?.find_code(&hash).await?,
            _ => return Err(CodeError::Malformed),
        };
        let (player, _) = store.player(found.ok_or(CodeError::Wrong)?.player).await?.ok_or(CodeError::Wrong)?;
        Ok(Self { hash, player })
    }

    /// Adds a device, and returns its token.
    pub(crate) async fn redeem(&self, store: &Store, user_agent: &str) -> Result<String, CodeError> {
        let mut tx = store.begin_write().await?;
        tx.lock_players(vec![self.player.id]).await?;
        // Another device may have been quicker.
        let way_in = tx.find_code(&self.hash).await?.ok_or(CodeError::Wrong)?;
        tx.delete_link_code(&self.hash).await?;
        let token = super::add(&mut tx, way_in, user_agent).await?;
        tx.commit().await?;
        Ok(token)
    }
}

async fn find_link_code(store: &Store, hash: &str, guesser: Address) -> Result<Option<WayIn>, CodeError> {
    let mut tx = store.begin_write().await?;
    let guess = Guess::count(&mut tx, guesser).await?.map_err(|wait| CodeError::TooManyGuesses { wait })?;
    let found = tx.find_code(hash).await?;
    if found.is_none() {
        tx.commit().await?;
        guess.log_any_limit();
    }
    Ok(found)
}
