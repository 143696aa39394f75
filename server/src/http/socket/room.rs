use std::convert::Infallible;
use std::iter;

use axum::response::Response;
use lianliankan_shared::wire::Command;

use super::client::{Client, Join};
use super::upgrade::Upgrade;
use crate::http::app::App;
use crate::http::extract::Path;
use crate::http::problem::Problem;
use crate::rooms::{CloseCode, Input, RoomChannel, Visitor};

pub(super) async fn upgrade(Path(code): Path<String>, upgrade: Upgrade) -> Response {
    upgrade.serve(async move |app, mut client| {
        // Boxed, so that a socket does not carry the space for joining all its life.
        let close_code = match Box::pin(enter(&app, &code, &mut client)).await {
            Ok(mut channel) => {
                let Err(close_code) = relay(&mut client, &mut channel).await;
                channel.close().await;
                close_code
            }
            Err(close_code) => close_code,
        };
        Box::pin(client.close(close_code)).await;
    })
}

async fn enter(app: &App, code: &str, client: &mut Client) -> Result<RoomChannel, CloseCode> {
    let (code, room) = app.room(code).await?;
    let Join { player, watch } = client.join(app).await?;
    app.check_room_access(&room, player.as_ref()).await?;
    let inbox = match &app.cluster {
        Some(cluster) => cluster.inbox(code).await?,
        None => app.rooms.inbox(code),
    };
    let player = player.filter(|_| !watch);
    if let Some(player) = &player {
        app.quick_match.sit_down(player.id, code, &room).await.map_err(Problem::from)?;
    }
    let visitor = player.map(Box::new).map_or(Visitor::Spectator, Visitor::Player);
    Ok(RoomChannel::open(inbox, code, visitor).await)
}

async fn relay(client: &mut Client, channel: &mut RoomChannel) -> Result<Infallible, CloseCode> {
    loop {
        tokio::select! {
            // Writing comes first, so that a burst of moves cannot overflow the sender's own queue.
            biased;
            first = channel.next() => {
                let waiting = iter::from_fn(|| channel.next_ready());
                client.forward(iter::once(first).chain(waiting)).await?;
            }
            input = client.receive() => channel.send(without_token(input?)).await,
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
