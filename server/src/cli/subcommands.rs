use std::path::PathBuf;

use crate::features::access::admin_action::AdminAction;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Subcommand {
    #[command(flatten)]
    Admin(AdminCommand),
    /// Exits with 0 if the server at --listen is ready, for container health checks.
    Healthcheck,
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum AdminCommand {
    /// Writes everything in the database, as of one moment. The server can keep running.
    Export {
        /// A new file [default: standard output]
        file: Option<PathBuf>,
    },
    /// Fills an empty database of either kind from an export, all or nothing.
    Import {
        /// [default: standard input]
        file: Option<PathBuf>,
    },
    /// Lists the runs that look scripted, newest first: id, end, board, time in ms, player's id and name.
    FlaggedRuns,
    /// Lists the players with this in their name or account, or else the admins and the suspended: id, status, name
    /// and sign-on account.
    Players {
        /// A part of a name, or of an account's name or address.
        name: Option<String>,
    },
    /// Lists the players whose sign-on accounts are banned: id, number of accounts, when they were erased, and name.
    Bans,
    /// Lists the invitations: id, uses, most uses, end, link and label.
    Invitations,
    /// Rechecks every ranked run from its events, and the rankings from the runs. Fails if anything is wrong.
    Audit,
    #[command(flatten)]
    AdminAction(AdminAction),
}
