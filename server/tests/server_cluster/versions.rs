//! Nodes of two versions never share a cluster.

use crate::support::{Nats, Postgres, Server};

/// What every server of every release locks.
const TAKE_THE_SERVERS_LOCK: &str = "SELECT pg_advisory_lock_shared(x'6c69616e6c69616e'::bigint)";

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_node_that_meets_another_version_says_so_and_leaves_the_database_as_it_is() {
    let (postgres, nats) = tokio::join!(Postgres::new(), Nats::new());
    let (database, flags) = (postgres.database().await, ["--nats-url", &nats.url()]);
    let mut other_version = database.connect().await;
    sqlx::raw_sql(TAKE_THE_SERVERS_LOCK).execute(&mut other_version).await.unwrap();

    let refused = Server::command(&database).args(flags).output().await.unwrap();
    let said = String::from_utf8_lossy(&refused.stderr);
    assert!(
        !refused.status.success() && said.contains("another version") && said.contains("stop every node"),
        "{said}"
    );
    assert_eq!(database.number("SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'").await, 0);

    drop(other_version);
    assert!(Server::on(database, &flags).await.is_ready().await);
}
