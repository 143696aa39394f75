//! What becomes of devices and challenges when their database moves, or their players go.

use serde_json::json;

use super::run;
use crate::support::{Database, Guest, Server, eventually};

const TABLES: [&str; 6] = ["devices", "link_codes", "recovery_codes", "regulars", "blocks", "challenges"];

/// Ada, with something in each of the tables, and her rival Bob.
async fn furnish(server: &Server) -> (Guest, Guest) {
    let ((ada, bob), cy) = (server.rivals().await, server.guest("Cy").await);
    let game = server.clear(&ada, json!({"mode": "timed", "size": "small"})).await["game_id"].take();
    server.post(&ada, "/challenges", json!({"rival": bob.id, "game_id": game})).await.expect(201);
    server.clear(&bob, json!({"mode": "timed", "deal_of": game})).await;
    server.challenge(&bob, &ada).await.expect(201);
    server.block(&ada, &cy, true).await.expect(204);
    (ada, bob)
}

#[tokio::test]
async fn devices_codes_blocks_and_challenges_go_through_an_export() {
    let server = Server::start().await;
    let (ada, bob) = furnish(&server).await;
    let ((phone, _), (lost, lost_id)) = (server.second_device(&ada).await, server.second_device(&ada).await);
    server.delete(&ada, &format!("/players/me/devices/{lost_id}")).await.expect(204);
    let codes = [server.code(&ada, "link-codes").await, server.code(&ada, "recovery-code").await];

    let target = Database::new().await;
    run(&target, &["import"], &run(&server.database, &["export"], "").await.unwrap()).await.unwrap();
    let copy = Server::on(target, &[]).await;
    assert_eq!(
        copy.get_as(&phone, "/players/me/rivals").await.ok(),
        server.get_as(&ada, "/players/me/rivals").await.ok()
    );
    copy.get_as(&lost, "/players/me").await.problem(401, "unauthorized");
    for code in codes {
        assert_eq!(copy.redeem(&code).await.expect(201)["id"], ada.id);
    }
    let challenges = copy.challenges(&bob).await;
    assert_eq!(challenges[1]["state"], "answered");
    copy.step(&ada, &challenges[0], "accept").await.ok();
}

#[tokio::test]
async fn all_of_it_goes_with_an_erased_player() {
    let server = Server::start().await;
    let (ada, bob) = furnish(&server).await;
    server.code(&ada, "link-codes").await;
    let recovery = server.code(&ada, "recovery-code").await;
    let rows = async || futures_util::future::join_all(TABLES.map(|table| count(&server, table))).await;
    assert_eq!(rows().await, [3, 1, 1, 2, 1, 2]);
    server.delete(&ada, "/players/me").await.expect(204);
    assert_eq!(rows().await, [2, 0, 0, 1, 0, 0]);
    server.redeem(&recovery).await.problem(404, "not_found");
    assert_eq!(server.get_as(&bob, "/players/me/rivals").await.ok()["rivals"], json!([]));
}

#[tokio::test]
async fn the_sweep_deletes_what_has_expired_and_spares_whoever_used_it() {
    let mut server = Server::start().await;
    furnish(&server).await;
    let (idle, linker, saver) = (server.guest("Idle").await, server.guest("Linker").await, server.guest("Saver").await);
    let blocker = server.guest("Blocker").await;
    server.code(&linker, "link-codes").await;
    server.code(&saver, "recovery-code").await;
    server.block(&blocker, &idle, true).await.expect(204);
    let age = "UPDATE players SET created_at = 0; UPDATE link_codes SET expires_at = 0;
        UPDATE challenges SET expires_at = 0, changed_at = 0";
    server.database.execute(age).await;
    server.restart("TERM").await;
    eventually("the sweep", async || server.get_as(&idle, "/players/me").await.status == 401).await;
    for kept in [linker, saver, blocker] {
        server.get_as(&kept, "/players/me").await.ok();
    }
    assert_eq!((count(&server, "link_codes").await, count(&server, "challenges").await), (0, 1));
}

async fn count(server: &Server, table: &str) -> i64 {
    server.database.number(&format!("SELECT COUNT(*) FROM {table}")).await
}
