//! Who is an admin, and who is suspended.

use chrono::{DateTime, Utc};
use futures_util::{StreamExt, TryStreamExt};
use lianliankan_shared::wire::Player;
use sqlx::FromRow;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{instant, token_holder};
use crate::store::{Change, Result, Store, Transaction};

#[derive(Debug, Clone)]
pub(crate) struct PlayerStatus {
    pub(crate) player: Player,
    pub(crate) created_at: DateTime<Utc>,
    pub(crate) is_admin: bool,
    pub(crate) is_suspended: bool,
}

type Columns = (String, String, i64, i64, i64, i64);

macro_rules! select_players {
    ($rest:literal) => {
        concat!("SELECT id, name, declared_bot, created_at, admin, suspended FROM players ", $rest)
    };
}

fn decode((id, name, declared_bot, created_at, admin, suspended): Columns) -> Result<PlayerStatus> {
    let player = token_holder(&id, name, declared_bot)?;
    Ok(PlayerStatus { player, created_at: instant(created_at), is_admin: admin != 0, is_suspended: suspended != 0 })
}

impl Store {
    /// Admins first, and then those who are suspended.
    pub(crate) async fn players_of_note(&self, limit: i64) -> Result<Vec<PlayerStatus>> {
        let query =
            sqlx::query_as(select_players!("WHERE admin + suspended > 0 ORDER BY admin DESC, created_at LIMIT $1"));
        query.bind(limit).fetch_all(&self.readers).await?.into_iter().map(decode).collect()
    }

    /// Those whose name `matches`, which must mean that it has `part` in it if it is plain ASCII. The databases know
    /// too little of other scripts, and not the same.
    pub(crate) async fn players_named(
        &self,
        part: &str,
        matches: impl Fn(&str) -> bool,
        limit: usize,
    ) -> Result<Vec<PlayerStatus>> {
        let select =
            select_players!("WHERE replace(lower(name), $1, '') <> lower(name) OR octet_length(name) > length(name)");
        let rows = sqlx::query_as::<_, Columns>(select).bind(part).fetch(&self.readers);
        let found: Vec<_> =
            rows.try_filter(|row| std::future::ready(matches(&row.1))).take(limit).try_collect().await?;
        found.into_iter().map(decode).collect()
    }
}

impl Transaction {
    /// Players who do not exist are left out.
    pub(crate) async fn statuses(&mut self, players: impl IntoIterator<Item = Uuid>) -> Result<Vec<PlayerStatus>> {
        let ids = players.into_iter().map(|id| [Cell::text(id.to_string())]).collect();
        let rows = bulk::run(self.db(), select_players!("WHERE id IN ({rows})"), ids).await?;
        rows.iter().map(|row| decode(FromRow::from_row(row)?)).collect()
    }

    /// Counts the admins who are not suspended.
    pub(crate) async fn count_active_admins(&mut self) -> Result<i64> {
        let count = "SELECT COUNT(*) FROM players WHERE admin + suspended > 0 AND suspended = 0";
        sqlx::query_scalar(count).fetch_one(self.db()).await
    }

    pub(crate) async fn save_rights(&mut self, status: &PlayerStatus) -> Result<()> {
        self.record(Change::RightsChanged { player: status.player.id });
        let update = sqlx::query("UPDATE players SET admin = $2, suspended = $3 WHERE id = $1");
        let update = update.bind(status.player.id.to_string()).bind(i64::from(status.is_admin));
        update.bind(i64::from(status.is_suspended)).execute(self.db()).await.map(drop)
    }
}
