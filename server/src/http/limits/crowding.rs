//! Notices when something in front of the server hides its visitors' addresses, so that they all share one's limits.

use std::sync::Once;

use governor::Quota;

use super::{Address, Rate, count};

/// More than a household makes, and far fewer than it takes to be refused.
const USUAL_NEW_PLAYERS: Quota = Quota::per_hour(count(1)).allow_burst(count(30));

pub(in crate::http) struct Crowding {
    pub(super) new_players: Rate<Address>,
    warning: Once,
}

impl Crowding {
    pub(super) fn new(enforced: bool) -> Self {
        Self { new_players: Rate::new(enforced, USUAL_NEW_PLAYERS, "new players"), warning: Once::new() }
    }

    pub(in crate::http) fn note_new_player(&self, address: Address) {
        if address.is_private() && self.new_players.check(address).is_err() {
            self.warning.call_once(|| {
                tracing::warn!(
                    "many players come from the private address {address}, and share its limits; if that is a proxy, \
                     name it in --trusted-proxy, and if it is Docker's gateway, see docs/hosting.md"
                );
            });
        }
    }
}
