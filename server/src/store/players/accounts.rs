//! Who players are at an OpenID Connect provider.

use uuid::Uuid;

use crate::store::db::codec::parse;
use crate::store::{Result, Store, Transaction};

impl Transaction {
    pub(crate) async fn owner_of_account(&mut self, issuer: &str, subject: &str) -> Result<Option<Uuid>> {
        let query = sqlx::query_scalar("SELECT player_id FROM accounts WHERE issuer = $1 AND subject = $2");
        let owner: Option<String> = query.bind(issuer).bind(subject).fetch_optional(self.db()).await?;
        owner.as_deref().map(parse).transpose()
    }

    pub(crate) async fn has_account(&mut self, player: Uuid, issuer: &str) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM accounts WHERE player_id = $1 AND issuer = $2");
        Ok(query.bind(player.to_string()).bind(issuer).fetch_optional(self.db()).await?.is_some())
    }

    pub(crate) async fn insert_account(&mut self, player: Uuid, issuer: &str, subject: &str) -> Result<()> {
        let insert = sqlx::query("INSERT INTO accounts (player_id, issuer, subject) VALUES ($1, $2, $3)");
        insert.bind(player.to_string()).bind(issuer).bind(subject).execute(self.db()).await.map(drop)
    }
}

impl Store {
    pub(crate) async fn delete_accounts_of(&self, player: Uuid) -> Result<()> {
        let delete = sqlx::query("DELETE FROM accounts WHERE player_id = $1");
        delete.bind(player.to_string()).execute(&self.writers).await.map(drop)
    }
}
