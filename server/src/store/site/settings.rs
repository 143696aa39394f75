//! Settings that a server keeps when it is started without their flags.

use crate::store::{Result, Store};

impl Store {
    pub(crate) async fn site_setting(&self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT value FROM site_settings WHERE name = $1");
        query.bind(name).fetch_optional(&self.readers).await
    }

    pub(crate) async fn save_site_setting(&self, name: &str, value: &str) -> Result<()> {
        let save =
            "INSERT INTO site_settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        sqlx::query(save).bind(name).bind(value).execute(&self.writers).await.map(drop)
    }
}
