//! The console's work, from the command line. Each returns its summary.

use chrono::{DateTime, SecondsFormat, Utc};
use lianliankan_shared::game::RunFigures;

use super::flags::Cli;
use crate::features::access::admin_action::AdminAction;
use crate::features::access::invitations::MAX_INVITATIONS;
use crate::features::access::moderation;
use crate::features::access::moderation::search::{find_players, with_accounts};
use crate::features::players::wiping;
use crate::features::rankings::leaderboards::Leaderboard;
use crate::http::invitation_url;
use crate::store::{BanRow, FlaggedRun, InvitationRow, PlayerStatus, Store};

const MAX_FLAGGED_RUNS: i64 = 10_000;
const MAX_BANS: i64 = 100_000;

pub(super) async fn perform(store: &Store, cli: &Cli, action: AdminAction) -> anyhow::Result<String> {
    let done = moderation::perform(store, None, action.clone()).await?;
    if matches!(action, AdminAction::RemovePlayer { .. })
        && let Err(error) = wiping::wipe_now(store).await
    {
        tracing::info!(%error, "the server will wipe the player from the database's files");
    }
    if let Some(code) = done.invitation {
        println!("{}", invitation_url(&cli.site, cli.listen, &code, matches!(action, AdminAction::AdminLink))?);
    }
    Ok(match action {
        AdminAction::RenamePlayer { id, .. } => format!("renamed player {id}"),
        AdminAction::SuspendPlayer { id } => format!("suspended player {id}"),
        AdminAction::ReinstatePlayer { id } => format!("reinstated player {id}"),
        AdminAction::RemovePlayer { id } => format!("removed player {id}"),
        AdminAction::RemoveRun { id } => format!("removed run {id}"),
        AdminAction::ClearRun { id } => format!("cleared run {id}"),
        AdminAction::DismissReport { id } => format!("dismissed the reports of {id}"),
        AdminAction::ApproveSet { id, .. } => format!("approved set {id}"),
        AdminAction::RemoveSet { id } => format!("removed set {id}"),
        AdminAction::CloseRoom { code } => format!("closed room {code}"),
        AdminAction::RemoveContest { code } => format!("removed contest {code}"),
        AdminAction::Invite { .. } => "send that link to those whom you invite".into(),
        AdminAction::RevokeInvitation { id } => format!("revoked invitation {id}"),
        AdminAction::ShowNotice { .. } => "the notice is up".into(),
        AdminAction::ClearNotice => "the notice is down".into(),
        AdminAction::AdminLink => "whoever opens that link first, within a day, becomes an admin".into(),
        AdminAction::MakeAdmin { id } => format!("player {id} is an admin"),
        AdminAction::DismissAdmin { id } => format!("player {id} is no admin"),
    })
}

pub(super) async fn list_flagged_runs(store: &Store) -> anyhow::Result<String> {
    let runs = store.flagged_runs(MAX_FLAGGED_RUNS).await?;
    for FlaggedRun { game_id, finished_at, player, settings, outcome } in &runs {
        let (board, time_ms) = (
            Leaderboard::of(settings).map_or("", Leaderboard::name),
            RunFigures::of(settings, outcome).map_or(0, |figures| figures.time_ms),
        );
        println!("{game_id}\t{}\t{board}\t{time_ms}\t{}\t{}", instant(*finished_at), player.id, player.name);
    }
    Ok(format!("flagged runs listed: {}", runs.len()))
}

pub(super) async fn list_players(store: &Store, name: &str) -> anyhow::Result<String> {
    let found = with_accounts(store, find_players(store, name).await?).await?;
    for (PlayerStatus { player, is_admin, is_suspended, .. }, accounts) in &found {
        let status = match (is_suspended, is_admin) {
            (true, _) => "suspended",
            (false, true) => "admin",
            (false, false) => "player",
        };
        let accounts = accounts.iter().flat_map(|account| ["\t", account.label.as_ref().unwrap_or(&account.subject)]);
        println!("{}\t{status}\t{}{}", player.id, player.name, accounts.collect::<String>());
    }
    Ok(format!("players listed: {}", found.len()))
}

pub(super) async fn list_bans(store: &Store) -> anyhow::Result<String> {
    let bans = store.bans(MAX_BANS).await?;
    for BanRow { player, accounts, name, erased_at } in &bans {
        println!("{player}\t{accounts}\t{}\t{}", erased_at.map_or("-".into(), instant), name.as_deref().unwrap_or("-"));
    }
    Ok(format!("bans listed: {}; `reinstate-player ID` lifts one", bans.len()))
}

pub(super) async fn list_invitations(store: &Store, cli: &Cli) -> anyhow::Result<String> {
    let invitations = store.invitations(MAX_INVITATIONS).await?;
    for InvitationRow { id, code, label, expires_at, max_uses, uses, .. } in invitations.iter().cloned() {
        let url = invitation_url(&cli.site, cli.listen, &code.unwrap_or_default(), false)?;
        let (most, end) =
            (max_uses.map_or("-".into(), |most| most.to_string()), expires_at.map_or("-".into(), instant));
        println!("{id}\t{uses}\t{most}\t{end}\t{url}\t{}", label.unwrap_or_default());
    }
    Ok(format!("invitations listed: {}", invitations.len()))
}

fn instant(instant: DateTime<Utc>) -> String {
    instant.to_rfc3339_opts(SecondsFormat::Secs, true)
}
