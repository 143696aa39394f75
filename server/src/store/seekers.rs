//! The quick-match queue. It is kept in the database so that it is the same from every node.

use lianliankan_shared::wire::Player;
use uuid::Uuid;

use super::codec::{from_keyword, now_ms, parse, to_keyword};
use super::{Code, Ladder, Lock, Result, RoomHeader, Store, Transaction, ratings, rooms};

/// Far more than ever wait at once, since any two who wait a few seconds are paired.
const MAX_SEEKERS: i64 = 2_000;

#[derive(Debug, Clone)]
pub(crate) struct Seeker {
    /// Names one socket's wait.
    pub(crate) ticket: Uuid,
    pub(crate) node: Uuid,
    pub(crate) player: Player,
    pub(crate) ladder: Ladder,
    pub(crate) rating: i32,
    pub(crate) waited_ms: i64,
    pub(crate) room: Option<Code>,
}

/// The queue, locked against other nodes until it is committed or dropped.
pub(crate) struct Queue(Transaction);

impl Store {
    pub(crate) async fn lock_queue(&self) -> Result<Queue> {
        let mut tx = self.begin_write().await?;
        Lock::Seekers.take(&mut tx).await?;
        Ok(Queue(tx))
    }

    pub(crate) async fn rating(&self, ladder: Ladder, player: Uuid) -> Result<i32> {
        ratings::current(&mut *self.readers.acquire().await?, ladder, player).await.map(ratings::shown)
    }
}

impl Queue {
    /// Replaces any earlier wait by the same player, who therefore never meets themselves.
    pub(crate) async fn enter(&mut self, seeker: &Seeker) -> Result<()> {
        sqlx::query(
            "INSERT INTO seekers (player_id, ticket, node_id, mode, rating, since)
             SELECT id, $2, $3, $4, $5, $6 FROM players WHERE id = $1
             ON CONFLICT (player_id) DO UPDATE SET ticket = $2, node_id = $3, mode = $4, rating = $5, since = $6,
               room_code = CASE WHEN seekers.ticket = $2 THEN seekers.room_code END",
        )
        .bind(seeker.player.id.to_string())
        .bind(seeker.ticket.to_string())
        .bind(seeker.node.to_string())
        .bind(to_keyword(&seeker.ladder)?)
        .bind(i64::from(seeker.rating))
        .bind(now_ms())
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    pub(crate) async fn remove(&mut self, ticket: Uuid) -> Result<()> {
        sqlx::query("DELETE FROM seekers WHERE ticket = $1")
            .bind(ticket.to_string())
            .execute(&mut *self.0)
            .await
            .map(drop)
    }

    /// Those who have waited longest come first.
    pub(crate) async fn seekers(&mut self) -> Result<Vec<Seeker>> {
        type Row = (String, String, String, String, String, i64, i64, Option<String>);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT ticket, node_id, player_id, name, mode, rating, since, room_code
             FROM seekers JOIN players ON players.id = player_id ORDER BY since LIMIT $1",
        )
        .bind(MAX_SEEKERS)
        .fetch_all(&mut *self.0)
        .await?;
        let seeker = |(ticket, node, player, name, mode, rating, since, room): Row| -> Result<Seeker> {
            Ok(Seeker {
                ticket: parse(&ticket)?,
                node: parse(&node)?,
                player: Player::person(parse(&player)?, name),
                ladder: from_keyword(mode)?,
                rating: rating as i32,
                waited_ms: now_ms() - since,
                room: room.as_deref().map(parse).transpose()?,
            })
        };
        // During an upgrade, a newer node may queue for a ladder that this one does not have.
        Ok(rows.into_iter().flat_map(seeker).collect())
    }

    /// Creates a room, and leaves its code for the holders of `tickets` to find.
    pub(crate) async fn send_to_room(&mut self, tickets: &[Uuid], header: &RoomHeader) -> Result<()> {
        let code = rooms::insert(&mut self.0, header, None).await?;
        for ticket in tickets {
            let assign = sqlx::query("UPDATE seekers SET room_code = $2 WHERE ticket = $1");
            assign.bind(ticket.to_string()).bind(code.to_string()).execute(&mut *self.0).await?;
        }
        Ok(())
    }

    pub(crate) async fn commit(self) -> Result<()> {
        self.0.commit().await
    }
}
