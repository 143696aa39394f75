//! A websocket on a TCP stream. tungstenite speaks the protocol, but text goes out past its write buffer, which never
//! shrinks: every socket would keep twice the largest board that it had ever been sent.

use std::future::poll_fn;
use std::io::{self, ErrorKind, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll};

use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, Result};

use crate::http::MAX_MESSAGE_BYTES;

/// Several commands. It is cleared before every read, and the default of 128 KiB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 256;

/// Frame headers count too: tungstenite limits only payloads, and would read empty fragments without end.
const MAX_READ_BYTES: usize = 2 * MAX_MESSAGE_BYTES;
/// More than a client has under way when it is cut off.
const MAX_DRAINED_BYTES: u64 = 1 << 20;

/// Everything here is safe to cancel.
pub(super) struct Wire {
    tcp: TcpStream,
    protocol: WebSocketContext,
    /// Whole frames, less what has already been sent of the first.
    unsent: Vec<u8>,
    /// Bytes, since the last whole message.
    read: usize,
}

impl Wire {
    pub(super) fn new(upgraded: Upgraded) -> Self {
        let parts = upgraded.downcast::<TokioIo<TcpStream>>().expect("the listener serves plain TCP");
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let protocol = WebSocketContext::from_partially_read(parts.read_buf.to_vec(), Role::Server, Some(config));
        Self { tcp: parts.io.into_inner(), protocol, unsent: Vec::new(), read: 0 }
    }

    pub(super) async fn receive(&mut self) -> Result<Message> {
        let message = poll_fn(|context| {
            let mut stream =
                Stream { source: Some((&mut self.tcp, context)), read: &mut self.read, unsent: &mut self.unsent };
            match self.protocol.read(&mut stream) {
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
                message => Poll::Ready(message),
            }
        });
        message.await.inspect(|_| self.read = 0)
    }

    /// Returns how many bytes now wait for [`Self::flush`].
    pub(super) fn queue_text(&mut self, text: &str) -> usize {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        self.unsent.reserve(header.len(text.len() as u64) + text.len());
        header.format(text.len() as u64, &mut self.unsent).expect("a Vec takes any write");
        self.unsent.extend_from_slice(text.as_bytes());
        self.unsent.len()
    }

    /// Queues a ping, a pong or a close frame. Once either side has closed, only the answer to that is queued.
    pub(super) fn queue_control(&mut self, frame: Message) {
        let mut stream = Stream { source: None, read: &mut self.read, unsent: &mut self.unsent };
        let _ = self.protocol.write(&mut stream, frame);
        let _ = self.protocol.flush(&mut stream);
    }

    pub(super) async fn flush(&mut self) -> io::Result<()> {
        while !self.unsent.is_empty() {
            match self.tcp.write(&self.unsent).await? {
                0 => return Err(ErrorKind::WriteZero.into()),
                sent => self.unsent.drain(..sent),
            };
        }
        self.unsent = Vec::new();
        Ok(())
    }

    /// Sends what is queued, and waits for the client to close. With input unread, the connection would be reset, and
    /// the client could lose the close code.
    pub(super) async fn finish(&mut self) -> io::Result<()> {
        self.flush().await?;
        self.tcp.shutdown().await?;
        tokio::io::copy(&mut (&mut self.tcp).take(MAX_DRAINED_BYTES), &mut tokio::io::sink()).await.map(drop)
    }
}

/// What tungstenite reads from and writes to. Neither blocks.
struct Stream<'a, 'b> {
    source: Option<(&'a mut TcpStream, &'a mut Context<'b>)>,
    read: &'a mut usize,
    unsent: &'a mut Vec<u8>,
}

impl Read for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if *self.read > MAX_READ_BYTES {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        let mut buffer = ReadBuf::new(buffer);
        match self.source.as_mut().map(|(tcp, context)| Pin::new(tcp).poll_read(context, &mut buffer)) {
            Some(Poll::Ready(outcome)) => outcome.map(|()| buffer.filled().len()).inspect(|bytes| *self.read += bytes),
            Some(Poll::Pending) | None => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for Stream<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Write::write(self.unsent, bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
