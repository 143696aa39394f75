use serde_json::json;

use crate::support::{Server, eventually};

#[tokio::test]
async fn a_guest_who_has_done_nothing_for_thirty_days_is_deleted_and_nobody_else() {
    let mut server = Server::start().await;
    let (idle, finisher) = (server.guest("Idle").await, server.guest("Finisher").await);
    let (host, visitor) = (server.guest("Host").await, server.guest("Visitor").await);
    server.clear(&finisher, json!({"mode": "casual", "layout": "aa"})).await;
    let _seated = server.join(&server.room(&host, json!({"mode": "duel"})).await, &visitor).await;
    let recent = server.guest("Recent").await;
    let day_ms = 24 * 60 * 60 * 1000_i64;
    let age = format!("UPDATE players SET created_at = created_at - {day_ms} * CAST(31 AS BIGINT)");
    let spare = format!("UPDATE players SET created_at = created_at + 2 * {day_ms} WHERE name = 'Recent'");
    assert!(server.stop("TERM").await.success());
    server.database.execute(&format!("{age}; {spare}; DELETE FROM rooms WHERE creator_id = '{}'", finisher.id)).await;

    let server = Server::on(server.database.clone(), &[]).await;
    eventually("the sweep", async || server.get_as(&idle, "/players/me").await.status == 401).await;
    for kept in [finisher, host, visitor, recent] {
        server.get_as(&kept, "/players/me").await.ok();
    }
}
