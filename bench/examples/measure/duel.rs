//! Two players who move in turn.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::protocol::{Heard, Move, Script, Socket, receive};

/// On the default board.
pub(crate) const MOVES_A_GAME: u32 = 42;
/// A move that takes longer counts as lost.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Duel {
    sockets: [Socket; 2],
    script: Box<dyn Script>,
    mover: usize,
}

impl<S: Script + 'static> From<([Socket; 2], S)> for Duel {
    fn from((sockets, script): ([Socket; 2], S)) -> Self {
        Self { sockets, script: Box::new(script), mover: 0 }
    }
}

impl Duel {
    /// Picks a tile halfway to `due`, and its partner at `due`, or as soon after as there is a move. Returns how long
    /// the link took to reach the rival.
    pub(crate) async fn move_at(&mut self, due: Instant) -> Result<Duration> {
        self.listen_until(due - due.saturating_duration_since(Instant::now()) / 2).await?;
        let Move { select, link, deselect } = timeout(PATIENCE, self.next_move()).await.context("no board came")??;
        self.sockets[self.mover].send(select).await?;
        self.listen_until(due).await?;
        timeout(PATIENCE, self.link(link, deselect)).await.context("a move was never answered")?
    }

    pub(crate) async fn move_now(&mut self) -> Result<Duration> {
        self.move_at(Instant::now()).await
    }

    pub(crate) async fn both_send(&mut self, frame: Message) -> Result<()> {
        for socket in &mut self.sockets {
            socket.send(frame.clone()).await?;
        }
        Ok(())
    }

    async fn listen_until(&mut self, instant: Instant) -> Result<()> {
        let mut alarm = pin!(sleep_until(instant));
        while Instant::now() < instant {
            tokio::select! {
                biased;
                () = &mut alarm => {}
                frame = self.receive() => drop(self.read(frame?).await?),
            }
        }
        Ok(())
    }

    async fn next_move(&mut self) -> Result<Move> {
        loop {
            match self.script.next_move() {
                Some(next) => return Ok(next),
                None => _ = self.receive_and_read().await?,
            }
        }
    }

    async fn link(&mut self, link: Message, deselect: Message) -> Result<Duration> {
        let (sent, rival) = (Instant::now(), 1 - self.mover);
        self.sockets[self.mover].send(link).await?;
        self.sockets[self.mover].send(deselect).await?;
        self.mover = rival;
        let mut arrivals = [None; 2];
        loop {
            if let Some((seat, arrived)) = self.receive_and_read().await? {
                arrivals[seat] = Some(arrived);
            }
            if let [Some(first), Some(second)] = arrivals {
                return Ok([first, second][rival] - sent);
            }
        }
    }

    /// If the next frame is a move: which seat it reached, and when.
    async fn receive_and_read(&mut self) -> Result<Option<(usize, Instant)>> {
        let frame = self.receive().await?;
        self.read(frame).await
    }

    async fn receive(&mut self) -> Result<(usize, Message)> {
        let [first, second] = &mut self.sockets;
        tokio::select! {
            frame = receive(first) => Ok((0, frame?)),
            frame = receive(second) => Ok((1, frame?)),
        }
    }

    async fn read(&mut self, (seat, frame): (usize, Message)) -> Result<Option<(usize, Instant)>> {
        let arrived = Instant::now();
        match self.script.read(seat, frame)? {
            Heard::Move => return Ok(Some((seat, arrived))),
            Heard::Question(answer) => self.sockets[seat].send(answer).await?,
            Heard::Other => {}
        }
        Ok(None)
    }
}
