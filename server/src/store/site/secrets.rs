use crate::store::{Result, Store};

impl Store {
    /// The secret of that name, which becomes `fresh` if there is none yet.
    pub(crate) async fn secret(&self, name: &str, fresh: String) -> Result<String> {
        let values: Vec<String> = sqlx::query_scalar(
            "INSERT INTO secrets (name, value) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value",
        )
        .bind(name)
        .bind(fresh)
        .fetch_all(&self.writers)
        .await?;
        Ok(values.concat())
    }
}
