//! What goes through a pipe. Nodes of two versions talk during an upgrade, so these may only grow.

use serde::{Deserialize, Serialize};

use crate::rooms::{Audience, Frame, Input, ListenerId, Visitor};
use crate::store::Code;

/// From a socket's node. It has checked the token, and sends only who the player is.
#[derive(Serialize, Deserialize)]
pub(super) enum ToRoom {
    Join { room: Code, listener: ListenerId, visitor: Visitor },
    Input { listener: ListenerId, input: Box<Input> },
    Leave { listener: ListenerId },
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToSockets {
    Text(Audience, String),
    Close(Audience, u16),
}

impl From<(Audience, Frame)> for ToSockets {
    fn from((audience, frame): (Audience, Frame)) -> Self {
        match frame {
            Frame::Text(text) => Self::Text(audience, text.to_string()),
            Frame::Close(code) => Self::Close(audience, code),
        }
    }
}

impl From<ToSockets> for (Audience, Frame) {
    fn from(message: ToSockets) -> Self {
        match message {
            ToSockets::Text(audience, text) => (audience, Frame::Text(text.into())),
            ToSockets::Close(audience, code) => (audience, Frame::Close(code)),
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
