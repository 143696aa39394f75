use std::pin::pin;
use std::time::Duration;

use axum::response::Response;
use lianliankan_shared::Ms;
use lianliankan_shared::wire::{Command, MatchMessage};

use super::client::Client;
use super::upgrade::Upgrade;
use crate::features::multiplayer::quick_match::Ticket;
use crate::features::rankings::ratings::Ladder;
use crate::http::api::league::Bots;
use crate::http::app::App;
use crate::http::extract::{Named, Path, Query};
use crate::http::paths;
use crate::http::problem::Problem;
use crate::rooms::{CloseCode, Input};

const BOT_OFFER_MS: Ms = 10_000;

pub(super) async fn upgrade(
    Path(mode): Path<Named<Ladder>>,
    Query(bots): Query<Bots>,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    let ladder = mode.found()?;
    Ok(upgrade.serve(async move |app, mut client| {
        let close_code = seek(&app, ladder, bots.is_on(), &mut client).await.err().unwrap_or(CloseCode::Done);
        client.close(close_code).await;
    }))
}

/// The player is in the queue for exactly as long as this runs.
async fn seek(app: &App, ladder: Ladder, meets_bots: bool, client: &mut Client) -> Result<(), CloseCode> {
    let player = client.join(app).await?.player.ok_or(CloseCode::UnknownToken)?;
    let mut ticket = app.quick_match.enter(player, ladder, meets_bots).await.map_err(Problem::from)?;
    client.send(&MatchMessage::Queued { rating: ticket.rating, wait_ms: ticket.wait_ms }).await?;
    let mut offer = pin!(tokio::time::sleep(Duration::from_millis(BOT_OFFER_MS)));
    let mut offered = false;
    loop {
        tokio::select! {
            outcome = &mut ticket.outcome => {
                let code = outcome.unwrap_or(Err(CloseCode::Restarting))?;
                let matched = MatchMessage::Matched { code: code.to_string(), url: paths::room_page(code) };
                return client.send(&matched).await;
            }
            () = &mut offer, if !offered => {
                offered = true;
                client.send(&MatchMessage::BotOffered { waited_ms: BOT_OFFER_MS }).await?;
            }
            input = client.receive() => answer(app, &ticket, client, input?).await?,
        }
    }
}

async fn answer(app: &App, ticket: &Ticket, client: &mut Client, input: Input) -> Result<(), CloseCode> {
    let Ok(Command::AddBot { strength }) = input.command else { return client.answer_only_pings(input).await };
    app.quick_match.play_bot(ticket, strength).await;
    Ok(())
}
