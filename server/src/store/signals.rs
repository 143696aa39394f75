//! News for sockets on any node. It is sent by the commit that makes it true, so it can be neither lost nor early.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::db::codec::{from_json, now_ms, to_json};
use super::{Lock, Result, Store, Transaction};

const SIGNALS_PER_READ: i64 = 10_000;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Signal {
    /// The token may no longer be good.
    TokenChanged {
        token_hash: String,
    },
    ChallengesChanged {
        player: Uuid,
    },
    /// By an admin.
    PlayerChanged {
        player: Uuid,
    },
    /// The log of acts has grown.
    Acted,
    /// A player has been erased.
    Erased,
}

impl Store {
    /// In order, and the number of the last. Those of a newer node, which mean nothing here, are left out.
    pub(crate) async fn signals_after(&self, number: i64) -> Result<(Vec<Signal>, i64)> {
        let query = sqlx::query_as("SELECT number, signal FROM signals WHERE number > $1 ORDER BY number LIMIT $2");
        let rows: Vec<(i64, String)> = query.bind(number).bind(SIGNALS_PER_READ).fetch_all(&self.readers).await?;
        let last = rows.last().map_or(number, |&(last, _)| last);
        Ok((rows.iter().flat_map(|(_, signal)| from_json(signal)).collect(), last))
    }
}

impl Transaction {
    pub(crate) fn signal(&mut self, signal: Signal) {
        self.signals.push(signal);
    }

    /// Just before the commit, since every node's signals wait for this one lock.
    pub(super) async fn write_signals(&mut self) -> Result<()> {
        if !self.signals.is_empty() {
            self.lock(Lock::Signals).await?;
        }
        for signal in std::mem::take(&mut self.signals) {
            let insert = sqlx::query(
                "INSERT INTO signals (number, sent_at, signal) SELECT COALESCE(MAX(number), 0) + 1, $1, $2 FROM signals",
            );
            insert.bind(now_ms()).bind(to_json(&signal)?).execute(self.db()).await?;
        }
        Ok(())
    }
}
