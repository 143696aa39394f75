use std::convert::Infallible;
use std::iter;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use lianliankan_shared::wire::{Command, Phase, RoomState};

use super::client::{Client, Join};
use super::upgrade::Handshake;
use crate::base::{Address, CostAccount, RoomCode};
use crate::http::app::App;
use crate::http::extract::Path;
use crate::http::limits::rates;
use crate::http::problem::Problem;
use crate::rooms::costs::ORDINARY_JOURNAL_BYTES;
use crate::rooms::{CloseCode, Input, RoomChannel, Visitor};
use crate::store::{QUERY_TIMEOUT, with_timeout};

/// On the async workers, before the snapshot's bytes.
const JOINING_COST: Duration = Duration::from_micros(100);

/// An address that has had its share of sockets still gets those that return to a seat.
pub(super) async fn upgrade(
    State(app): State<App>,
    Path(code): Path<String>,
    Handshake(upgrade, allowed): Handshake,
) -> Result<Response, Problem> {
    let needs_seat = match allowed {
        Ok(()) => false,
        Err(_) if may_be_returning(&app, &code, upgrade.address).await => true,
        Err(problem) => return Err(problem),
    };
    Ok(upgrade.serve(async move |app, mut client| {
        // Boxed, so that a socket does not carry the space for joining all its life.
        let close_code = match Box::pin(enter(&app, &code, &mut client, needs_seat)).await {
            Ok(mut channel) => {
                let Err(close_code) = relay(&mut client, &mut channel).await;
                channel.close().await;
                close_code
            }
            Err(close_code) => close_code,
        };
        Box::pin(client.close(close_code)).await;
    }))
}

/// Only `join` can tell for sure. A seat can look connected while its line is dead, so any room gets a few tries.
async fn may_be_returning(app: &App, code: &str, address: Address) -> bool {
    let Ok((code, room)) = app.room(code).await else { return false };
    let is_in_game = !matches!(room.phase, Phase::Lobby | Phase::Finished);
    (is_in_game && room.seats.iter().any(|seat| !seat.connected))
        || app.limits.check(rates::KNOCKS, (address, code)).is_ok()
}

async fn enter(app: &App, code: &str, client: &mut Client, needs_seat: bool) -> Result<RoomChannel, CloseCode> {
    let found = app.room(code).await;
    // Anyone can be told at once that there is no such room, unless the site is for members.
    if found.is_err() && app.site.settings.members_only {
        client.join(app).await?;
    }
    let (code, room) = found?;
    let Join { player, watch } = client.join(app).await?;
    app.check_room_access(&room, player.as_ref()).await?;
    let player = player.filter(|_| !watch);
    if needs_seat {
        let seat = player.as_ref().and_then(|player| room.seat_of(player.id)).ok_or(CloseCode::TryAgain)?;
        app.limits.check(rates::RETURNS, seat.player.id)?;
    }
    pay_for_waking(app, code, &room, &client.cost_account).await?;
    // Until then, the room makes no snapshot that would only wait to be sent.
    client.cost_account.keep_pace().await;
    client.cost_account.charge_serving(JOINING_COST);
    let inbox = app.directory.inbox(code).await.or(Err(CloseCode::TryAgain))?.ok_or(CloseCode::NoSuchRoom)?;
    if let Some(player) = &player {
        app.quick_match.sit_down(player.id, code, &room).await.map_err(Problem::from)?;
    }
    let visitor = player.map(Box::new).map_or(Visitor::Spectator, Visitor::Player);
    Ok(RoomChannel::open(inbox, code, visitor, client.address).await)
}

/// A long game that is read back counts as if it were stored again. Otherwise days' worth could be woken at once.
async fn pay_for_waking(
    app: &App,
    code: RoomCode,
    room: &RoomState,
    cost_account: &CostAccount,
) -> Result<(), CloseCode> {
    if room.game_id.is_none() || app.rooms.inbox_if_awake(code).is_some() {
        return Ok(());
    }
    let bytes = with_timeout(QUERY_TIMEOUT, app.store.sleeping_journal_bytes(code)).await.map_err(Problem::from)?;
    if bytes > ORDINARY_JOURNAL_BYTES && cost_account.overdraft().is_some() {
        return Err(CloseCode::TryAgain);
    }
    cost_account.charge_storing(bytes);
    Ok(())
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
