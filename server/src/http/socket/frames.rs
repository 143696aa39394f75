//! Messages with a field that their Rust types, whose fields are all public, cannot gain.

use lianliankan_shared::Ms;
use lianliankan_shared::wire::{MatchMessage, Request};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One frame from a client.
#[derive(Deserialize, TS)]
#[ts(rename = "Request")]
pub(in crate::http) struct RequestFrame {
    /// The `seq` of the last event that the sender had. If what the command refers to has changed since, it is `stale`.
    #[ts(optional)]
    pub(super) seen: Option<u64>,
    #[serde(flatten)]
    pub(super) request: Request,
}

/// One frame from the quick-match queue.
#[derive(Serialize, TS)]
#[ts(rename = "MatchMessage")]
pub(in crate::http) struct MatchFrame {
    #[serde(flatten)]
    pub(super) message: MatchMessage,
    /// With `queued`: how long a player who did not come to their last match has to wait before being paired.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(super) wait_ms: Option<Ms>,
}
