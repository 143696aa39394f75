use std::convert::Infallible;
use std::sync::Arc;

use axum::response::Response;
use chrono::Utc;
use lianliankan_shared::contest::Scoreboard;
use uuid::Uuid;

use super::client::{Client, Join};
use super::frames::ContestUpdate;
use super::upgrade::Upgrade;
use crate::features::contests::Visit;
use crate::http::app::App;
use crate::http::extract::{ContestCode, Path};
use crate::http::problem::Problem;
use crate::rooms::CloseCode;

const PHONE_STANDINGS: usize = 10;
const SCREEN_STANDINGS: usize = 20;

/// Whom a socket's updates are for. They are of the same size however many play.
struct Viewer {
    player: Option<Uuid>,
    is_screen: bool,
}

pub(super) async fn upgrade(Path(code): Path<ContestCode>, upgrade: Upgrade) -> Response {
    upgrade.serve(async move |app, mut client| {
        let Err(close_code) = follow(&app, code, &mut client).await;
        client.close(close_code).await;
    })
}

/// A socket that is slow skips to the latest scoreboard, so nothing queues up for it.
async fn follow(app: &App, code: ContestCode, client: &mut Client) -> Result<Infallible, CloseCode> {
    let code = code.found()?;
    let Join { player, watch } = client.join(app).await?;
    let viewer = Viewer { player: player.map(|player| player.id), is_screen: watch };
    let mut visit: Visit =
        app.contests.asked_from(client.address).visit(code, viewer.player).await.map_err(Problem::from)?;
    client.send(&viewer.update(None, &visit.scoreboard)).await?;
    loop {
        tokio::select! {
            changed = visit.updates.changed() => {
                changed.or(Err(CloseCode::Restarting))?;
                let latest = Arc::clone(&visit.updates.borrow_and_update());
                let update = viewer.update(Some(&visit.scoreboard), &latest);
                visit.scoreboard = latest;
                if !update.is_empty() {
                    client.send(&update).await?;
                }
            }
            input = client.receive() => client.answer_only_pings(input?).await?,
        }
    }
}

impl Viewer {
    /// The parts that are not as they were in `sent`.
    fn update(&self, sent: Option<&Scoreboard>, latest: &Scoreboard) -> ContestUpdate {
        let shown = if self.is_screen { SCREEN_STANDINGS } else { PHONE_STANDINGS };
        let boards = (sent, latest);
        ContestUpdate {
            kind: "update",
            now: Utc::now(),
            contest: changed(boards, |board| &board.info).cloned(),
            total: changed(boards, |board| board.standings.len()),
            standings: changed(boards, |board| &board.shown_standings()[..shown.min(board.shown_standings().len())])
                .map(|lines| latest.lines_for(self.player, lines)),
            players_digest: changed(boards, |board| board.players_digest),
            you: self.player.and_then(|player| changed(boards, |board| board.you(player))),
            screen: self.is_screen.then(|| changed(boards, |board| board.screen(self.player))).flatten(),
        }
    }
}

impl ContestUpdate {
    fn is_empty(&self) -> bool {
        matches!(
            self,
            Self { contest: None, total: None, standings: None, players_digest: None, you: None, screen: None, .. }
        )
    }
}

fn changed<'a, T: PartialEq>(
    (sent, latest): (Option<&'a Scoreboard>, &'a Scoreboard),
    part: impl Fn(&'a Scoreboard) -> T,
) -> Option<T> {
    Some(part(latest)).filter(|latest| sent.is_none_or(|sent| part(sent) != *latest))
}
