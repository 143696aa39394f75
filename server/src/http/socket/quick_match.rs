use std::pin::pin;
use std::time::Duration;

use axum::response::Response;
use lianliankan_shared::wire::{Command, MatchMessage, Reply};
use lianliankan_shared::{Ms, Refusal};

use super::peer::{Hangup, Peer, Upgrade};
use crate::http::app::App;
use crate::http::extract::{Named, Path};
use crate::http::problem::Problem;
use crate::rooms::{Input, close};
use crate::store::Ladder;

const BOT_OFFER_MS: Ms = 10_000;

pub(super) async fn upgrade(Path(mode): Path<Named<Ladder>>, upgrade: Upgrade) -> Result<Response, Problem> {
    let ladder = mode.found()?;
    Ok(upgrade.serve(async move |app, mut peer| {
        let hangup = seek(&app, ladder, &mut peer).await.err().unwrap_or(Hangup(close::DONE));
        peer.hang_up(hangup).await;
    }))
}

/// The player is in the queue for exactly as long as this runs.
async fn seek(app: &App, ladder: Ladder, peer: &mut Peer) -> Result<(), Hangup> {
    let player = peer.join(app).await?.player.ok_or(Hangup(close::UNKNOWN_TOKEN))?;
    let mut ticket = app.quick_match.enter(player, ladder).await.map_err(Problem::from)?;
    peer.send(&MatchMessage::Queued { rating: ticket.rating }).await?;
    let mut offer = pin!(tokio::time::sleep(Duration::from_millis(BOT_OFFER_MS)));
    let mut offered = false;
    loop {
        tokio::select! {
            verdict = &mut ticket.verdict => {
                let code = verdict.unwrap_or(Err(close::RESTARTING)).map_err(Hangup)?;
                return peer.send(&MatchMessage::Matched { code: code.to_string(), url: code.url() }).await;
            }
            () = &mut offer, if !offered => {
                offered = true;
                peer.send(&MatchMessage::BotOffered { waited_ms: BOT_OFFER_MS }).await?;
            }
            input = peer.receive() => match input? {
                Input { command: Ok(Command::AddBot { strength }), .. } => app.quick_match.play_bot(&ticket, strength).await,
                Input { command: Ok(Command::Ping), .. } => peer.send(&Reply::Pong).await?,
                Input { reference, command } => {
                    peer.send(&Reply::Refused { reference, refusal: command.err().unwrap_or(Refusal::NotAllowed) }).await?;
                }
            },
        }
    }
}
