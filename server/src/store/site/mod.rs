//! What the site keeps of itself.

pub(super) mod expired;
pub(super) mod secrets;
pub(super) mod time_zones;
pub(super) mod trusted_time;
