//! The quick-match queue. It is kept in the database so that it is the same from every node. All of it needs
//! `Lock::Seekers`.

use chrono::{TimeDelta, Utc};
use lianliankan_shared::settings::Mode;
use lianliankan_shared::wire::Player;
use uuid::Uuid;

use crate::base::RoomCode;
use crate::store::db::codec::{from_keyword, instant, parse, to_keyword, token_holder};
use crate::store::{Result, RoomHeader, Transaction, rooms};

/// Far more than ever wait at once, since any two who wait a few seconds are paired.
const MAX_SEEKERS: i64 = 2_000;

#[derive(Debug, Clone)]
pub(crate) struct Seeker {
    /// Names one socket's wait.
    pub(crate) ticket: Uuid,
    pub(crate) node: Uuid,
    pub(crate) player: Player,
    pub(crate) mode: Mode,
    pub(crate) rating: i32,
    /// A person who has asked to meet declared bots too.
    pub(crate) meets_bots: bool,
    /// Negative while they have to wait before being paired.
    pub(crate) waited: TimeDelta,
    pub(crate) room: Option<RoomCode>,
}

impl Transaction {
    /// Replaces any earlier wait by the same player, who therefore never meets themselves.
    pub(crate) async fn add_seeker(&mut self, seeker: &Seeker) -> Result<()> {
        sqlx::query(
            "INSERT INTO seekers (player_id, ticket, node_id, mode, rating, since, meets_bots)
             SELECT id, $2, $3, $4, $5, $6, $7 FROM players WHERE id = $1
             ON CONFLICT (player_id) DO UPDATE SET ticket = $2, node_id = $3, mode = $4, rating = $5, since = $6,
               meets_bots = $7, room_code = CASE WHEN seekers.ticket = $2 THEN seekers.room_code END",
        )
        .bind(seeker.player.id.to_string())
        .bind(seeker.ticket.to_string())
        .bind(seeker.node.to_string())
        .bind(to_keyword(&seeker.mode)?)
        .bind(i64::from(seeker.rating))
        .bind((Utc::now() - seeker.waited).timestamp_millis())
        .bind(i64::from(seeker.meets_bots))
        .execute(self.db())
        .await
        .map(drop)
    }

    pub(crate) async fn remove_seeker(&mut self, ticket: Uuid) -> Result<()> {
        sqlx::query("DELETE FROM seekers WHERE ticket = $1").bind(ticket.to_string()).execute(self.db()).await.map(drop)
    }

    /// The players who have waited longest come first.
    pub(crate) async fn seekers(&mut self) -> Result<Vec<Seeker>> {
        type Row = (String, String, String, String, i64, String, i64, i64, i64, Option<String>);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT ticket, node_id, player_id, name, declared_bot, mode, rating, meets_bots, since, room_code
             FROM seekers JOIN players ON players.id = player_id ORDER BY since LIMIT $1",
        )
        .bind(MAX_SEEKERS)
        .fetch_all(self.db())
        .await?;
        let seeker =
            |(ticket, node, player, name, is_bot, mode, rating, meets_bots, since, room): Row| -> Result<Seeker> {
                Ok(Seeker {
                    ticket: parse(&ticket)?,
                    node: parse(&node)?,
                    player: token_holder(&player, name, is_bot)?,
                    mode: from_keyword(mode)?,
                    rating: rating as i32,
                    meets_bots: meets_bots != 0,
                    waited: Utc::now() - instant(since),
                    room: room.as_deref().map(parse).transpose()?,
                })
            };
        rows.into_iter().map(seeker).collect()
    }

    /// Stores a room that no player created.
    pub(crate) async fn create_matched_room(&mut self, header: &RoomHeader) -> Result<RoomCode> {
        rooms::insert(self.db(), header, None).await
    }

    /// Leaves the room's code for the ticket's holder to find.
    pub(crate) async fn send_seeker_to(&mut self, ticket: Uuid, room: RoomCode) -> Result<()> {
        let assign = sqlx::query("UPDATE seekers SET room_code = $2 WHERE ticket = $1");
        assign.bind(ticket.to_string()).bind(room.to_string()).execute(self.db()).await.map(drop)
    }
}
