//! What every layer may use.

mod address;
mod calendar;
mod costs;
pub(crate) mod metrics;
pub(crate) mod private_files;
mod recent;
mod room_code;
mod secret;
pub(crate) mod spreadsheet;
pub(crate) mod symbols;
pub(crate) mod text;
mod time;
mod trusted_clock;
mod zone;

pub(crate) use address::Address;
pub(crate) use calendar::{day_of, set_time_zone, time_zone, today, until_next_day};
pub(crate) use costs::{CostAccount, Ledger, MAX_THREADS, RoomSpace, ThreadPool, WorkPermit};
pub(crate) use recent::Recent;
pub(crate) use room_code::RoomCode;
pub(crate) use secret::{hash_secret, random_secret};
pub(crate) use time::{Uptime, UptimeClock};
pub(crate) use trusted_clock::TrustedClock;
pub(crate) use zone::Zone;
