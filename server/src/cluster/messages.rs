//! What goes through a pipe.

use serde::{Deserialize, Serialize};

use crate::rooms::{Arrival, Audience, CloseCode, Input, ListenerId, Output};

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
    Close(Audience, CloseCode),
}

impl From<(Audience, Output)> for ToSockets {
    fn from((audience, output): (Audience, Output)) -> Self {
        match output {
            Output::Text(text) => Self::Text(audience, text.to_string()),
            Output::Close(code) => Self::Close(audience, code),
        }
    }
}

impl From<ToSockets> for (Audience, Output) {
    fn from(message: ToSockets) -> Self {
        match message {
            ToSockets::Text(audience, text) => (audience, Output::Text(text.into())),
            ToSockets::Close(audience, code) => (audience, Output::Close(code)),
        }
    }
}
