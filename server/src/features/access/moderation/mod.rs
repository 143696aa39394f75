//! What admins do, from the console or the command line.
//!
//! An [`AdminAction`] is one commit, with its line in the log. Running servers learn of it as of any other change, so it needs
//! no running server, and reaches all that are.

pub(crate) mod reports;
pub(crate) mod search;
pub(crate) mod unseating;

use lianliankan_shared::wire::Player;
use uuid::Uuid;

use super::admin_action::AdminAction;
use super::invitations::{self, MAX_INVITATIONS};
use crate::base::text::BadText;
use crate::features::multiplayer::challenges;
use crate::features::players;
use crate::features::players::RenamedBy;
use crate::features::players::status::change_status;
use crate::features::rankings::leaderboards;
use crate::features::rankings::time_zones::ZoneHistory;
use crate::store::{self, Lock, Store, Transaction};

const MAX_USES: u32 = 1_000_000;
const MAX_DAYS: u32 = 3_650;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ActionError {
    /// What kind of thing, and which.
    #[error("there is no {0} {1}")]
    Missing(&'static str, String),
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("you are the only admin; make another first, or have the operator run `lianliankan dismiss-admin`")]
    LastAdmin,
    #[error("`uses` must be 1 to {MAX_USES}, and `days` 1 to {MAX_DAYS}")]
    OutOfRange,
    #[error(transparent)]
    Text(#[from] BadText),
    #[error(transparent)]
    Store(#[from] store::Error),
}

#[derive(Default)]
pub(crate) struct Done {
    /// What its player, contest or invitation was called before.
    subject: Option<String>,
    /// The code of one that it made.
    pub(crate) invitation: Option<String>,
}

/// With no `admin`, it is the command line's.
pub(crate) async fn perform(store: &Store, admin: Option<&Player>, action: AdminAction) -> Result<Done, ActionError> {
    let action = action.cleaned()?;
    admin.map(|admin| check_is_open_to(admin.id, &action)).transpose()?;
    if let AdminAction::RemovePlayer { id } = action {
        players::prepare_to_erase(store, id).await?;
    }
    let (zones, mut tx) = (ZoneHistory::read(store).await?, store.begin_write().await?);
    tx.lock(Lock::AdminActions).await?;
    if let Some(admin) = admin {
        check_still_has_rights(&mut tx, admin.id).await?;
    }
    let player = player_named_by(&mut tx, &action).await?;
    let done = carry_out(&mut tx, &zones, &action).await?;
    tx.log_action(admin, &action, player, done.subject.clone()).await?;
    tx.commit().await?;
    Ok(done)
}

/// For a player who is about to erase themselves. The last admin may not, or nobody would read the site's reports.
/// The rights end here, under the lock, so that two admins who leave together cannot each count on the other.
pub(crate) async fn give_up_rights(store: &Store, player: Uuid) -> Result<(), ActionError> {
    let mut tx = store.begin_write().await?;
    tx.lock(Lock::AdminActions).await?;
    if !tx.statuses([player]).await?.iter().any(|status| status.is_admin && !status.is_suspended) {
        return Ok(());
    }
    if tx.count_active_admins().await? == 1 {
        return Err(ActionError::LastAdmin);
    }
    change_status(&mut tx, player, |status| status.is_admin = false).await?;
    Ok(tx.commit().await?)
}

fn check_is_open_to(admin: Uuid, action: &AdminAction) -> Result<(), ActionError> {
    match *action {
        // The link would still work after the admin who made it was dismissed.
        AdminAction::AdminLink => {
            Err(ActionError::NotAllowed("only the command line makes such a link; use `make_admin`"))
        }
        // An admin cannot do this to themselves, so the site always keeps an admin.
        AdminAction::SuspendPlayer { id } | AdminAction::RemovePlayer { id } | AdminAction::DismissAdmin { id }
            if id == admin =>
        {
            Err(ActionError::NotAllowed("another admin has to do that to you"))
        }
        _ => Ok(()),
    }
}

/// Under the lock, since two admins may be dismissing each other.
async fn check_still_has_rights(tx: &mut Transaction, admin: Uuid) -> Result<(), ActionError> {
    let has_rights = tx.statuses([admin]).await?.iter().any(|status| status.is_admin && !status.is_suspended);
    has_rights.then_some(()).ok_or(ActionError::NotAllowed("you are no longer an admin"))
}

/// The player whose name the log will have for this action.
async fn player_named_by(tx: &mut Transaction, action: &AdminAction) -> store::Result<Option<Uuid>> {
    Ok(match *action {
        AdminAction::RenamePlayer { id, .. }
        | AdminAction::SuspendPlayer { id }
        | AdminAction::ReinstatePlayer { id }
        | AdminAction::RemovePlayer { id }
        | AdminAction::MakeAdmin { id }
        | AdminAction::DismissAdmin { id } => Some(id),
        AdminAction::RemoveRun { id }
        | AdminAction::ClearRun { id }
        | AdminAction::DismissReport { id }
        | AdminAction::ApproveSet { id, .. }
        | AdminAction::RemoveSet { id } => match tx.set(id, None).await? {
            Some(set) => set.owner,
            None => tx.standings(id).await?.pop().and_then(|run| run.player).map(|player| player.id).or(Some(id)),
        },
        AdminAction::CloseRoom { .. }
        | AdminAction::RemoveContest { .. }
        | AdminAction::Invite { .. }
        | AdminAction::RevokeInvitation { .. }
        | AdminAction::ShowNotice { .. }
        | AdminAction::ClearNotice
        | AdminAction::AdminLink => None,
    })
}

async fn carry_out(tx: &mut Transaction, zones: &ZoneHistory, action: &AdminAction) -> Result<Done, ActionError> {
    match action {
        AdminAction::RenamePlayer { id, name } => {
            tx.lock_players(vec![*id]).await?;
            let before = tx.statuses([*id]).await?.pop().map(|status| status.player.name);
            players::rename(tx, *id, name, RenamedBy::Admin).await?;
            tx.delete_reports_of(*id).await?;
            found("player", id, before)
        }
        AdminAction::SuspendPlayer { id } => {
            let name = change_status(tx, *id, |status| status.is_suspended = true).await?;
            tx.delete_reports_of(*id).await?;
            challenges::end_open(tx, *id, None).await?;
            tx.recheck_tokens_of(*id).await?;
            found("player", id, name)
        }
        AdminAction::ReinstatePlayer { id } => {
            match change_status(tx, *id, |status| status.is_suspended = false).await? {
                None if tx.delete_ban_of(*id).await? => Ok(Done::default()),
                name => found("player", id, name),
            }
        }
        AdminAction::MakeAdmin { id } => {
            found("player", id, change_status(tx, *id, |status| status.is_admin = true).await?)
        }
        AdminAction::DismissAdmin { id } => {
            found("player", id, change_status(tx, *id, |status| status.is_admin = false).await?)
        }
        AdminAction::RemovePlayer { id } => {
            let name = name_of(tx, Some(*id)).await?;
            players::finish_erasing(tx, *id).await?;
            name.map(|_erased| Done::default()).ok_or_else(|| missing("player", id))
        }
        AdminAction::RemoveRun { id } => {
            let player = leaderboards::remove_run(tx, *id).await?;
            found("ranked run", id, name_of(tx, player).await?)
        }
        AdminAction::ClearRun { id } => {
            let player = leaderboards::clear_run(tx, zones, *id).await?;
            found("flagged run", id, name_of(tx, player).await?)
        }
        AdminAction::DismissReport { id } => found("report of", id, tx.delete_reports_of(*id).await?),
        AdminAction::CloseRoom { code } => {
            let room = code.parse().map_err(|_| missing("room", code))?;
            found("room", code, tx.delete_room(room).await?.then(|| room.to_string()))
        }
        AdminAction::RemoveContest { code } => {
            let contest = code.parse().map_err(|_| missing("contest", code))?;
            found("contest", code, tx.delete_contest(contest).await?)
        }
        AdminAction::ApproveSet { id, version } => {
            let set = tx.set(*id, *version).await?.ok_or_else(|| missing("set", id))?;
            tx.approve_set_version(set.version).await?;
            tx.delete_reports_of(*id).await?;
            found("set", id, name_of(tx, set.owner).await?)
        }
        AdminAction::RemoveSet { id } => {
            let owner = tx.set(*id, None).await?.and_then(|set| set.owner);
            tx.purge_set(*id).await?.then_some(()).ok_or_else(|| missing("set", id))?;
            Ok(Done { subject: name_of(tx, owner).await?, invitation: None })
        }
        AdminAction::Invite { label, uses, days } => invite(tx, label.clone(), *uses, *days).await,
        AdminAction::AdminLink => Ok(Done { subject: None, invitation: Some(invitations::for_an_admin(tx).await?) }),
        AdminAction::RevokeInvitation { id } => {
            let revoked = tx.delete_invitation(*id).await?.ok_or_else(|| missing("invitation", id))?;
            Ok(Done { subject: revoked.label, invitation: None })
        }
        AdminAction::ShowNotice { text } => Ok(tx.set_notice(Some(text)).await.map(|()| Done::default())?),
        AdminAction::ClearNotice => Ok(tx.set_notice(None).await.map(|()| Done::default())?),
    }
}

async fn invite(
    tx: &mut Transaction,
    label: Option<String>,
    uses: Option<u32>,
    days: Option<u32>,
) -> Result<Done, ActionError> {
    let fits = |given: Option<u32>, most| given.is_none_or(|given| (1..=most).contains(&given));
    if !fits(uses, MAX_USES) || !fits(days, MAX_DAYS) {
        return Err(ActionError::OutOfRange);
    }
    if tx.count_invitations().await? >= MAX_INVITATIONS {
        return Err(ActionError::NotAllowed("there are too many invitations; revoke some"));
    }
    Ok(Done { invitation: Some(invitations::for_members(tx, label.clone(), uses, days).await?), subject: label })
}

async fn name_of(tx: &mut Transaction, player: Option<Uuid>) -> store::Result<Option<String>> {
    Ok(tx.statuses(player).await?.pop().map(|status| status.player.name))
}

fn found(kind: &'static str, which: &impl ToString, name: Option<String>) -> Result<Done, ActionError> {
    Ok(Done { subject: Some(name.ok_or_else(|| missing(kind, which))?), invitation: None })
}

fn missing(kind: &'static str, which: &impl ToString) -> ActionError {
    ActionError::Missing(kind, which.to_string().escape_debug().collect())
}
