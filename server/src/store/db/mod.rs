//! Connections, transactions and the form of values: what every query stands on.

pub(super) mod bulk;
pub(super) mod codec;
pub(super) mod count_changes;
pub(super) mod open;
pub(super) mod postgres_tls;
pub(super) mod server_lock;
pub(super) mod transaction;
