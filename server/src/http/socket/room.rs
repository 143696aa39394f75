use std::convert::Infallible;
use std::iter;

use axum::response::Response;

use super::peer::{Hangup, Join, Peer, Upgrade};
use crate::http::app::App;
use crate::http::extract::Path;
use crate::rooms::{Connection, Visitor};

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
    Ok(app.rooms.join(code, player.filter(|_| !watch).map_or(Visitor::Spectator, Visitor::Player)).await)
}

async fn relay(peer: &mut Peer, connection: &mut Connection) -> Result<Infallible, Hangup> {
    loop {
        tokio::select! {
            // Writing comes first, so that a burst of moves cannot overflow the sender's own queue.
            biased;
            first = connection.next() => peer.forward(iter::once(first).chain(iter::from_fn(|| connection.next_ready()))).await?,
            input = peer.receive() => connection.send(input?).await,
        }
    }
}
