use std::fmt;
use std::str::FromStr;

use lianliankan_shared::typed;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// No vowels, so that no code is a word, and nothing that is easily misread or misheard for another: 0, 1, B, L, N, S, Z.
const ALPHABET: &[u8] = b"23456789CDFGHJKMPQRTVWXY";
const LENGTH: usize = 6;

/// The name of a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct RoomCode([u8; LENGTH]);

#[derive(Debug, thiserror::Error)]
#[error("a room code is {LENGTH} letters and digits")]
pub(crate) struct NotARoomCode;

impl RoomCode {
    pub(crate) fn random() -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rand::rng().random_range(..ALPHABET.len())]))
    }
}

impl FromStr for RoomCode {
    type Err = NotARoomCode;

    fn from_str(text: &str) -> Result<Self, NotARoomCode> {
        let bare = typed::fold(text).to_ascii_uppercase().replace([' ', '-'], "");
        let code: [u8; LENGTH] = bare.as_bytes().try_into().map_err(|_| NotARoomCode)?;
        code.iter().all(|symbol| ALPHABET.contains(symbol)).then_some(Self(code)).ok_or(NotARoomCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&symbol| fmt::Write::write_char(f, symbol.into()))
    }
}
