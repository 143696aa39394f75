//! Tile sets: making them from lists and photos, keeping them within limits, and dealing them.

mod dealing;
pub(crate) mod editing;
pub(crate) mod pictures;
pub(crate) mod quota;
pub(crate) mod reading;
pub(crate) mod starters;

use lianliankan_shared::set::SetPair;
use uuid::Uuid;

use crate::base::text::BadText;
use crate::store::{self, SetRow, Store};
pub(in crate::features) use dealing::{DealFromSet, choose_faces, deal_at_random};
pub(crate) use dealing::{PairsOfGame, faces_for, is_kept, version_to_play};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SetError {
    #[error("there is no such set; its owner may have deleted it")]
    Missing,
    #[error("only its owner can change a set; make a copy of it")]
    NotYours,
    #[error("{0}")]
    BadPairs(String),
    #[error(transparent)]
    BadName(#[from] BadText),
    #[error("{0}")]
    BadPicture(&'static str),
    #[error("the picture has too many pixels; a camera's JPEG can have 52 million, and any other picture 13 million")]
    HugePicture,
    #[error("this site's operator has turned such uploads off")]
    TurnedOff,
    #[error("{0}")]
    Full(String),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// Without a `version`, the current one.
pub(crate) async fn find(store: &Store, id: Uuid, version: Option<Uuid>) -> store::Result<Option<SetRow>> {
    match starters::find(id) {
        Some(starter) => Ok(Some(starter.row())),
        None => store.set(id, version).await,
    }
}

/// A version's pairs, yet to be parsed: a long list takes milliseconds.
pub(crate) struct PackedPairs(String);

impl PackedPairs {
    pub(crate) async fn of(store: &Store, version: Uuid) -> store::Result<Option<Self>> {
        Ok(match starters::find(version) {
            Some(starter) => Some(Self(serde_json::json!(starter.pairs()).to_string())),
            None => store.set_pairs(version).await?.map(Self),
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn unpack(&self) -> store::Result<Vec<SetPair>> {
        serde_json::from_str(&self.0).map_err(|error| store::Error::Decode(error.into()))
    }
}
