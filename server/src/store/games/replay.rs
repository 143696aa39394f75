//! A finished game's events, as they are stored. The largest takes a tenth of a second to pack or unpack.

use std::io::{BufReader, Read};

use lianliankan_shared::game::TimedEvent;
use serde::Deserialize;
use serde_json::value::RawValue;
use sqlx::Error;
use uuid::Uuid;
use zstd::zstd_safe;

use crate::store::db::codec::{from_json, to_json};
use crate::store::{Result, Store};

/// Higher ones gain a twentieth, for three times the work.
const LEVEL: i32 = 1;
/// Many times the longest game, in case a frame is damaged.
const MAX_BYTES: u64 = 256 << 20;
/// An empty array packs into 11, and a game's id alone takes 16.
const FEWEST_BYTES_OF_A_DEAL: i64 = 32;

#[derive(Debug)]
pub(crate) enum Replay {
    /// As the first release stored it.
    Json(String),
    Packed(Vec<u8>),
}

pub(in crate::store) fn pack(json: &str) -> Result<Vec<u8>> {
    zstd::bulk::compress(json.as_bytes(), LEVEL).map_err(|error| Error::Encode(error.into()))
}

pub(in crate::store) fn pack_events(events: &[TimedEvent]) -> Result<Vec<u8>> {
    pack(&to_json(&events)?)
}

fn unpacked_bytes(packed: &[u8]) -> usize {
    zstd_safe::get_frame_content_size(packed).ok().flatten().unwrap_or(0).min(MAX_BYTES) as usize
}

impl Replay {
    /// From `events` and `packed_events`.
    pub(in crate::store) fn of_columns(json: String, packed: Option<Vec<u8>>) -> Self {
        packed.filter(|_| json.is_empty()).map_or(Self::Json(json), Self::Packed)
    }

    /// The length of its JSON, as far as that can be told without unpacking it.
    pub(crate) fn json_bytes(&self) -> usize {
        match self {
            Self::Json(json) => json.len(),
            Self::Packed(packed) => unpacked_bytes(packed),
        }
    }

    /// The events, as a JSON array.
    pub(in crate::store) fn into_json(self) -> Result<String> {
        match self {
            Self::Json(json) => Ok(json),
            Self::Packed(packed) => {
                // A buffer that grew to it would take twice the memory.
                let json = zstd::bulk::decompress(&packed, unpacked_bytes(&packed)).map_err(Error::decode)?;
                String::from_utf8(json).map_err(Error::decode)
            }
        }
    }

    pub(crate) fn into_raw(self) -> Result<Box<RawValue>> {
        RawValue::from_string(self.into_json()?).map_err(Error::decode)
    }

    pub(crate) fn into_events(self) -> Result<Vec<TimedEvent>> {
        from_json(&self.into_json()?)
    }

    /// Unpacks only as much as the first event needs.
    pub(crate) fn first_event(&self) -> Option<TimedEvent> {
        let mut json: Box<dyn Read> = match self {
            Self::Json(json) => Box::new(json.as_bytes()),
            Self::Packed(packed) => Box::new(zstd::Decoder::with_buffer(&packed[..]).ok()?),
        };
        json.read_exact(&mut [0; "[".len()]).ok()?;
        TimedEvent::deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(json))).ok()
    }
}

impl Store {
    /// Whether the game has at least its deal.
    pub(crate) async fn has_events(&self, game: Uuid) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM games WHERE id = $1 AND expired = 0 AND COALESCE(length(packed_events), $2) >= $2",
        );
        Ok(query.bind(game.to_string()).bind(FEWEST_BYTES_OF_A_DEAL).fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn replay(&self, game: Uuid) -> Result<Option<Replay>> {
        let query = sqlx::query_as("SELECT events, packed_events FROM games WHERE id = $1").bind(game.to_string());
        Ok(query.fetch_optional(&self.readers).await?.map(|(json, packed)| Replay::of_columns(json, packed)))
    }
}
