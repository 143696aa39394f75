//! What every layer may use.

pub(crate) mod metrics;
mod room_code;
mod secret;
mod time;

pub(crate) use room_code::RoomCode;
pub(crate) use secret::random_secret;
pub(crate) use time::{Uptime, UptimeClock, day_of, today, until_next_day};
