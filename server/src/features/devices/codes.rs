//! Codes that let another device in: a short one for a few minutes, and a long one to keep.

use std::time::Duration;

use chrono::{DurationRound, TimeDelta, Utc};
use lianliankan_shared::wire::Player;

use super::Credential;
use crate::base::{Address, hash_secret, symbols};
use crate::store::{self, Store, Transaction};

/// Symbols in all, and in a group. With 24 to choose from, that is 46 and 110 bits.
const LINK_CODE: Shape = Shape { length: 10, group: 5 };
const RECOVERY_CODE: Shape = Shape { length: 24, group: 4 };
pub(crate) const LINK_CODE_LIFETIME: TimeDelta = TimeDelta::minutes(5);

const GUESS_PERIOD: TimeDelta = TimeDelta::minutes(10);
const GUESSES_PER_ADDRESS: i64 = 20;
/// At link codes, from everyone together, for whoever has thousands of addresses. A recovery code needs no such
/// limit, so nobody can keep a player from recovering.
const GUESSES_IN_ALL: i64 = 3_000;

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

pub(crate) async fn new_recovery_code(store: &Store, maker: &Credential) -> store::Result<String> {
    let ((code, hash), mut tx) = (RECOVERY_CODE.draw(), begin_for(store, maker).await?);
    tx.replace_recovery_code(&hash, maker.device).await?;
    tx.commit().await.map(|()| code)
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
    /// The guess is counted first, so that no number of requests or nodes can outrun the limit. A right one is rolled
    /// back, and costs nothing.
    pub(crate) async fn guess(store: &Store, typed: &str, guesser: Address) -> Result<Self, CodeError> {
        let is_whole = |bare: &Vec<u8>| [LINK_CODE.length, RECOVERY_CODE.length].contains(&bare.len());
        let (bare, mut tx) = (symbols::in_typed(typed).filter(is_whole), store.begin_write().await?);
        count_guess(&mut tx, &guesser.to_string(), GUESSES_PER_ADDRESS).await?;
        let Some(bare) = bare else { return tx.commit().await.map(|()| Err(CodeError::Malformed))? };
        if bare.len() == LINK_CODE.length {
            count_guess(&mut tx, "all", GUESSES_IN_ALL).await?;
        }
        let hash = hash_secret(bare);
        let Some(owner) = tx.owner_of_code(&hash).await? else {
            return tx.commit().await.map(|()| Err(CodeError::Wrong))?;
        };
        drop(tx);
        let (player, _) = store.player(owner).await?.ok_or(CodeError::Wrong)?;
        Ok(Self { hash, player })
    }

    /// Adds a device, and returns its token.
    pub(crate) async fn redeem(&self, store: &Store, user_agent: &str) -> Result<String, CodeError> {
        let (player, mut tx) = (self.player.id, store.begin_write().await?);
        tx.lock_players(vec![player]).await?;
        // Another device may have been quicker.
        tx.owner_of_code(&self.hash).await?.ok_or(CodeError::Wrong)?;
        tx.delete_link_code(&self.hash).await?;
        let token = super::add(&mut tx, player, user_agent).await?;
        tx.commit().await?;
        Ok(token)
    }
}

async fn count_guess(tx: &mut Transaction, guesser: &str, limit: i64) -> Result<(), CodeError> {
    let now = Utc::now();
    let until = now.duration_trunc(GUESS_PERIOD).unwrap_or(now) + GUESS_PERIOD;
    let too_many = CodeError::TooManyGuesses { wait: (until - now).to_std().unwrap_or_default() };
    (tx.count_guess(guesser, until).await? <= limit).then_some(()).ok_or(too_many)
}
