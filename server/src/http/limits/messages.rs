//! How much one socket may send.

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use lianliankan_shared::wire::Command;

use super::count;

/// The burst is enough to play the largest board without waiting.
const MESSAGES: Quota = Quota::per_second(count(30)).allow_burst(count(600));
/// A refusal is work too, so a socket that ignores this many is closed.
const REFUSALS: Quota = Quota::per_second(count(10)).allow_burst(count(600));

pub(in crate::http) struct Allowance {
    messages: DefaultDirectRateLimiter,
    refusals: DefaultDirectRateLimiter,
}

pub(in crate::http) enum Admission {
    Admit,
    Refuse,
    Close,
}

impl Allowance {
    pub(super) fn new() -> Self {
        Self { messages: RateLimiter::direct(MESSAGES), refusals: RateLimiter::direct(REFUSALS) }
    }

    /// Charges for a message, which may hold no command.
    pub(in crate::http) fn spend(&self, command: Option<&Command>) -> Admission {
        let cost = match command {
            // These search at length, send everyone a whole board, or pop up on other people's screens.
            Some(Command::Check | Command::Rewind | Command::Configure { .. } | Command::Emote { .. }) => 10,
            Some(Command::Hint | Command::Shuffle | Command::Resume) => 5,
            _ => 1,
        };
        match self.messages.check_n(count(cost)) {
            Ok(Ok(())) => Admission::Admit,
            _ if self.refusals.check().is_ok() => Admission::Refuse,
            _ => Admission::Close,
        }
    }
}
