//! A site for members only, and its invitations.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{assert_fails_with, run};
use crate::support::{Database, Feed, Guest, Server, code_in, eventually};

async fn club() -> (Server, Guest) {
    let server = Server::with_flags(&["--members-only"]).await;
    let admin = server.admin().await;
    (server, admin)
}

async fn invite(server: &Server, admin: &Guest, mut limits: Value) -> String {
    limits["type"] = json!("invite");
    server.act(admin, limits).await.ok()["url"].as_str().unwrap().into()
}

#[tokio::test]
async fn every_route_in_the_document_refuses_a_stranger_but_for_the_ways_in() {
    let (server, admin) = club().await;
    let forger = Guest { id: String::new(), token: "made-up".into() };
    let (operations, mut open) = (server.operations().await, Vec::new());
    assert!(operations.len() > 60, "{operations:?}");
    for (method, path) in operations {
        for caller in [None, Some(&forger)] {
            let status = server.call(method.clone(), &path, caller, None).await.status;
            if caller.is_none() && !matches!(status, 401 | 403) {
                open.push(format!("{method} {path}"));
            } else if !open.contains(&format!("{method} {path}")) {
                assert!(matches!(status, 401 | 403), "{method} {path}: {status}");
            }
        }
    }
    open.sort();
    let ways_in =
        ["/devices", "/devices/preview", "/devices/restore", "/invitations/preview", "/sign-on", "/sign-on/attempts"];
    // These two addresses hold a secret that only a member can get.
    assert_eq!(open.drain(..2).as_slice(), ["GET /downloads", "GET /images/CCCCCC"]);
    assert_eq!(open, ways_in.map(|path| format!("POST {path}")));
    for path in ["/rooms", "/leaderboards/daily", "/contests", "/levels"] {
        server.get_as(&admin, path).await.ok();
    }
}

#[tokio::test]
async fn a_stranger_learns_nothing_from_a_socket_or_a_page() {
    let (server, admin) = club().await;
    server.act(&admin, json!({"type": "show_notice", "text": "The key is under the mat"})).await.ok();
    let room = server.room(&admin, json!({"mode": "duel", "public": true})).await;
    let contest = server.post(&admin, "/contests", json!({"name": "Cup", "format": "rounds"})).await.expect(201);
    let (room, contest) = (format!("/rooms/{room}"), format!("/contests/{}", contest["code"].as_str().unwrap()));
    for path in [&room, "/rooms/CCCCCC", &contest, "/contests/CCCCCC", "/quick-match/duel", "/players/me"] {
        for join in [json!({"type": "join", "watch": true}), json!({"type": "join", "token": "made-up"})] {
            let mut socket = server.socket(path).await;
            socket.send(join).await;
            assert_eq!(socket.try_next().await, Err(4001), "{path}");
        }
    }
    assert_eq!(server.knock("CCCCCC", json!({"token": admin.token})).await.closed().await, 4004);
    let presence = async || server.post(&admin, "/players/me/presence", json!({})).await.ok();
    eventually("the notice", async || presence().await["bulletin"]["notice"].is_string()).await;
    let site = server.site("/").await;
    assert_eq!([&site["members_only"], &site["bulletin"]], [&json!(true), &Value::Null]);
}

#[tokio::test]
async fn an_invitation_lets_in_as_many_as_it_says_until_it_expires_or_is_revoked() {
    let (server, admin) = club().await;
    let for_three = invite(&server, &admin, json!({"uses": 3, "label": " 四年级 "})).await;
    server.accept_invitation("", &for_three).await.problem(400, "bad_request");
    let rush = join_all((0..10).map(|_| server.accept_invitation("Ada", &for_three))).await;
    let count = |status| rush.iter().filter(|answer| answer.status == status).count();
    assert_eq!((count(201), count(403)), (3, 7));
    assert_eq!(server.database.number("SELECT COUNT(*) FROM players").await, 4);
    let listed = server.get_as(&admin, "/console/invitations").await.ok()["invitations"].take();
    assert_eq!(
        json!([listed[0]["label"], listed[0]["uses"], listed[0]["url"], listed[1]]),
        json!(["四年级", 3, for_three, null])
    );

    let for_a_day = server.subcommand(&["invite", "--days", "1"]).await;
    let wide = code_in(&for_a_day).chars().map(|symbol| char::from_u32(symbol as u32 + 0xFEE0).unwrap());
    server.member("Bob", &format!(" {}\r\n", wide.collect::<String>().to_lowercase())).await;
    server.database.execute("UPDATE invitations SET expires_at = expires_at - 86400000").await;
    server.accept_invitation("Cy", &for_a_day).await.problem(403, "forbidden");

    let open = invite(&server, &admin, json!({"uses": null})).await;
    let di = server.member("Di", &open).await;
    let listed = server.subcommand(&["invitations"]).await;
    let line = listed.lines().find(|line| line.contains(&open)).unwrap();
    server.act_on(&admin, "revoke_invitation", line.split('\t').next().unwrap()).await.ok();
    server.accept_invitation("Ed", &open).await.problem(403, "forbidden");
    server.get_as(&di, "/rooms").await.ok();
    for limits in [json!({"type": "invite", "uses": 0}), json!({"type": "invite", "days": 4_000_000_000_u32})] {
        server.act(&admin, limits).await.problem(400, "bad_request");
    }
}

#[tokio::test]
async fn an_invitation_is_for_one_person_and_one_week_unless_it_says_otherwise() {
    let (server, admin) = club().await;
    let newest = async || {
        let listed = server.get_as(&admin, "/console/invitations").await.ok()["invitations"][0].take();
        let instant = |field: &str| chrono::DateTime::parse_from_rfc3339(listed[field].as_str()?).ok();
        let days = instant("expires_at").map(|end| (end - instant("created_at").unwrap()).num_days());
        (listed["max_uses"].as_i64(), days)
    };
    server.subcommand(&["invite"]).await;
    assert_eq!(newest().await, (Some(1), Some(7)));
    server.subcommand(&["invite", "--uses", "Unlimited", "--days", "unlimited"]).await;
    assert_eq!(newest().await, (None, None));
    invite(&server, &admin, json!({})).await;
    assert_eq!(newest().await, (Some(1), Some(7)));
    invite(&server, &admin, json!({"uses": null, "days": null})).await;
    assert_eq!(newest().await, (None, None));
    assert_fails_with(run(&server.database, &["invite", "--uses", "many"], "").await, "`unlimited`");
}

#[tokio::test]
async fn a_closed_site_stays_closed_through_restarts_and_an_export_until_it_is_opened_in_so_many_words() {
    let (mut server, _) = club().await;
    let copy = Database::new().await;
    run(&copy, &["import"], &server.subcommand(&["export"]).await).await.unwrap();
    server.stop("TERM").await;
    let variable = |value| [("LIANLIANKAN_MEMBERS_ONLY", value)];
    for (database, variables, flags, status) in [
        (&copy, &[][..], &[][..], 403),
        (&server.database, &[], &[], 403),
        (&server.database, &variable(""), &[], 403),
        (&server.database, &[], &["--members-only=false"], 201),
        (&server.database, &[], &[], 201),
        (&server.database, &variable("True"), &[], 403),
        (&server.database, &variable("'false'"), &[], 201),
    ] {
        let (mut started, _) = Server::with_environment(database.clone(), variables, flags).await;
        assert_eq!(started.call(Method::POST, "/players", None, None).await.status, status, "{variables:?} {flags:?}");
        assert_eq!(started.site("/").await["members_only"], status == 403);
        started.stop("TERM").await;
    }
}

#[tokio::test]
async fn players_from_before_stay_members_and_one_who_is_invited_is_never_swept_away() {
    let mut server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let (idle, invited) =
        (server.guest("Idle").await, server.member("Cy", &server.subcommand(&["invite"]).await).await);
    server.stop("TERM").await;
    server.database.execute("UPDATE players SET created_at = 0").await;

    let server = Server::on(server.database.clone(), &["--members-only"]).await;
    eventually("the sweep", async || server.get_as(&idle, "/players/me").await.status == 401).await;
    server.get_as(&invited, "/players/me").await.ok();
    let (phone, _) = server.second_device(&bob).await;
    let challenge = server.challenge(&ada, &bob).await.expect(201);
    server.get(&format!("/challenges/{}", challenge["id"].as_str().unwrap())).await.problem(401, "unauthorized");
    let code = server.step(&phone, &challenge, "accept").await.ok()["room_code"].take();
    let (mut adas, _bobs) =
        (server.join(code.as_str().unwrap(), &ada).await, server.join(code.as_str().unwrap(), &phone).await);
    adas.until_view(|view| !view.boards.is_empty()).await;
}

#[tokio::test]
async fn the_feed_of_a_member_who_is_removed_ends() {
    let (server, admin) = club().await;
    let ada = server.member("Ada", &invite(&server, &admin, json!({})).await).await;
    let mut feed = Feed::requested(server.request(Method::GET, "/api/v1/feed").bearer_auth(&ada.token), "").await;
    server.room(&admin, json!({"mode": "duel", "public": true})).await;
    assert_eq!(feed.next().await["type"], "room");
    server.act_on(&admin, "remove_player", &ada.id).await.ok();
    assert_eq!(feed.try_next().await, None);
}

#[tokio::test]
async fn sign_on_that_cannot_work_says_why() {
    let database = Database::new().await;
    let no_provider = Server::start().await;
    let issuer = format!("--oidc-issuer={}", no_provider.origin);
    assert_fails_with(run(&database, &[&issuer, "--oidc-client-id=game"], "").await, "--public-url");
    assert_fails_with(run(&database, &["--oidc-issuer=id.example.org"], "").await, "such as https://");
    no_provider.call(Method::POST, "/sign-on/attempts", None, None).await.problem(404, "not_found");

    let flags = [
        &issuer,
        "--oidc-client-id=game",
        "--oidc-client-secret=hush",
        "--public-url=https://example.org",
        "--log=debug",
    ];
    let (server, log) = Server::with_log(database, &flags).await;
    eventually("a warning", async || log().contains("check --oidc-issuer")).await;
    server.call(Method::POST, "/sign-on/attempts", None, None).await.problem(503, "unavailable");
    let answer = json!({"secret": "mine", "code": "theirs", "state": "theirs"});
    server.call(Method::POST, "/sign-on", None, Some(answer)).await.problem(403, "forbidden");
    server.guest("Ada").await;
    assert!(!log().contains("hush"));
}
