use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use lianliankan_client::Language;
use lianliankan_shared::typed::optional_keyword;
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::base::text;
use crate::features::access::invitations::Invitation;
use crate::features::access::moderation;
use crate::features::players::{self, RenamedBy, bots, names};
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, DataOwner, Query, user_agent};
use crate::http::headers::language;
use crate::http::limits::{Address, rates};
use crate::http::problem::{Problem, ProblemCode};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPlayer {
    /// 1 to 24 visible characters in any script. If absent, one is made up, in the language of `Accept-Language`.
    #[schema(min_length = 1)]
    name: Option<String>,
    /// Declares that the player is a program. It is then labelled, and ranked only among bots, at any pace.
    bot: Option<bool>,
    /// The code at the end of an invitation's link. A site that is for members only needs it.
    invitation: Option<String>,
}

/// Whatever is left out stays as it is, but one of them is needed.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewName {
    /// 1 to 24 visible characters in any script.
    #[schema(min_length = 1)]
    name: Option<String>,
    /// As when a player is created. 409 once you have played or joined anything, and it cannot be taken back.
    bot: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Identity {
    #[serde(flatten)]
    pub(super) player: Player,
    /// This device's credential. Keep it: only its hash is stored.
    pub(super) token: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct SeenPlayer {
    /// The player whom you mean. 409 if the token is another's.
    #[serde(default, deserialize_with = "optional_keyword")]
    id: Option<Uuid>,
}

impl SeenPlayer {
    fn check(&self, player: &Player) -> Result<(), Problem> {
        let stale = || Problem::new(ProblemCode::Stale, "the token is not that of the player in `id`");
        self.id.is_none_or(|id| id == player.id).then_some(()).ok_or_else(stale)
    }
}

/// Create a guest player
///
/// On a site that is for members only, it is 403 without a good `invitation`.
#[utoipa::path(
    post,
    path = "/players",
    operation_id = "create_player",
    tag = "Players",
    request_body = Option<NewPlayer>,
    responses((status = CREATED, body = Identity)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    headers: HeaderMap,
    Body(new): Body<NewPlayer>,
) -> Result<(StatusCode, Json<Identity>), Problem> {
    let invitation = match new.invitation {
        Some(typed) => Some(Invitation::find(&app.store, &typed).await?),
        None if app.site.settings.members_only => {
            return Err(Problem::new(ProblemCode::Forbidden, "this site is for members only; give an `invitation`"));
        }
        None => None,
    };
    app.limits.check(rates::NEW_PLAYERS, client)?;
    app.limits.note_new_player(client);
    let name = new.name.as_deref().map(text::clean_name).transpose()?.unwrap_or_else(|| made_up_name(&headers));
    let mut tx = app.store.begin_write().await?;
    let (player, token) = players::create(&mut tx, name, new.bot == Some(true), user_agent(&headers)).await?;
    if let Some(invitation) = invitation {
        invitation.spend(&mut tx, &player).await?;
    }
    tx.commit().await?;
    Ok((StatusCode::CREATED, Json(Identity { player, token })))
}

pub(super) fn made_up_name(headers: &HeaderMap) -> String {
    names::make_up(language(headers).unwrap_or(Language::english()))
}

/// Read your own player
#[utoipa::path(
    get,
    path = "/players/me",
    operation_id = "get_me",
    tag = "Players",
    security(("token" = [])),
    responses((status = OK, body = Player)),
)]
pub(super) async fn me(Bearer(player): Bearer) -> Json<Player> {
    Json(player)
}

/// Change your name, or declare yourself a bot
#[utoipa::path(
    patch,
    path = "/players/me",
    operation_id = "rename_me",
    tag = "Players",
    security(("token" = [])),
    params(SeenPlayer),
    request_body = NewName,
    responses((status = OK, body = Player)),
)]
pub(super) async fn rename(
    State(app): State<App>,
    Bearer(mut player): Bearer,
    Query(seen): Query<SeenPlayer>,
    Body(new): Body<NewName>,
) -> Result<Json<Player>, Problem> {
    seen.check(&player)?;
    if new.name.is_none() && new.bot.is_none() {
        return Err(Problem::bad_request("give `name`, `bot` or both"));
    }
    let name = new.name.as_deref().map(text::clean_name).transpose()?;
    app.limits.check(rates::RENAMES, player.id)?;
    if new.bot.is_some_and(|bot| bot != player.declared_bot) {
        become_bot(&app, &mut player).await?;
    }
    if let Some(name) = name {
        player.name = name;
        let mut tx = app.store.begin_write().await?;
        players::rename(&mut tx, player.id, &player.name, RenamedBy::Themself).await?;
        tx.commit().await?;
        app.catch_up.wait().await;
    }
    Ok(Json(player))
}

async fn become_bot(app: &App, player: &mut Player) -> Result<(), Problem> {
    let too_late = |detail| Err(Problem::new(ProblemCode::Conflict, detail));
    if player.declared_bot {
        return too_late("a bot stays a bot; create another player");
    }
    if !bots::declare(&app.store, player.id).await? {
        return too_late("you have played, or are in a room, a queue or a contest; create another player, with `bot`");
    }
    player.declared_bot = true;
    Ok(())
}

/// Erase yourself
///
/// Your leaderboard entries, ratings, progress and solo games go too. Games played with others stay, without your name.
/// A suspended player can do this too, and it lifts no ban.
/// The site's only admin gets 409 `last_admin`.
#[utoipa::path(
    delete,
    path = "/players/me",
    operation_id = "erase_me",
    tag = "Players",
    security(("token" = [])),
    params(SeenPlayer),
    responses((status = NO_CONTENT)),
)]
pub(super) async fn erase(
    State(app): State<App>,
    DataOwner(player): DataOwner,
    Query(seen): Query<SeenPlayer>,
) -> Result<StatusCode, Problem> {
    seen.check(&player)?;
    moderation::give_up_rights(&app.store, player.id).await?;
    players::erase(&app.store, player.id).await?;
    app.catch_up.wait().await;
    // The follower does this too, in the background. The answer must not come while a stored room still has the name.
    let _ = app.seats.erase(player.id).await;
    Ok(StatusCode::NO_CONTENT)
}
