use tokio::sync::mpsc;

use super::{Arrival, CloseCode, Input, ListenerId, Outlet, Output, RoomMessage, Visitor};
use crate::base::{Address, RoomCode};

/// A listener this far behind is dropped. It is twice the events of the largest board played out in one burst.
const OUTPUT_QUEUE_CAPACITY: usize = 1_024;

/// One socket's line to a room. If the room has gone, what is sent is lost and [`Self::next`] says to reconnect.
pub(crate) struct RoomChannel {
    listener: ListenerId,
    inbox: mpsc::Sender<RoomMessage>,
    outputs: mpsc::Receiver<Output>,
}

impl RoomChannel {
    /// The first output is a snapshot, or the reason why there is none.
    pub(crate) async fn open(
        inbox: mpsc::Sender<RoomMessage>,
        room: RoomCode,
        visitor: Visitor,
        address: Address,
    ) -> Self {
        let listener = ListenerId::random();
        let (sender, outputs) = mpsc::channel(OUTPUT_QUEUE_CAPACITY);
        let arrival = Box::new(Arrival { room, listener, visitor, address });
        let _ = inbox.send(RoomMessage::Join(arrival, Outlet::Socket(sender))).await;
        Self { listener, inbox, outputs }
    }

    pub(crate) async fn next(&mut self) -> Output {
        self.outputs.recv().await.unwrap_or(Output::Close(CloseCode::TryAgain))
    }

    /// The next output, if it is already waiting.
    pub(crate) fn next_ready(&mut self) -> Option<Output> {
        self.outputs.try_recv().ok()
    }

    pub(crate) async fn send(&self, input: Input) {
        let _ = self.inbox.send(RoomMessage::Input { listener: self.listener, input: Box::new(input) }).await;
    }

    pub(crate) async fn close(self) {
        let _ = self.inbox.send(RoomMessage::Leave { listener: self.listener }).await;
    }
}
