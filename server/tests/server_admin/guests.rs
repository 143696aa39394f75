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

#[tokio::test]
async fn the_sweep_goes_through_a_crowd_and_need_not_look_again_at_those_who_have_played() {
    let mut server = Server::start().await;
    let crowd = "WITH RECURSIVE crowd (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM crowd WHERE n < 1999)
        INSERT INTO players (id, name, token_hash, created_at)
        SELECT '00000000-0000-4000-8000-00000000' || n, 'Ada', 'hash ' || n, n % 2 FROM crowd;
        INSERT INTO level_wins (player_id, level, stars, time_ms) SELECT id, 1, 1, 1 FROM players WHERE id LIKE '%7'";
    server.database.execute(crowd).await;
    server.restart("TERM").await;
    let to_look_at = "SELECT COUNT(*) FROM players WHERE kept = 0";
    eventually("the sweep", async || server.database.number(to_look_at).await == 0).await;
    assert_eq!(server.database.number("SELECT COUNT(*) FROM players").await, 100);
}
