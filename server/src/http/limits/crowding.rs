//! Notices when something in front of the server hides its visitors' addresses, so that they all share one's limits.

use std::sync::Once;

use governor::Quota;

use super::{Address, Limits, Rate, count};

/// More than a household makes, and far fewer than it takes to be refused.
const USUAL_NEW_PLAYERS: Rate<Address> = Rate::new("new players for one household", 30, Quota::per_hour(count(1)));

static WARNING: Once = Once::new();

impl Limits {
    pub(in crate::http) fn note_new_player(&self, address: Address) {
        if address.is_private() && self.check(USUAL_NEW_PLAYERS, address).is_err() {
            WARNING.call_once(|| {
                tracing::warn!(
                    "many players come from the private address {address}, and share its limits; if that is a proxy, \
                     name it in --trusted-proxy, and if it is Docker's gateway, see docs/hosting.md"
                );
            });
        }
    }
}
