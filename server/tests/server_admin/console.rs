//! Who may use the console, and what it shows.

use reqwest::Method;
use serde_json::{Value, json};

use super::moderation::ranked_run;
use super::run;
use crate::support::{Database, Server, code_in, eventually};

fn field_of(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(field).cloned().unwrap_or_default()).collect()
}

#[tokio::test]
async fn every_route_of_the_console_checks_for_an_admin_each_time() {
    let server = Server::start().await;
    let (root, ada) = (server.admin().await, server.guest("Ada").await);
    let mut routes = server.operations().await;
    routes.retain(|(_, path)| path.starts_with("/console"));
    assert!(routes.len() >= 6, "{routes:?}");
    let statuses = async |caller| {
        let mut statuses = Vec::new();
        for (method, path) in &routes {
            let body = (method == Method::POST).then(|| json!({"type": "clear_notice"}));
            statuses.push(server.call(method.clone(), path, caller, body).await.status);
        }
        statuses.dedup();
        statuses
    };
    assert_eq!([statuses(None).await, statuses(Some(&ada)).await], [[401], [403]]);
    for (act, status) in
        [("make_admin", 200), ("suspend_player", 403), ("reinstate_player", 200), ("dismiss_admin", 403)]
    {
        server.act_on(&root, act, &ada.id).await.ok();
        assert_eq!(statuses(Some(&ada)).await, [status], "{act}");
    }
    for act in ["suspend_player", "remove_player", "dismiss_admin"] {
        server.act_on(&root, act, &root.id).await.problem(409, "conflict");
    }
    server.act(&root, json!({"type": "admin_link"})).await.problem(409, "conflict");
}

#[tokio::test]
async fn an_admin_link_works_once_and_an_invitation_makes_no_admin() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let follow =
        async |guest, link: &str| server.post(guest, "/players/me/admin", json!({"invitation": code_in(link)})).await;
    let invitation = server.subcommand(&["invite", "--uses=1"]).await;
    follow(&bob, &invitation).await.problem(403, "forbidden");
    server.member("Cy", &invitation).await;

    let link = server.subcommand(&["admin-link", "--public-url=https://example.org/game"]).await;
    assert!(link.starts_with("https://example.org/game/join#admin="), "{link}");
    assert!(!server.subcommand(&["export"]).await.contains(code_in(&link)));
    follow(&ada, &link).await.expect(204);
    follow(&bob, &link).await.problem(403, "forbidden");
    server.accept_invitation("Di", &link).await.problem(403, "forbidden");
    assert_eq!(server.subcommand(&["players"]).await, format!("{}\tadmin\tAda", ada.id));
    eventually("the site to take reports", async || server.site("/").await["bulletin"]["takes_reports"] == true).await;
}

#[tokio::test]
async fn the_log_has_each_act_and_who_did_it_through_an_export() {
    let server = Server::start().await;
    let (root, ada) = (server.admin().await, server.guest("Ada").await);
    server.act(&root, json!({"type": "rename_player", "id": ada.id, "name": " Eve "})).await.ok();
    server.act(&root, json!({"type": "rename_player", "id": ada.id, "name": ""})).await.problem(400, "bad_request");
    server.act(&root, json!({"type": "close_room", "code": "\0"})).await.problem(404, "not_found");
    server.subcommand(&["suspend-player", &ada.id]).await;
    for _ in 0..50 {
        server.act(&root, json!({"type": "show_notice", "text": "Hello"})).await.ok();
    }
    let copy = Database::new().await;
    run(&copy, &["import"], &server.subcommand(&["export"]).await).await.unwrap();

    let server = Server::on(copy, &[]).await;
    let first = server.get_as(&root, "/console/acts").await.ok();
    let last =
        server.get_as(&root, &format!("/console/acts?cursor={}", first["next_cursor"].as_str().unwrap())).await.ok();
    assert_eq!(
        field_of(&last["entries"], "/act/type"),
        json!(["suspend_player", "rename_player", "make_admin", "admin_link"])
    );
    assert_eq!(field_of(&last["entries"], "/admin/name"), json!([null, "Root", "Root", null]));
    assert_eq!(field_of(&last["entries"], "/subject"), json!(["Eve", "Ada", "Root", null]));
    assert_eq!(last["next_cursor"], Value::Null);
    server.get_as(&ada, "/players/me").await.problem(403, "suspended");
    assert_eq!(server.site("/").await["bulletin"]["notice"], "Hello");
}

#[tokio::test]
async fn the_overview_has_who_is_here_and_private_rooms_and_contests() {
    let server = Server::start().await;
    let (root, ada, bob) = (server.admin().await, server.guest("Ada").await, server.guest("Bob").await);
    let _visits = (server.visit(&ada).await, server.visit(&ada).await, server.visit(&bob).await);
    let (code, _playing) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    server.room(&bob, json!({"mode": "race"})).await;
    server.post(&ada, "/contests", json!({"name": "Cup", "format": "rounds"})).await.expect(201);
    let overview = async || server.get_as(&root, "/console").await.ok();
    eventually("both to be here", async || overview().await["total_here"] == 2).await;
    eventually("the game to be stored", async || overview().await["rooms"][0]["phase"] == "playing").await;
    let seen = overview().await;
    assert_eq!(field_of(&seen["here"], "/name"), json!(["Ada", "Bob"]));
    assert_eq!((field_of(&seen["rooms"], "/code"), &seen["total_rooms"]), (json!([code]), &json!(1)));
    assert_eq!(field_of(&seen["contests"], "/name"), json!(["Cup"]));
    let health = &seen["health"];
    assert_eq!(json!([health["saving"], health["nodes"]]), json!([true, 1]));
    assert!(health["database_bytes"].as_u64().unwrap() > 100_000, "{health}");
    assert_eq!(health["free_bytes"].is_u64(), server.database.url.starts_with("sqlite"));
}

#[tokio::test]
async fn a_player_is_found_however_their_name_is_typed() {
    let server = Server::start().await;
    let (root, elodie) = (server.admin().await, server.guest("Élodie Ｗang").await);
    for name in ["Иван", "王小明", "100% Wang", "Bob"] {
        server.guest(name).await;
    }
    let link = format!("https://example.org/players/{}?mode=duel", elodie.id);
    for (typed, names) in [
        (" ｗａｎｇ\r\n", json!(["100% Wang", "Élodie Ｗang"])),
        ("e\u{301}lodie  w", json!(["Élodie Ｗang"])),
        ("иВАН", json!(["Иван"])),
        ("小明", json!(["王小明"])),
        ("%", json!(["100% Wang"])),
        ("b_b\0", json!([])),
        (&link, json!(["Élodie Ｗang"])),
        ("", json!(["Root"])),
    ] {
        let escaped: String = typed.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let found = server.get_as(&root, &format!("/console/players?q={escaped}")).await.ok();
        assert_eq!(field_of(&found["players"], "/name"), names, "{typed:?}");
    }
}

#[tokio::test]
async fn reports_wait_together_until_they_are_dealt_with() {
    let server = Server::start().await;
    let (root, rude) = (server.admin().await, server.guest("Rude").await);
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let game = ranked_run(&server, &rude, 0).await;
    let (name, run) = (json!({"player_id": rude.id}), json!({"game_id": game}));
    for (reporter, report) in [(&ada, &run), (&ada, &name), (&ada, &name), (&bob, &name)] {
        server.post(reporter, "/reports", report.clone()).await.expect(204);
    }
    server.post(&ada, "/reports", json!({})).await.problem(400, "bad_request");
    server.post(&ada, "/reports", json!({"game_id": rude.id})).await.problem(404, "not_found");
    server.post(&ada, "/reports", json!({"player_id": game})).await.problem(404, "not_found");
    server.call(Method::PATCH, "/players/me", Some(&rude), Some(json!({"name": "Saint"}))).await.ok();

    let waiting = async |field| field_of(&server.get_as(&root, "/console/queue").await.ok()["reports"], field);
    assert_eq!([waiting("/reporters").await, waiting("/game_id").await], [json!([2, 1]), json!([null, game])]);
    assert_eq!([&waiting("/name").await[0], &waiting("/player/name").await[0]], ["Rude", "Saint"]);
    server.act_on(&root, "dismiss_report", &rude.id).await.ok();
    server.act_on(&root, "dismiss_report", &rude.id).await.problem(404, "not_found");
    server.post(&bob, "/reports", name).await.expect(204);
    server.act(&root, json!({"type": "rename_player", "id": rude.id, "name": "Plain"})).await.ok();
    assert_eq!(waiting("/game_id").await, json!([game]));
    server.act_on(&root, "remove_run", &game).await.ok();
    assert_eq!(waiting("/game_id").await, json!([]));

    for number in 0..=30 {
        let report = json!({"player_id": server.guest("Other").await.id});
        server.post(&ada, "/reports", report).await.expect(if number < 30 { 204 } else { 429 });
    }
}
