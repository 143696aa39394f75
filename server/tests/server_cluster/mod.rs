//! Three nodes on PostgreSQL and NATS. These tests are ignored unless asked for, since they need both installed.

mod acts;
mod failover;
mod feed;
mod outages;
mod results;
mod rivals;
mod rolling_restart;
mod routing;
mod versions;

use crate::support::{Client, Database, Guest, Nats, Postgres, Server};
use serde_json::Value;

struct Cluster {
    nodes: [Server; 3],
    database: Database,
    nats: Nats,
    postgres: Postgres,
}

/// A game whose room is on node 0, with Ada's socket on node 1 and Bob's on node 2.
struct Game {
    code: String,
    ada: Guest,
    bob: Guest,
    adas: Client,
    bobs: Client,
}

impl Cluster {
    async fn start() -> Self {
        Self::with_flags(&[]).await
    }

    async fn with_flags(more: &[&str]) -> Self {
        let (postgres, nats) = tokio::join!(Postgres::new(), Nats::new());
        let database = postgres.database().await;
        let nats_url = nats.url();
        let flags = [&["--nats-url", &nats_url, "--log=off"], more].concat();
        // Together, as replicas start: they race to migrate.
        let node = || Server::on(database.clone(), &flags);
        Self { nodes: tokio::join!(node(), node(), node()).into(), database, nats, postgres }
    }

    async fn play(&self, settings: Value) -> Game {
        let [owner, one, two] = &self.nodes;
        let (ada, bob) = (two.guest("Ada").await, one.guest("Bob").await);
        let code = two.room(&ada, settings).await;
        // A room wakes on the node that its first socket reaches.
        owner.watch(&code).await;
        let (mut adas, mut bobs) = (one.join(&code, &ada).await, two.join(&code, &bob).await);
        tokio::join!(adas.say("ready"), bobs.say("ready"));
        tokio::join!(adas.until("started"), bobs.until("started"));
        Game { code, ada, bob, adas, bobs }
    }

    /// Brings both players back through their own nodes, checks that the game is where they left it, and finishes it.
    async fn finish(&self, game: &Game) {
        let mut bobs = self.nodes[2].rejoin(&game.code, &game.bob).await;
        let mut adas = self.nodes[1].rejoin(&game.code, &game.ada).await;
        assert_eq!(adas.board(), game.adas.board());
        assert_eq!(adas.view.room.seats[0].progress, game.adas.view.room.seats[0].progress);
        assert_eq!(adas.clear().await, bobs.until("finished").await);
        assert_eq!(self.database.number("SELECT COUNT(*) FROM games").await, 1);
    }
}
