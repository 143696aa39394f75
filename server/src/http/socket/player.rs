//! A player's own socket, which any page has open. While it is, their rivals see them as here.

use std::convert::Infallible;

use axum::response::Response;

use super::client::Client;
use super::frames::PlayerFrame;
use super::upgrade::Upgrade;
use crate::features::notifier::Topic;
use crate::http::app::App;
use crate::rooms::CloseCode;

pub(super) async fn upgrade(upgrade: Upgrade) -> Response {
    upgrade.serve(async move |app, mut client| {
        let Err(close_code) = follow(&app, &mut client).await;
        client.close(close_code).await;
    })
}

/// The socket mostly tells the page what to read again. So nothing queues up here, and the reads are rate-limited.
async fn follow(app: &App, client: &mut Client) -> Result<Infallible, CloseCode> {
    let player = client.join(app).await?.player.ok_or(CloseCode::UnknownToken)?.id;
    let mut challenges = app.notifier.listen(Topic::Challenges(player));
    let (mut status, mut bulletin) = (app.notifier.listen(Topic::Player(player)), app.bulletin.clone());
    challenges.mark_changed();
    bulletin.mark_unchanged();
    loop {
        tokio::select! {
            changed = challenges.changed() => {
                changed.or(Err(CloseCode::Restarting))?;
                client.send(&PlayerFrame::ChallengesChanged).await?;
            }
            Ok(()) = status.changed() => client.send(&PlayerFrame::PlayerChanged).await?,
            Ok(()) = bulletin.changed() => {
                let bulletin = bulletin.borrow_and_update().clone();
                client.send(&PlayerFrame::Bulletin { bulletin }).await?;
            }
            input = client.receive() => client.answer_only_pings(input?).await?,
        }
    }
}
