use crate::store::{Change, Result, Store, Transaction};

impl Store {
    pub(crate) async fn notice(&self) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT text FROM notices").fetch_optional(&self.readers).await
    }
}

impl Transaction {
    /// Needs `Lock::AdminActions`.
    pub(crate) async fn set_notice(&mut self, text: Option<&str>) -> Result<()> {
        self.record(Change::NoticeChanged);
        sqlx::query("DELETE FROM notices").execute(self.db()).await?;
        if let Some(text) = text {
            sqlx::query("INSERT INTO notices (text) VALUES ($1)").bind(text).execute(self.db()).await?;
        }
        Ok(())
    }
}
