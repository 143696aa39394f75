//! What an archive holds of each table.

use Kind::{AddedText, Bytes, Flag, Integer, PackedEvents, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Integer,
    /// 0 or 1. An archive from before the column was added lacks it, which means 0.
    Flag,
    Text,
    /// An archive from before the column was added lacks it, which means null.
    AddedText,
    /// In base64.
    Bytes,
    /// An archive has them as plain JSON, in the column before this one.
    PackedEvents,
}

pub(super) struct Table {
    pub(super) name: &'static str,
    pub(super) columns: &'static [(&'static str, Kind)],
    /// Columns that are exported as something other than they are: the name, and the SQL for its value.
    replaced: &'static [(&'static str, &'static str)],
}

const fn table(name: &'static str, columns: &'static [(&'static str, Kind)]) -> Table {
    Table { name, columns, replaced: &[] }
}

/// A table comes after those that it refers to.
#[rustfmt::skip]
pub(super) const TABLES: &[Table] = &[
    table("secrets", &[("name", Text), ("value", Text)]),
    table("site_settings", &[("name", Text), ("value", Text)]),
    table("time_zones", &[("since", Integer), ("name", Text)]),
    table("players", &[
        ("id", Text), ("name", Text), ("token_hash", Text), ("created_at", Integer), ("declared_bot", Flag),
        ("admin", Flag), ("suspended", Flag), ("renamed_by_admin", Flag),
    ]),
    table("games", &[
        ("id", Text), ("format", Integer), ("finished_at", Integer), ("settings", Text), ("events", Text),
        ("packed_events", PackedEvents), ("expired", Flag),
    ]),
    table("results", &[
        ("game_id", Text), ("seat", Integer), ("player_id", Text), ("bot", Text), ("finished_at", Integer),
        ("outcome", Text), ("rating_before", Integer), ("rating_after", Integer), ("board", Text), ("ranked_on", Text),
        ("time_ms", Integer), ("public", Flag), ("mode", AddedText), ("others", AddedText),
    ]),
    table("run_boards", &[("game_id", Text), ("first_game_id", Text), ("board", Integer)]),
    table("level_wins", &[("player_id", Text), ("level", Integer), ("stars", Integer), ("time_ms", Integer)]),
    table("daily_attempts", &[("player_id", Text), ("date", Text), ("game_id", Text)]),
    table("ratings", &[
        ("player_id", Text), ("mode", Text), ("rating", Integer), ("deviation", Integer), ("volatility", Integer),
        ("played_at", Integer),
    ]),
    table("ranking_entries", &[
        ("player_id", Text), ("ranking", Text), ("score", Integer), ("achieved_at", Integer), ("game_id", Text),
    ]),
    table("ranking_counts", &[("ranking", Text), ("shift", Integer), ("bucket", Integer), ("entries", Integer)]),
    Table {
        name: "rooms",
        columns: &[
            ("code", Text), ("format", Integer), ("creator_id", Text), ("node_id", Text), ("epoch", Integer),
            ("listed", Integer), ("saved_at", Integer), ("keep_ms", Integer), ("saved_uptime_ms", Integer),
            ("ran_on_ms", Integer), ("journal_from", Integer), ("state", Text),
        ],
        // A room that is awake is exported asleep, as if its node had crashed at that moment.
        replaced: &[
            ("node_id", "CAST(NULL AS TEXT)"),
            ("saved_at", "CASE WHEN node_id IS NULL THEN saved_at ELSE {now} END"),
            ("ran_on_ms", "ran_on_ms + COALESCE((SELECT uptime_ms FROM nodes WHERE id = node_id) - saved_uptime_ms, 0)"),
        ],
    },
    table("journal", &[("code", Text), ("position", Integer), ("events", Text)]),
    table("contests", &[
        ("id", Text), ("code", Text), ("format", Integer), ("organiser_id", Text), ("version", Integer),
        ("state", Text), ("players", Integer), ("listed", Integer), ("finished", Integer), ("due_at", Integer),
        ("active_until", Integer), ("homework", Flag), ("set_id", AddedText),
    ]),
    table("homework_games", &[("game_id", Text), ("contest_id", Text)]),
    table("contest_players", &[
        ("contest_id", Text), ("player_id", Text), ("version", Integer), ("in_standings", Integer), ("state", Text),
    ]),
    table("hidden_names", &[("player_id", Text), ("contest_id", Text), ("number", Integer)]),
    table("contest_reports", &[("contest_id", Text), ("player_id", Text), ("round", Integer), ("report", Text)]),
    table("devices", &[
        ("id", Text), ("player_id", Text), ("token_hash", Text), ("label", Text), ("created_at", Integer),
        ("used_at", Integer), ("let_in_by", AddedText),
    ]),
    table("link_codes", &[("hash", Text), ("device_id", Text), ("expires_at", Integer)]),
    table("recovery_codes", &[("player_id", Text), ("hash", Text), ("created_at", Integer), ("made_by", AddedText)]),
    table("regulars", &[("player_id", Text), ("unseen", Integer)]),
    table("blocks", &[("player_id", Text), ("blocked_id", Text)]),
    table("challenges", &[
        ("id", Text), ("format", Integer), ("challenger_id", Text), ("rival_id", Text), ("settings", Text),
        ("state", Text), ("created_at", Integer), ("changed_at", Integer), ("expires_at", Integer), ("room_code", Text),
        ("run_id", Text), ("run_ms", Integer), ("answer_id", Text), ("answer_ms", Integer), ("seen", Integer),
    ]),
    table("feed", &[("position", Integer), ("item", Text)]),
    table("invitations", &[
        ("id", Text), ("hash", Text), ("code", Text), ("label", Text), ("created_at", Integer), ("expires_at", Integer),
        ("max_uses", Integer), ("uses", Integer),
    ]),
    table("accounts", &[
        ("issuer", Text), ("subject", Text), ("player_id", Text), ("linked_by", AddedText), ("label", AddedText),
    ]),
    table("former_accounts", &[("player_id", Text), ("hash", Text)]),
    table("banned_accounts", &[("player_id", Text), ("hash", Text), ("erased_at", Integer)]),
    table("sets", &[("id", Text), ("owner_id", Text), ("version_id", Text), ("deleted_at", Integer)]),
    table("set_versions", &[
        ("id", Text), ("set_id", Text), ("owner_id", Text), ("source", Text), ("size", Integer), ("created_at", Integer),
        ("approved", Flag), ("played", Flag), ("name", Text), ("kind", Text), ("total", Integer), ("pairs", Text),
    ]),
    table("images", &[
        ("id", Text), ("owner_id", Text), ("source", Text), ("size", Integer), ("created_at", Integer),
        ("digest", Text), ("jpeg", Bytes),
    ]),
    table("set_images", &[("version_id", Text), ("image_id", Text)]),
    table("reports", &[
        ("subject", Text), ("reporter_id", Text), ("player_id", Text), ("game_id", Text), ("name", Text),
        ("created_at", Integer), ("set_id", AddedText),
    ]),
    table("acts", &[
        ("number", Integer), ("done_at", Integer), ("admin_id", Text), ("admin_name", Text), ("act", Text),
        ("subject", Text), ("player_id", AddedText),
    ]),
    table("notices", &[("text", Text)]),
];

impl Table {
    pub(super) fn column_names(&self) -> impl Iterator<Item = &'static str> {
        self.columns.iter().map(|&(name, _)| name)
    }

    pub(super) fn select(&self, now_ms: i64) -> String {
        let value = |column| self.replaced.iter().find(|(name, _)| *name == column).map_or(column, |&(_, sql)| sql);
        let values = self.column_names().map(value).collect::<Vec<_>>().join(", ");
        format!("SELECT {} FROM {}", values.replace("{now}", &now_ms.to_string()), self.name)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::Store;

    /// These mean something only to the servers that are running, or are filled by them or by the migrations.
    const LEFT_OUT: &[&str] = &[
        "_sqlx_migrations",
        "changes",
        "guesses",
        "locks",
        "nodes",
        "pending_backfills",
        "players.kept",
        "room_members",
        "rooms.finished",
        "seekers",
        "trusted_time",
        "unplayed_matches",
        "unwiped_erasures",
        "visitors",
    ];

    #[tokio::test]
    async fn every_column_of_the_schema_is_exported() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&format!("sqlite://{}", folder.path().join("db").display())).await.unwrap();
        let query = "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c \
                     WHERE t.type = 'table'";
        let schema: Vec<(String, String, String)> = sqlx::query_as(query).fetch_all(&store.readers).await.unwrap();
        let is_left_out =
            |table, column| LEFT_OUT.iter().any(|&name| name == table || name == format!("{table}.{column}"));
        let schema: BTreeSet<_> = (schema.iter().filter(|(table, column, _)| !is_left_out(table.as_str(), column)))
            .map(|(table, column, kind)| (table.as_str(), column.as_str(), kind == "TEXT"))
            .collect();
        let exported: BTreeSet<_> = (TABLES.iter())
            .flat_map(|table| {
                table.columns.iter().map(|&(column, kind)| (table.name, column, matches!(kind, Text | AddedText)))
            })
            .collect();
        let differences: Vec<_> = schema.symmetric_difference(&exported).collect();
        assert!(differences.is_empty(), "TABLES or LEFT_OUT must account for {differences:?}");
    }
}
