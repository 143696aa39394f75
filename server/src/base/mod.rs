//! What every layer may use.

mod address;
mod costs;
pub(crate) mod metrics;
mod room_code;
mod secret;
pub(crate) mod symbols;
mod time;
mod trusted_clock;

pub(crate) use address::Address;
pub(crate) use costs::{Lane, Ledger, Payer, Turn};
pub(crate) use room_code::RoomCode;
pub(crate) use secret::{hash_secret, random_secret};
pub(crate) use time::{Uptime, UptimeClock, day_of, today, until_next_day};
pub(crate) use trusted_clock::TrustedClock;
