//! What the site keeps of itself.

pub(super) mod expired;
pub(super) mod secrets;
pub(super) mod settings;
pub(super) mod time_zones;
pub(super) mod trusted_time;
pub(super) mod wipe;
