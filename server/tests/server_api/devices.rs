use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Guest, Server, eventually};

/// The `Set-Cookie` that a browser gets for its token.
async fn cookie_of(server: &Server, guest: &Guest) -> String {
    let answer = server.post(guest, "/players/me/presence", json!({})).await;
    answer.headers["set-cookie"].to_str().unwrap().into()
}

async fn with_cookie(server: &Server, method: Method, path: &str, cookie: &str) -> Answer {
    let pair = cookie.split(';').next().unwrap();
    Answer::to(server.request(method, &format!("/api/v1{path}")).header("cookie", pair)).await
}

async fn restore(server: &Server, cookie: &str) -> Answer {
    with_cookie(server, Method::POST, "/devices/restore", cookie).await
}

#[tokio::test]
async fn a_link_code_lets_one_device_in_once_and_only_for_minutes() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let code = server.code(&ada, "link-codes").await;
    let preview = server.call(Method::POST, "/devices/preview", None, Some(json!({"code": code}))).await.ok();
    assert_eq!(preview, json!({"id": ada.id, "name": "Ada"}));

    let mut answers = join_all((0..8).map(|_| server.redeem(&code))).await;
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(
        answers.iter().map(|answer| answer.status).collect::<Vec<_>>(),
        [201, 404, 404, 404, 404, 404, 404, 404]
    );
    let phone = Guest { id: ada.id.clone(), token: answers[0].body["token"].as_str().unwrap().into() };
    assert_ne!(phone.token, ada.token);
    assert_eq!(server.get_as(&phone, "/players/me").await.ok(), preview);

    let late = server.code(&ada, "link-codes").await;
    server.database.execute("UPDATE link_codes SET expires_at = expires_at - 300000").await;
    server.redeem(&late).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_recovery_code_works_however_it_is_typed_until_it_is_replaced() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let code = server.code(&ada, "recovery-code").await;
    let full_width: String = code.chars().map(|symbol| char::from_u32(symbol as u32 + 0xFEE0).unwrap()).collect();
    let dashed =
        ["", " ", "\u{3000}", "\u{A0}", "–", "——", "−", "ー", "\r\n", "\u{200B}"].map(|dash| code.replace('-', dash));
    for typed in dashed.into_iter().chain([full_width, format!("\u{FEFF} {}\t\r\n", code.to_lowercase())]) {
        assert_eq!(server.redeem(&typed).await.expect(201)["id"], ada.id, "{typed:?}");
    }
    for malformed in ["", &code[1..], &code.replacen(&code[..1], "O", 1), "连连看连连看连连看连", "\0"] {
        assert!(server.redeem(malformed).await.problem(400, "bad_request").contains("24"), "{malformed:?}");
    }
    let next = server.code(&ada, "recovery-code").await;
    server.redeem(&code).await.problem(404, "not_found");
    server.redeem(&next).await.expect(201);
}

#[tokio::test]
async fn no_token_or_code_is_stored() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (phone, _) = server.second_device(&ada).await;
    let codes = [server.code(&ada, "link-codes").await, server.code(&ada, "recovery-code").await];
    let export =
        String::from_utf8(Server::command(&server.database).arg("export").output().await.unwrap().stdout).unwrap();
    assert!(export.contains("link_codes") && export.contains("recovery_codes"));
    for secret in
        [ada.token, phone.token].into_iter().chain(codes.clone()).chain(codes.map(|code| code.replace('-', "")))
    {
        assert!(!export.contains(&secret));
    }
}

#[tokio::test]
async fn a_device_that_is_cut_off_loses_its_token_its_sockets_and_its_codes() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (phone, phone_id) = server.second_device(&ada).await;
    let devices = server.get_as(&ada, "/players/me/devices").await.ok()["devices"].take();
    assert_eq!(json!([devices[0]["current"], devices[1]["current"], devices[1]["id"]]), json!([true, false, phone_id]));

    let (code, [mut phones, mut bobs]) = server.play([&phone, &bob], json!({"mode": "duel"})).await;
    let (mut visit, mut laptops_visit) = (server.visit(&phone).await, server.visit(&ada).await);
    let (left_behind, path) = (server.code(&phone, "link-codes").await, format!("/players/me/devices/{phone_id}"));
    server.delete(&bob, &path).await.problem(404, "not_found");
    server.delete(&ada, &path).await.expect(204);

    server.get_as(&phone, "/players/me").await.problem(401, "unauthorized");
    assert_eq!((phones.socket.closed().await, visit.closed().await), (4001, 4001));
    server.redeem(&left_behind).await.problem(404, "not_found");
    server.delete(&ada, &path).await.problem(404, "not_found");
    laptops_visit.send(json!({"type": "ping"})).await;
    assert_eq!(laptops_visit.next().await["type"], "pong");
    // The seat is the player's, and not the device's.
    let removed = server.join(&code, &ada).await.link().await;
    assert_eq!(bobs.until("removed").await, removed);
}

#[tokio::test]
async fn a_use_is_noted_and_the_device_unused_for_longest_makes_way_for_the_fifty_first() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (phone, phone_id) = server.second_device(&ada).await;
    server.database.execute("UPDATE devices SET used_at = 0").await;
    let recovery = server.code(&ada, "recovery-code").await;
    let unused = "SELECT COUNT(*) FROM devices WHERE used_at = 0";
    eventually("the use to be noted", async || server.database.number(unused).await == 1).await;
    for _ in 0..49 {
        server.redeem(&recovery).await.expect(201);
    }
    let devices = server.get_as(&ada, "/players/me/devices").await.ok()["devices"].take();
    let ids: Vec<&Value> = devices.as_array().unwrap().iter().map(|device| &device["id"]).collect();
    assert!(ids.len() == 50 && !ids.contains(&&json!(phone_id)));
    server.get_as(&phone, "/players/me").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn the_cookie_restores_a_token_and_nothing_else_until_the_device_or_the_player_goes() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (phone, phone_id) = server.second_device(&ada).await;
    let (laptops, phones) = (cookie_of(&server, &ada).await, cookie_of(&server, &phone).await);
    for attribute in ["HttpOnly", "SameSite=Lax", "Max-Age=", "Path=/api/v1/devices/restore"] {
        assert!(laptops.contains(attribute), "{laptops}");
    }
    assert!(!laptops.contains(&ada.token) && !laptops.contains("Secure"));
    let over_https = server.request(Method::POST, "/api/v1/players/me/presence").header("x-forwarded-proto", "https");
    assert!(
        Answer::to(over_https.bearer_auth(&ada.token)).await.headers["set-cookie"].to_str().unwrap().contains("Secure")
    );

    server.restart("KILL").await;
    assert_eq!(restore(&server, &laptops).await.ok(), json!({"id": ada.id, "name": "Ada", "token": ada.token}));
    with_cookie(&server, Method::DELETE, "/players/me", &laptops).await.problem(401, "unauthorized");
    let value = laptops.split(['=', ';']).nth(1).unwrap();
    server.get_as(&Guest { id: String::new(), token: value.into() }, "/players/me").await.problem(401, "unauthorized");
    for false_cookie in [format!("lianliankan_device={}", ada.token), "lianliankan_device=".into(), "a".into()] {
        restore(&server, &false_cookie).await.expect(204);
    }

    server.delete(&ada, &format!("/players/me/devices/{phone_id}")).await.expect(204);
    restore(&server, &phones).await.expect(204);
    server.delete(&ada, "/players/me").await.expect(204);
    restore(&server, &laptops).await.expect(204);
}
