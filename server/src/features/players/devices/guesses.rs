//! The limit on guessing link codes, which are short. Recovery codes are too long to guess, and have no limit.
//!
//! Only a network's own wrong codes can lock it out. A flood from elsewhere merely lowers its allowance.

use std::time::Duration;

use chrono::{DurationRound, TimeDelta, Utc};

use crate::base::Address;
use crate::store::{Result, Transaction};

const PERIOD: TimeDelta = TimeDelta::minutes(10);
/// More than a whole school mistypes in a period.
const PER_NETWORK: i64 = 200;
/// This many wrong codes in a period, from everyone together, are taken for an attack.
const FLOOD: i64 = 3_000;
const PER_NETWORK_IN_A_FLOOD: i64 = 5;

/// A guess that a transaction has counted. A right code is never committed, and so costs nothing.
pub(super) struct Guess {
    network: String,
    from_network: i64,
    from_everyone: i64,
}

impl Guess {
    /// It is counted before the code is looked up, so that no number of requests or nodes can outrun the limit.
    /// Beyond the limit, it returns how long to wait.
    pub(super) async fn count(tx: &mut Transaction, guesser: Address) -> Result<Result<Self, Duration>> {
        let (now, network) = (Utc::now(), guesser.network().to_string());
        let until = now.duration_trunc(PERIOD).unwrap_or(now) + PERIOD;
        let from_network = tx.count_guess(&network, until).await?;
        let from_everyone = tx.count_guess("all", until).await?;
        let limit = if from_everyone > FLOOD { PER_NETWORK_IN_A_FLOOD } else { PER_NETWORK };
        let wait = (until - now).to_std().unwrap_or_default();
        Ok(if from_network <= limit { Ok(Self { network, from_network, from_everyone }) } else { Err(wait) })
    }

    /// For a wrong code. It logs each limit once, when the limit is reached.
    pub(super) fn log_any_limit(&self) {
        let Self { network, from_network, from_everyone } = self;
        if *from_network == PER_NETWORK {
            tracing::warn!(
                "{PER_NETWORK} wrong link codes came from {network}; its link codes are refused for up to ten minutes"
            );
        }
        if *from_everyone == FLOOD {
            tracing::warn!(
                "{FLOOD} wrong link codes came within ten minutes, the last from {network}; someone may be guessing, \
                 so each network may now send only {PER_NETWORK_IN_A_FLOOD} wrong codes"
            );
        }
    }
}
