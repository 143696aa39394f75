use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use lianliankan_shared::contest::{Action, ContestRefusal, Scoreboard};
use lianliankan_shared::wire::Player;
use serde::Deserialize;

use super::types::ContestPage;
use crate::base::{Address, CostAccount, RoomCode};
use crate::features::contests::Visit;
use crate::http::app::App;
use crate::http::extract::{Bearer, ContestCode, Path};
use crate::http::problem::Problem;

/// On the async workers. A change, the roster and the results each take a pass over the players.
const COST_A_PLAYER: Duration = Duration::from_micros(1);

/// A player, and the contest in their request's path.
pub(in crate::http::api) struct Caller {
    pub(in crate::http::api) app: App,
    pub(in crate::http::api) code: RoomCode,
    pub(in crate::http::api) player: Player,
    pub(in crate::http::api) address: Address,
    pub(in crate::http::api) cost_account: CostAccount,
}

#[derive(Deserialize)]
struct InPath {
    code: ContestCode,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Bearer(player) = Bearer::from_request_parts(parts, app).await?;
        let Path(InPath { code }) = Path::from_request_parts(parts, app).await?;
        let cost_account = parts.extensions.get::<CostAccount>().expect("set by the guard").clone();
        let address = *parts.extensions.get::<Address>().expect("set for each connection");
        Ok(Self { app: app.clone(), code: code.found()?, player, address, cost_account })
    }
}

impl Caller {
    /// Carries out an action, and answers with the contest as it then is.
    pub(super) async fn action(&self, action: Action) -> Result<Json<ContestPage>, Problem> {
        Ok(self.page(&self.act_and_stay(action).await?.scoreboard))
    }

    pub(super) async fn act_and_stay(&self, action: Action) -> Result<Visit, Problem> {
        let visit = self.app.contests.asked_from(self.address).action(self.code, self.player.clone(), action).await?;
        self.pay_for(&visit.scoreboard);
        Ok(visit)
    }

    /// The contest, if the caller is its organiser.
    pub(super) async fn own_contest(&self) -> Result<Arc<Scoreboard>, Problem> {
        let scoreboard = self.app.contests.visit(self.code, None).await?.scoreboard;
        if !scoreboard.contest.state.is_organiser(self.player.id) {
            return Err(ContestRefusal::NotOrganiser.into());
        }
        self.pay_for(&scoreboard);
        Ok(scoreboard)
    }

    pub(super) fn page(&self, scoreboard: &Scoreboard) -> Json<ContestPage> {
        Json(ContestPage::first(scoreboard, Some(self.player.id)))
    }

    fn pay_for(&self, scoreboard: &Scoreboard) {
        self.cost_account.charge_serving(COST_A_PLAYER * scoreboard.contest.entrants.len() as u32);
    }
}
