use std::path::PathBuf;

use crate::features::access::admin_action::AdminAction;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Subcommand {
    #[command(flatten)]
    Admin(AdminCommand),
    /// Exits with 0 if the server at `--listen` is ready. Use it for a container's health check.
    Healthcheck,
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum AdminCommand {
    /// Writes a consistent copy of the whole database. The server can keep running.
    Export {
        /// The name of a new file. [default: standard output]
        file: Option<PathBuf>,
    },
    /// Fills an empty SQLite or PostgreSQL database from an export. If it fails, it stores nothing.
    Import {
        /// The export to read. [default: standard input]
        file: Option<PathBuf>,
    },
    /// Lists the runs that look scripted, newest first. The columns are id, end, board, time in ms, player's id and name.
    FlaggedRuns,
    /// Finds players by name or account. Without a name, it lists the admins and the suspended players. The columns are
    /// id, status, name and sign-on account.
    Players {
        /// A part of a name, or of an account's name or address.
        name: Option<String>,
    },
    /// Lists the players whose sign-on accounts are banned. The columns are id, number of accounts, time of erasure
    /// and name.
    Bans,
    /// Lists the invitations. The columns are id, uses, most uses, end, link and label.
    Invitations,
    /// Rechecks every ranked run from its events, and the rankings from the runs. Fails if anything is wrong.
    Audit,
    #[command(flatten)]
    AdminAction(AdminAction),
}
