use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::store::{Result, Store};

/// What the admins have for everyone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub(crate) struct Bulletin {
    pub(crate) notice: Option<String>,
    /// Whether the site has an admin to read reports.
    pub(crate) takes_reports: bool,
}

impl Bulletin {
    pub(crate) async fn read(store: &Store) -> Result<Self> {
        let takes_reports = store.players_of_note(1).await?.iter().any(|status| status.is_admin);
        Ok(Self { notice: store.notice().await?, takes_reports })
    }
}
