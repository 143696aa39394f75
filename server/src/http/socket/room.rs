use std::convert::Infallible;
use std::iter;

use axum::response::Response;
use lianliankan_shared::wire::Command;

use super::peer::{Hangup, Join, Peer, Upgrade};
use crate::http::app::App;
use crate::http::extract::Path;
use crate::rooms::{Connection, Input, Visitor};

pub(super) async fn upgrade(Path(code): Path<String>, upgrade: Upgrade) -> Response {
    upgrade.serve(async move |app, mut peer| {
        // Boxed, so that a socket does not carry the space for joining all its life.
        let hangup = match Box::pin(enter(&app, &code, &mut peer)).await {
            Ok(mut connection) => {
                let Err(hangup) = relay(&mut peer, &mut connection).await;
                connection.close().await;
                hangup
            }
            Err(hangup) => hangup,
        };
        Box::pin(peer.hang_up(hangup)).await;
    })
}

async fn enter(app: &App, code: &str, peer: &mut Peer) -> Result<Connection, Hangup> {
    let (code, room) = app.room(code).await?;
    let Join { player, watch } = peer.join(app).await?;
    app.check_room_access(&room, player.as_ref()).await?;
    let inbox = match &app.cluster {
        Some(cluster) => cluster.inbox(code).await.map_err(Hangup)?,
        None => app.rooms.inbox(code),
    };
    Ok(Connection::open(
        inbox,
        code,
        player.filter(|_| !watch).map(Box::new).map_or(Visitor::Spectator, Visitor::Player),
    )
    .await)
}

async fn relay(peer: &mut Peer, connection: &mut Connection) -> Result<Infallible, Hangup> {
    loop {
        tokio::select! {
            // Writing comes first, so that a burst of moves cannot overflow the sender's own queue.
            biased;
            first = connection.next() => peer.forward(iter::once(first).chain(iter::from_fn(|| connection.next_ready()))).await?,
            input = peer.receive() => connection.send(without_token(input?)).await,
        }
    }
}

/// A second `join` is refused by the room, which may be on another node. Its token goes no further than here.
fn without_token(mut input: Input) -> Input {
    if let Ok(Command::Join { token, .. }) = &mut input.command {
        *token = None;
    }
    input
}
