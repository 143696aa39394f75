//! A player's own socket, which any page has open. While it is, their rivals see them as here.

use std::convert::Infallible;

use axum::response::Response;

use super::client::Client;
use super::frames::PlayerFrame;
use super::upgrade::Upgrade;
use crate::http::app::App;
use crate::rooms::CloseCode;
use crate::store::Signal;

pub(super) async fn upgrade(upgrade: Upgrade) -> Response {
    upgrade.serve(async move |app, mut client| {
        let Err(close_code) = follow(&app, &mut client).await;
        client.close(close_code).await;
    })
}

/// It only says when to look, so nothing queues up for it, and the looking has a request's limits.
async fn follow(app: &App, client: &mut Client) -> Result<Infallible, CloseCode> {
    let player = client.join(app).await?.player.ok_or(CloseCode::UnknownToken)?.id;
    let mut challenges = app.signals.listen(Signal::ChallengesChanged { player });
    challenges.mark_changed();
    loop {
        tokio::select! {
            changed = challenges.changed() => {
                changed.or(Err(CloseCode::Restarting))?;
                client.send(&PlayerFrame::ChallengesChanged).await?;
            }
            input = client.receive() => client.answer_only_pings(input?).await?,
        }
    }
}
