use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::symbols;

const LENGTH: usize = 6;

/// The name of a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct RoomCode([u8; LENGTH]);

#[derive(Debug, thiserror::Error)]
#[error("a room code is {LENGTH} letters and digits")]
pub(crate) struct NotARoomCode;

impl RoomCode {
    pub(crate) fn random() -> Self {
        Self(std::array::from_fn(|_| symbols::random()))
    }
}

impl FromStr for RoomCode {
    type Err = NotARoomCode;

    fn from_str(text: &str) -> Result<Self, NotARoomCode> {
        symbols::in_typed(text).and_then(|code| code.try_into().ok()).map(Self).ok_or(NotARoomCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&symbol| fmt::Write::write_char(f, symbol.into()))
    }
}
