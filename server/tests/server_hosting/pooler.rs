//! PgBouncer between the server and PostgreSQL.

use std::os::unix::fs::MetadataExt;

use futures_util::future::join_all;
use serde_json::json;
use tokio::process::{Child, Command};

use super::{complaint, documented, listening_on, with_url};
use crate::support::{Database, Postgres, Server, eventually, spare_port};

/// A new database, as it is reached through a PgBouncer with these settings.
async fn pooled(postgres: &Postgres, settings: &str) -> (Database, Child) {
    let (folder, port) = (postgres.folder.path(), spare_port());
    let configuration = format!(
        "[databases]\n* = host=127.0.0.1 port={} user=postgres\n\
         {settings}\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n",
        postgres.port
    );
    std::fs::write(folder.join("pgbouncer.ini"), configuration).unwrap();
    let mut command = Command::new("pgbouncer");
    // It refuses to run as root.
    command.arg("pgbouncer.ini").current_dir(folder).uid(folder.metadata().unwrap().uid());
    let through = |url: &str| url.replace(&format!(":{}/", postgres.port), &format!(":{port}/"));
    (with_url(&postgres.database().await, through), listening_on(port, &mut command).await)
}

fn documented_with_pool_of(size: u32) -> String {
    documented("[pgbouncer]").replace("default_pool_size = 30", &format!("default_pool_size = {size}"))
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_pooler_with_its_default_settings_is_told_what_it_lacks() {
    let postgres = Postgres::new().await;
    let (database, _pooler) = pooled(&postgres, "[pgbouncer]").await;
    assert!(complaint(&database, &[]).await.contains("ignore_startup_parameters = extra_float_digits"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_server_keeps_within_its_connections() {
    let postgres = Postgres::new().await;
    let (database, _pooler) = pooled(&postgres, &documented_with_pool_of(3)).await;
    let server = Server::on(database, &["--database-connections=3"]).await;
    let play = async |_| server.clear(&server.guest("Ada").await, json!({"mode": "timed", "size": "small"})).await;
    join_all((0..8).map(play)).await;
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["total"], 8);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_pool_that_is_too_small_is_named_in_the_log() {
    let postgres = Postgres::new().await;
    // Enough for the tasks that start together, or the server might give up before it listens.
    let (database, _pooler) = pooled(&postgres, &documented_with_pool_of(15)).await;
    let (server, log) = Server::with_log(database, &["--log=warn", "--database-connections=61"]).await;
    eventually("the pool to run out", async || {
        join_all((0..30).map(|_| server.get("/leaderboards/timed-small"))).await;
        log().contains("its pool must hold --database-connections for every node")
    })
    .await;
}
