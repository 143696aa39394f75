use reqwest::Method;
use serde_json::{Value, json};

use super::{photos, replayed_faces};
use crate::support::{Database, Server, eventually, words};

#[tokio::test]
async fn erasing_a_player_erases_their_sets_and_replays_fall_back_to_a_theme() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (set, (_, pictures)) = (server.set(&ada, words(6)).await, photos(&server, &ada, 2).await);
    let (_, [mut client]) = server.play([&bob], json!({"mode": "timed", "size": "small", "set": set})).await;
    let finished = client.clear().await;
    assert_ne!(replayed_faces(&server, &finished).await, Value::Null);

    server.delete(&ada, "/players/me").await.expect(204);
    server.get(&format!("/sets/{set}")).await.expect(404);
    server.get(&format!("/images/{}", pictures[0])).await.expect(404);
    assert_eq!(replayed_faces(&server, &finished).await, Value::Null);
    server.get(&format!("/games/{}/review", finished["game_id"].as_str().unwrap())).await.ok();
    client.say("ready").await;
    assert_eq!(client.until("started").await["faces"], Value::Null);
    client.clear().await;
    eventually("an export without the words", async || !server.subcommand(&["export"]).await.contains("meaning 1"))
        .await;
}

#[tokio::test]
async fn unused_pictures_expire_and_the_owner_of_a_set_does_not() {
    let mut server = Server::start().await;
    let (ada, idle) = (server.guest("Ada").await, server.guest("Idle").await);
    let ((kept_set, kept), unused) = (photos(&server, &ada, 1).await, server.picture(&ada, 200).await);
    let of_deleted = server.picture(&ada, 100).await;
    let deleted = server.set(&ada, json!([{"a": {"image": of_deleted}}])).await;
    server.delete(&ada, &format!("/sets/{deleted}")).await.expect(204);
    server.stop("TERM").await;
    let long_ago = "UPDATE images SET created_at = 1; UPDATE set_versions SET created_at = 1;
        UPDATE sets SET deleted_at = 1 WHERE deleted_at IS NOT NULL; UPDATE players SET created_at = 1";
    server.database.execute(long_ago).await;

    let server = Server::on(server.database.clone(), &[]).await;
    for gone in [format!("/images/{unused}"), format!("/images/{of_deleted}"), format!("/players/{}", idle.id)] {
        eventually(&gone, async || server.get(&gone).await.status == 404).await;
    }
    server.get(&format!("/images/{}", kept[0])).await.ok();
    assert_eq!(server.get_as(&ada, "/players/me/sets").await.ok()["sets"][0]["id"], kept_set);
}

#[tokio::test]
async fn an_export_carries_sets_and_pictures() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (set, pictures) = photos(&server, &ada, 2).await;
    let finished = server.clear(&ada, json!({"mode": "casual", "size": "small", "set": set})).await;
    let (file, copy) = (tempfile::NamedTempFile::new().unwrap(), Database::new().await);
    std::fs::write(&file, server.subcommand(&["export"]).await).unwrap();
    assert!(
        Server::command(&copy).arg("import").stdin(file.reopen().unwrap()).output().await.unwrap().status.success()
    );

    let copy = Server::on(copy, &[]).await;
    for path in [format!("/api/v1/sets/{set}"), format!("/api/v1/images/{}", pictures[1])] {
        let read = async |server: &Server| {
            server.request(Method::GET, &path).send().await.unwrap().error_for_status().unwrap().bytes().await.unwrap()
        };
        assert_eq!(read(&copy).await, read(&server).await);
    }
    assert_eq!(replayed_faces(&copy, &finished).await, replayed_faces(&server, &finished).await);
}
