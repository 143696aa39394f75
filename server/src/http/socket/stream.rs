//! tokio-tungstenite, set up for many sockets and small messages.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::task::{Context, Poll};

use futures_util::{SinkExt, StreamExt};
use hyper::body::Bytes;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, Join, ReadBuf, Take};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Result};

use crate::http::MAX_MESSAGE_BYTES;
use crate::rooms::CloseCode;

/// Several commands. It is cleared before every read, and the default of 128 KiB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 256;
/// The write buffer never shrinks, so a longer message goes out in fragments of this size. Otherwise every socket would
/// keep twice the largest board that it had ever been sent.
const WRITE_BUFFER_BYTES: usize = 1024;
/// For one message, frame headers included: tungstenite limits only payloads, and would read empty fragments for ever.
const MAX_READ_BYTES: u64 = 2 * MAX_MESSAGE_BYTES as u64;
/// More than a client has under way when it is cut off.
const MAX_DRAINED_BYTES: u64 = 1 << 20;

pub(super) struct Stream(WebSocketStream<Join<LimitedReader, OwnedWriteHalf>>);

impl Stream {
    pub(super) async fn new(upgraded: Upgraded) -> Self {
        let parts = upgraded.downcast::<TokioIo<TcpStream>>().expect("the listener serves plain TCP");
        let (reader, writer) = parts.io.into_inner().into_split();
        let tcp = tokio::io::join(LimitedReader(reader.take(MAX_READ_BYTES)), writer);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(WRITE_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        Self(WebSocketStream::from_partially_read(tcp, parts.read_buf.to_vec(), Role::Server, Some(config)).await)
    }

    /// Safe to cancel.
    pub(super) async fn receive(&mut self) -> Result<Message> {
        let message = self.0.next().await.unwrap_or(Err(Error::ConnectionClosed));
        self.reader().set_limit(MAX_READ_BYTES);
        message
    }

    /// The end of it may wait for [`Self::flush`].
    pub(super) async fn feed_text(&mut self, text: &str) -> Result<()> {
        let mut fragments = text.as_bytes().chunks(WRITE_BUFFER_BYTES);
        let mut kind = Data::Text;
        while let Some(fragment) = fragments.next() {
            let frame = Frame::message(Bytes::copy_from_slice(fragment), OpCode::Data(kind), fragments.len() == 0);
            self.0.feed(Message::Frame(frame)).await?;
            kind = Data::Continue;
        }
        Ok(())
    }

    pub(super) async fn ping(&mut self) -> Result<()> {
        self.0.send(Message::Ping(Bytes::new())).await
    }

    /// Also sends the answer to a ping that has been received.
    pub(super) async fn flush(&mut self) -> Result<()> {
        self.0.flush().await
    }

    /// Sends the code, and waits for the client to close. With input unread, the connection would be reset, and the
    /// client could lose the code.
    pub(super) async fn close(&mut self, code: CloseCode) -> Result<()> {
        let frame = CloseFrame { code: (code as u16).into(), reason: Default::default() };
        // This is refused if the client has closed first, and then the flush answers that.
        let _ = self.0.feed(Message::Close(Some(frame))).await;
        self.flush().await?;
        self.0.get_mut().shutdown().await?;
        self.reader().set_limit(MAX_DRAINED_BYTES);
        tokio::io::copy(self.reader(), &mut tokio::io::sink()).await?;
        Ok(())
    }

    fn reader(&mut self) -> &mut Take<OwnedReadHalf> {
        &mut self.0.get_mut().reader_mut().0
    }
}

/// Fails at its limit. A bare [`Take`] would end there, and after an end tungstenite sends no close code.
struct LimitedReader(Take<OwnedReadHalf>);

impl AsyncRead for LimitedReader {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        match self.0.limit() {
            0 => Poll::Ready(Err(ErrorKind::QuotaExceeded.into())),
            _ => Pin::new(&mut self.0).poll_read(context, buffer),
        }
    }
}
