//! Who players are at an OpenID Connect provider.

use uuid::Uuid;

use crate::store::{Result, Store, Transaction, WayIn};

impl Transaction {
    pub(crate) async fn find_account(&mut self, issuer: &str, subject: &str) -> Result<Option<WayIn>> {
        let query = sqlx::query_as("SELECT player_id, linked_by FROM accounts WHERE issuer = $1 AND subject = $2");
        query.bind(issuer).bind(subject).fetch_optional(self.db()).await?.map(WayIn::decode).transpose()
    }

    pub(crate) async fn delete_accounts_linked_by(&mut self, player: Uuid, device: Uuid) -> Result<()> {
        let delete = sqlx::query("DELETE FROM accounts WHERE player_id = $1 AND linked_by = $2");
        delete.bind(player.to_string()).bind(device.to_string()).execute(self.db()).await.map(drop)
    }

    pub(crate) async fn has_account(&mut self, player: Uuid, issuer: &str) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM accounts WHERE player_id = $1 AND issuer = $2");
        Ok(query.bind(player.to_string()).bind(issuer).fetch_optional(self.db()).await?.is_some())
    }

    pub(crate) async fn insert_account(&mut self, way_in: WayIn, issuer: &str, subject: &str) -> Result<()> {
        let insert =
            sqlx::query("INSERT INTO accounts (player_id, issuer, subject, linked_by) VALUES ($1, $2, $3, $4)");
        let insert = insert.bind(way_in.player.to_string()).bind(issuer).bind(subject);
        insert.bind(way_in.made_by.map(|id| id.to_string())).execute(self.db()).await.map(drop)
    }
}

impl Store {
    pub(crate) async fn delete_accounts_of(&self, player: Uuid) -> Result<()> {
        let delete = sqlx::query("DELETE FROM accounts WHERE player_id = $1");
        delete.bind(player.to_string()).execute(&self.writers).await.map(drop)
    }
}
