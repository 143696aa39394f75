use lianliankan_shared::typed::fold;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::text::{self, BadText};

/// Something that an admin does. Each is also a subcommand.
#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema, clap::Subcommand)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = Act)]
#[ts(rename = "Act")]
pub(crate) enum AdminAction {
    /// Changes a player's name.
    RenamePlayer {
        /// The player's id. It is the end of their profile's address, `/players/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
        /// 1 to 24 visible characters.
        name: String,
    },
    /// Takes a player out of their games, refuses their devices, and bans their sign-on accounts. Their records stay.
    SuspendPlayer {
        /// The player's id. It is the end of their profile's address, `/players/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Ends a suspension, and the ban of the player's accounts. It also works for a player who has since been erased.
    ReinstatePlayer {
        /// The player's id. It is the end of their profile's address, `/players/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Erases a player, with their runs, ratings and progress. If they are suspended, their accounts stay banned.
    RemovePlayer {
        /// The player's id. It is the end of their profile's address, `/players/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Deletes a ranked or flagged run. The player's next best run takes its place.
    RemoveRun {
        /// The run's id. It is the end of the replay's address, `/games/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Ranks a flagged run, in every period in which it was played.
    ClearRun {
        /// The run's id. It is the end of the replay's address, `/games/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Dismisses the reports of a name, a run or a set, and does nothing else.
    DismissReport {
        /// The id of the player, the run or the set.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Sends everyone out of a room, and deletes it. A running game has no result.
    CloseRoom {
        /// The room's code. It is the end of the room's address, `/r/CODE`.
        code: String,
    },
    /// Deletes a contest, with its standings.
    RemoveContest {
        /// The contest's code. It is the end of the contest's address, `/c/CODE`.
        code: String,
    },
    /// Lets a tile set be played in public rooms and contests, until it is next edited.
    ApproveSet {
        /// The set's id. It is the end of the set's address, `/sets/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
        /// The version that you have looked at. By default, the current one.
        #[arg(long = "set-version", value_parser = id)]
        #[ts(optional)]
        version: Option<Uuid>,
    },
    /// Deletes a tile set and its pictures at once. Its games and replays fall back to a built-in theme.
    RemoveSet {
        /// The set's id. It is the end of the set's address, `/sets/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Makes a link that lets people into a members-only site.
    Invite {
        /// A reminder of who the invitation is for.
        #[arg(long)]
        label: Option<String>,
        /// How many people it lets in. For any number, give `unlimited`, or null in JSON.
        #[serde(default = "one_use")]
        #[arg(long, default_value = "1", value_parser = limit)]
        #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000, default = 1)]
        uses: Limit,
        /// For how many days it works. For no end, give `unlimited`, or null in JSON.
        #[serde(default = "one_week")]
        #[arg(long, default_value = "7", value_parser = limit)]
        #[schema(value_type = Option<u32>, minimum = 1, maximum = 3_650, default = 7)]
        days: Limit,
    },
    /// Ends an invitation. The members who already used it stay.
    RevokeInvitation {
        /// The invitation's id.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Shows a notice to everyone, in place of the current notice.
    ShowNotice {
        /// 1 to 280 visible characters.
        text: String,
    },
    /// Removes the notice.
    ClearNotice,
    /// Prints a link that makes one person an admin. The link works for a day. Only the command line can make it.
    AdminLink,
    /// Makes a player an admin.
    MakeAdmin {
        /// The player's id. It is the end of their profile's address, `/players/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Makes an admin an ordinary player again.
    DismissAdmin {
        /// The player's id. It is the end of their profile's address, `/players/ID`.
        #[arg(value_parser = id)]
        id: Uuid,
    },
}

fn id(typed: &str) -> Result<Uuid, uuid::Error> {
    fold(typed).parse()
}

/// `None` is no limit. Without the alias, clap would take `None` to mean that the flag was left out.
type Limit = Option<u32>;

fn limit(typed: &str) -> Result<Limit, &'static str> {
    match fold(typed).as_str() {
        "unlimited" => Ok(None),
        number => number.parse().map(Some).or(Err("give a whole number, or `unlimited`")),
    }
}

fn one_use() -> Limit {
    Some(1)
}

fn one_week() -> Limit {
    Some(7)
}

impl AdminAction {
    /// With its text as it is to be stored.
    pub(in crate::features) fn cleaned(self) -> Result<Self, BadText> {
        Ok(match self {
            Self::RenamePlayer { id, name } => Self::RenamePlayer { id, name: text::clean_name(&name)? },
            Self::ShowNotice { text } => Self::ShowNotice { text: text::clean_notice(&text)? },
            Self::Invite { label, uses, days } => {
                let label = label.filter(|label| !label.trim().is_empty());
                Self::Invite { label: label.as_deref().map(text::clean_label).transpose()?, uses, days }
            }
            other => other,
        })
    }
}
