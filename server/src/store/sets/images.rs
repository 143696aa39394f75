use std::collections::HashSet;

use uuid::Uuid;

use super::{Footprint, Uploader};
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{ids_in, now_ms, parse};
use crate::store::{Result, Store, Transaction};

impl Store {
    pub(crate) async fn image(&self, id: Uuid) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT jpeg FROM images WHERE id = $1");
        query.bind(id.to_string()).fetch_optional(&self.readers).await
    }
}

impl Transaction {
    /// A picture that the player has uploaded before keeps its id, so that a board never has it as two faces.
    pub(crate) async fn save_image(&mut self, by: &Uploader, digest: String, jpeg: Vec<u8>) -> Result<Uuid> {
        let ids: Vec<String> = sqlx::query_scalar(
            "INSERT INTO images (id, owner_id, source, size, created_at, digest, jpeg) VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (owner_id, digest) DO UPDATE SET created_at = $5 RETURNING id",
        )
        .bind(Uuid::new_v4().to_string())
        .bind(by.player.to_string())
        .bind(&by.source)
        .bind(Footprint::of_row(jpeg.len()))
        .bind(now_ms())
        .bind(digest)
        .bind(jpeg)
        .fetch_all(self.db())
        .await?;
        parse(&ids.concat())
    }

    pub(crate) async fn existing_images(&mut self, ids: &[Uuid]) -> Result<HashSet<Uuid>> {
        let rows = ids.iter().map(|id| [Cell::text(id.to_string())]).collect();
        ids_in(bulk::run(self.db(), "SELECT id FROM images WHERE id IN ({rows})", rows).await?)
    }
}
