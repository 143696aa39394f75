//! Who may store how much, so that guests cannot fill the disk.

use serde::Serialize;
use ts_rs::TS;
use uuid::Uuid;

use super::SetError;
use crate::base::{Address, hash_secret, random_secret};
use crate::store::{self, Store, Uploader};

const MAX_SETS: i64 = 500;
const MAX_IMAGES: i64 = 2_000;
const MAX_PLAYER_BYTES: i64 = 200 << 20;
/// One address can fill the site's space divided by this.
const SHARES_OF_AN_ADDRESS: i64 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Uploads {
    /// Word lists and pictures.
    #[value(aliases = ["on", "true"])]
    All,
    /// Word lists only.
    Words,
    /// Neither. Existing sets can still be played.
    #[value(aliases = ["none", "false"])]
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Upload {
    Set,
    Edit,
    Image,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Quota {
    pub(crate) uploads: Uploads,
    pub(crate) site_bytes: i64,
    /// Without it, only the site's limit holds.
    pub(crate) is_enforced: bool,
}

impl Quota {
    pub(crate) fn check_is_on(&self, upload: Upload) -> Result<(), SetError> {
        let is_on = self.uploads == Uploads::All || (self.uploads == Uploads::Words && upload != Upload::Image);
        if is_on { Ok(()) } else { Err(SetError::TurnedOff) }
    }

    /// It takes no lock, so uploads that arrive together can go a little beyond a limit.
    pub(super) async fn check(&self, store: &Store, by: &Uploader, upload: Upload, bytes: i64) -> Result<(), SetError> {
        let used = store.footprint(by).await?;
        let fault = match upload {
            _ if used.site_bytes + bytes > self.site_bytes => {
                tracing::warn!("sets and pictures have filled --upload-limit-mb, so uploads are refused");
                "this site has no more space for sets and pictures".into()
            }
            _ if !self.is_enforced => return Ok(()),
            Upload::Set if used.sets >= MAX_SETS => format!("you have {MAX_SETS} sets; delete one"),
            Upload::Image if used.images >= MAX_IMAGES => full(&format!("you have {MAX_IMAGES} pictures")),
            _ if used.player_bytes + bytes > MAX_PLAYER_BYTES => full("your sets and pictures have filled your space"),
            _ if used.source_bytes + bytes > self.site_bytes / SHARES_OF_AN_ADDRESS => {
                full("this address has filled its share of the site's space")
            }
            _ => return Ok(()),
        };
        Err(SetError::Full(fault))
    }
}

fn full(what: &str) -> String {
    format!("{what}; delete a set that no contest uses, and its space is free a day later")
}

/// The database holds no address, only a hash that tells one network from another.
pub(crate) async fn uploader(store: &Store, player: Uuid, address: Address) -> store::Result<Uploader> {
    let secret = store.secret("uploads", random_secret()).await?;
    Ok(Uploader { player, source: hash_secret(format!("{secret}/{}", address.network())) })
}
