//! Who players are at an OpenID Connect provider.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::FromRow;
use uuid::Uuid;

use crate::base::hash_secret;
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::parse;
use crate::store::{Result, Store, Transaction, WayIn};

#[derive(Debug, Clone)]
pub(crate) struct AccountRow {
    pub(crate) issuer: String,
    pub(crate) subject: String,
    /// The account's name and address at the provider, for admins.
    pub(crate) label: Option<String>,
}

impl AccountRow {
    /// All that is kept of an account that is disconnected or banned. No issuer holds a line break.
    pub(super) fn hash(&self) -> String {
        hash_secret(format!("{}\n{}", self.issuer, self.subject))
    }
}

type Columns = (String, String, String, Option<String>);

fn decode((player, issuer, subject, label): Columns) -> Result<(Uuid, AccountRow)> {
    Ok((parse(&player)?, AccountRow { issuer, subject, label }))
}

impl Store {
    /// The players with an account that `matches`. That must mean that its subject or label has `part` in it, if both
    /// are plain ASCII.
    pub(crate) async fn owners_of_accounts(
        &self,
        part: &str,
        matches: impl Fn(&AccountRow) -> bool,
        limit: usize,
    ) -> Result<Vec<Uuid>> {
        let query = sqlx::query_as(
            "SELECT player_id, issuer, subject, label
             FROM (SELECT *, subject || ' ' || COALESCE(label, '') AS words FROM accounts) AS described
             WHERE replace(lower(words), $1, '') <> lower(words) OR octet_length(words) > length(words)",
        );
        let rows = query.bind(part).fetch(&self.readers).map(|row| row.and_then(decode));
        let found = rows.try_filter(|(_, account)| std::future::ready(matches(account)));
        found.map_ok(|(player, _)| player).take(limit).try_collect().await
    }
}

impl Transaction {
    pub(crate) async fn find_account(&mut self, account: &AccountRow) -> Result<Option<WayIn>> {
        let query = sqlx::query_as("SELECT player_id, linked_by FROM accounts WHERE issuer = $1 AND subject = $2");
        let row = query.bind(&account.issuer).bind(&account.subject).fetch_optional(self.db()).await?;
        row.map(WayIn::decode).transpose()
    }

    pub(crate) async fn has_account(&mut self, player: Uuid, issuer: &str) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM accounts WHERE player_id = $1 AND issuer = $2");
        Ok(query.bind(player.to_string()).bind(issuer).fetch_optional(self.db()).await?.is_some())
    }

    /// Each with its player. A player has one at most for each issuer that the site has had.
    pub(crate) async fn accounts_of(
        &mut self,
        players: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<(Uuid, AccountRow)>> {
        let ids = players.into_iter().map(|id| [Cell::text(id.to_string())]).collect();
        let select =
            "SELECT player_id, issuer, subject, label FROM accounts WHERE player_id IN ({rows}) ORDER BY issuer";
        bulk::run(self.db(), select, ids).await?.iter().map(|row| decode(FromRow::from_row(row)?)).collect()
    }

    pub(crate) async fn link_account(&mut self, WayIn { player, made_by }: WayIn, account: &AccountRow) -> Result<()> {
        let forget = sqlx::query("DELETE FROM former_accounts WHERE player_id = $1 AND hash = $2");
        forget.bind(player.to_string()).bind(account.hash()).execute(self.db()).await?;
        let insert = sqlx::query(
            "INSERT INTO accounts (player_id, issuer, subject, label, linked_by) VALUES ($1, $2, $3, $4, $5)",
        );
        let insert = insert.bind(player.to_string()).bind(&account.issuer).bind(&account.subject);
        insert.bind(account.label.clone()).bind(made_by.map(|id| id.to_string())).execute(self.db()).await.map(drop)
    }

    /// The only way to end a link, since a later suspension must still reach the account. Lock the player first.
    async fn unlink_account(&mut self, player: Uuid, issuer: &str) -> Result<()> {
        let delete = sqlx::query_as(
            "DELETE FROM accounts WHERE player_id = $1 AND issuer = $2 RETURNING player_id, issuer, subject, label",
        );
        for row in delete.bind(player.to_string()).bind(issuer).fetch_all(self.db()).await? {
            let remember = sqlx::query("INSERT INTO former_accounts (player_id, hash) VALUES ($1, $2)");
            remember.bind(player.to_string()).bind(decode(row)?.1.hash()).execute(self.db()).await?;
        }
        Ok(())
    }

    pub(crate) async fn unlink_accounts_linked_by(&mut self, player: Uuid, device: Uuid) -> Result<()> {
        let query = sqlx::query_scalar("SELECT issuer FROM accounts WHERE player_id = $1 AND linked_by = $2");
        let issuers: Vec<String> = query.bind(player.to_string()).bind(device.to_string()).fetch_all(self.db()).await?;
        for issuer in issuers {
            self.unlink_account(player, &issuer).await?;
        }
        Ok(())
    }

    pub(crate) async fn unlink_all_accounts(&mut self, player: Uuid) -> Result<()> {
        for (_, account) in self.accounts_of([player]).await? {
            self.unlink_account(player, &account.issuer).await?;
        }
        Ok(())
    }

    /// How many accounts other than this one were disconnected from the player.
    pub(crate) async fn count_former_accounts_besides(&mut self, player: Uuid, account: &AccountRow) -> Result<i64> {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM former_accounts WHERE player_id = $1 AND hash <> $2");
        count.bind(player.to_string()).bind(account.hash()).fetch_one(self.db()).await
    }

    /// A label that is stored already is kept, unless `replaces`.
    pub(crate) async fn save_account_label(&mut self, account: &AccountRow, replaces: bool) -> Result<()> {
        let update = sqlx::query(
            "UPDATE accounts SET label = $3 WHERE issuer = $1 AND subject = $2 AND (label IS NULL OR $4 = 1)",
        );
        let update = update.bind(&account.issuer).bind(&account.subject).bind(account.label.clone());
        update.bind(i64::from(replaces)).execute(self.db()).await.map(drop)
    }
}
