//! A new name reaches every page and answer, whoever chose it.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Feed, Guest, Server, Socket};

#[derive(Debug, Clone, Copy)]
enum By {
    Player,
    Admin,
    CommandLine,
}

const EVERYONE: [By; 3] = [By::Player, By::Admin, By::CommandLine];

async fn rename(server: &Server, by: By, player: &Guest, name: &str) {
    match by {
        By::Player => {
            drop(server.call(Method::PATCH, "/players/me", Some(player), Some(json!({"name": name}))).await.ok())
        }
        By::Admin => {
            let action = json!({"type": "rename_player", "id": player.id, "name": name});
            server.act(&server.admin().await, action).await.ok();
        }
        By::CommandLine => drop(server.subcommand(&["rename-player", &player.id, name]).await),
    }
}

async fn until(socket: &mut Socket, kind: &str) {
    while socket.next().await["type"] != kind {}
}

async fn presence(server: &Server, player: &Guest) -> Value {
    server.post(player, "/players/me/presence", json!({})).await.ok()
}

#[tokio::test]
async fn a_room_that_is_asleep_has_the_new_name_in_the_api_the_feed_and_a_watchers_snapshot() {
    for by in EVERYONE {
        let server = Server::start().await;
        let host = server.guest("Rude").await;
        let code = server.room(&host, json!({"mode": "duel", "public": true})).await;
        rename(&server, by, &host, "Polite").await;

        let room = server.get(&format!("/rooms/{code}")).await.ok().to_string();
        let announced = Feed::resume(&server, "0").await.next().await.to_string();
        for told in [room, announced] {
            assert!(told.contains("Polite") && !told.contains("Rude"), "{by:?}: {told}");
        }
        assert_eq!(server.watch(&code).await.view.room.seats[0].player.name, "Polite", "{by:?}");
    }
}

#[tokio::test]
async fn a_rivals_open_page_is_told_when_their_challenger_is_renamed_or_erased() {
    for by in EVERYONE {
        let server = Server::start().await;
        let (ada, bob) = server.rivals().await;
        let mut bobs_page = server.visit(&bob).await;
        server.challenge(&ada, &bob).await.expect(201);
        until(&mut bobs_page, "challenges_changed").await;

        rename(&server, by, &ada, "Polite").await;
        until(&mut bobs_page, "challenges_changed").await;
        assert!(server.challenges(&bob).await.to_string().contains("Polite"), "{by:?}");

        server.delete(&ada, "/players/me").await.expect(204);
        until(&mut bobs_page, "challenges_changed").await;
        assert_eq!(server.challenges(&bob).await, json!([]), "{by:?}");
    }
}

#[tokio::test]
async fn the_players_other_devices_are_told_and_learn_whether_an_admin_chose_the_name() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (phone, _) = server.second_device(&ada).await;
    let mut phones_page = server.visit(&phone).await;
    for (by, name, by_admin) in [(By::Admin, "One", true), (By::Player, "Two", false), (By::CommandLine, "Three", true)]
    {
        rename(&server, by, &ada, name).await;
        until(&mut phones_page, "player_changed").await;
        let presence = presence(&server, &phone).await;
        assert_eq!(json!([presence["player"]["name"], presence["renamed_by_admin"]]), json!([name, by_admin]));
    }
}
