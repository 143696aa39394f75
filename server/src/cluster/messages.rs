//! What goes through a pipe. Nodes of two versions talk during an upgrade, so these may only grow.

use serde::{Deserialize, Serialize};

use crate::rooms::{Arrival, Audience, Input, ListenerId, Output};

/// From a socket's node. It has checked the token, and sends only who the player is.
#[derive(Serialize, Deserialize)]
pub(super) enum ToRoom {
    Join(Box<Arrival>),
    Input { listener: ListenerId, input: Box<Input> },
    Leave { listener: ListenerId },
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToSockets {
    Text(Audience, String),
    Close(Audience, u16),
}

impl From<(Audience, Output)> for ToSockets {
    fn from((audience, output): (Audience, Output)) -> Self {
        match output {
            Output::Text(text) => Self::Text(audience, text.to_string()),
            Output::Close(code) => Self::Close(audience, code.into()),
        }
    }
}

impl From<ToSockets> for (Audience, Output) {
    fn from(message: ToSockets) -> Self {
        match message {
            ToSockets::Text(audience, text) => (audience, Output::Text(text.into())),
            ToSockets::Close(audience, code) => (audience, Output::Close(code.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use lianliankan_shared::Refusal;
    use lianliankan_shared::wire::Command;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_close_code_from_a_newer_node_is_passed_on() {
        for code in [1013, 4004, 4999] {
            let sent = ToSockets::Close(Audience::Room("CCCCCC".parse().unwrap()), code);
            let (_, Output::Close(received)) = sent.into() else { panic!("{code}") };
            assert_eq!(u16::from(received), code);
        }
    }

    #[test]
    fn a_command_from_a_newer_node_is_refused_rather_than_unreadable() {
        let forwarded = |kind| {
            let input = json!({"reference": 7, "command": {"Ok": {"type": kind}}});
            let line = json!({"Input": {"listener": uuid::Uuid::nil(), "input": input}}).to_string();
            let Ok(ToRoom::Input { input, .. }) = serde_json::from_str(&line) else { panic!("{line}") };
            (input.reference, input.command)
        };
        assert_eq!(forwarded("hint"), (Some(7), Ok(Command::Hint)));
        assert!(matches!(forwarded("dance"), (Some(7), Err(Refusal::BadMessage { .. }))));
    }
}
