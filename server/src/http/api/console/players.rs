use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::features::access::moderation::search::{find_players, with_accounts};
use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::problem::Problem;
use crate::store::{self, AccountRow, PlayerStatus, Store};

/// A player, as admins see them.
#[derive(Clone, Serialize, TS, ToSchema)]
pub(super) struct ManagedPlayer {
    #[serde(flatten)]
    pub(super) player: Player,
    created_at: DateTime<Utc>,
    admin: bool,
    suspended: bool,
    /// The accounts that sign on as this player: at most one for each provider that the site has had.
    accounts: Vec<LinkedAccount>,
}

#[derive(Clone, Serialize, TS, ToSchema)]
struct LinkedAccount {
    issuer: String,
    /// The provider's id for it.
    subject: String,
    /// The account's name and address at the provider, as of its last sign-on. Null if they are not known.
    label: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct FoundPlayers {
    /// At most 100.
    players: Vec<ManagedPlayer>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// A part of a name or of an account's `label`, an id, an account's `subject`, or a profile's address.
    /// Without it, the admins and the suspended are listed.
    q: Option<String>,
}

impl ManagedPlayer {
    pub(super) async fn all(store: &Store, players: Vec<PlayerStatus>) -> store::Result<Vec<Self>> {
        let linked = |AccountRow { issuer, subject, label }| LinkedAccount { issuer, subject, label };
        let managed = |(status, accounts): (PlayerStatus, Vec<AccountRow>)| Self {
            player: status.player,
            created_at: status.created_at,
            admin: status.is_admin,
            suspended: status.is_suspended,
            accounts: accounts.into_iter().map(linked).collect(),
        };
        Ok(with_accounts(store, players).await?.into_iter().map(managed).collect())
    }
}

/// Find players
#[utoipa::path(
    get,
    path = "/console/players",
    operation_id = "find_players",
    tag = "Console",
    security(("token" = [])),
    params(Search),
    responses((status = OK, body = FoundPlayers)),
)]
pub(super) async fn find(State(app): State<App>, Query(search): Query<Search>) -> Result<Json<FoundPlayers>, Problem> {
    let found = find_players(&app.store, &search.q.unwrap_or_default()).await?;
    Ok(Json(FoundPlayers { players: ManagedPlayer::all(&app.store, found).await? }))
}
