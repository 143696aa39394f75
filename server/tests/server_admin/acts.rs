//! Acts, as those who are connected meet them.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Guest, Server, eventually};

const SUSPENDED: u16 = 4010;

/// A contest whose one round is on. Returns its code, and each player's room.
async fn running_contest<const N: usize>(
    server: &Server,
    organiser: &Guest,
    players: [&Guest; N],
) -> (String, Vec<String>) {
    let plan = json!({"name": "Cup", "format": "rounds", "rounds": 1, "layout": "????????"});
    let code = server.post(organiser, "/contests", plan).await.expect(201)["code"].as_str().unwrap().to_owned();
    for player in players {
        server.post(player, &format!("/contests/{code}/players"), json!({})).await.ok();
    }
    server.post(organiser, &format!("/contests/{code}/start"), json!({})).await.ok();
    let mut rooms = Vec::new();
    for player in players {
        eventually("a seat", async || server.seats(player).await[0].is_object()).await;
        rooms.push(server.seats(player).await[0]["code"].as_str().unwrap().into());
    }
    (code, rooms)
}

#[tokio::test]
async fn a_new_name_reaches_the_game_the_contest_and_its_owner_from_the_command_line() {
    let server = Server::start().await;
    let (ada, rude) = (server.guest("Ada").await, server.guest("Rude").await);
    let (contest, _) = running_contest(&server, &ada, [&rude]).await;
    let (_, [mut adas, mut rudes]) = server.play([&ada, &rude], json!({"mode": "duel"})).await;
    let mut visit = server.visit(&rude).await;
    server.subcommand(&["rename-player", &rude.id, "Polite"]).await;
    adas.until_view(|view| view.room.seats[1].player.name == "Polite").await;
    assert_eq!(visit.next().await["type"], "player_changed");
    let standings = async || server.get(&format!("/contests/{contest}")).await.ok()["standings"].take();
    eventually("the contest", async || standings().await[0]["player"]["name"] == "Polite").await;
    rudes.link().await;
}

#[tokio::test]
async fn a_suspended_player_is_out_of_their_game_at_once_and_has_everything_back_when_reinstated() {
    let server = Server::with_flags(&["--seat-hold-ms=3600000"]).await;
    let (root, ada, bob) = (server.admin().await, server.guest("Ada").await, server.guest("Bob").await);
    let (saved, [mut alone]) = server.play([&bob], json!({"mode": "casual"})).await;
    alone.link().await;
    let (code, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    let (phone, _) = server.second_device(&bob).await;
    let mut visit = server.visit(&phone).await;
    server.act_on(&root, "suspend_player", &bob.id).await.ok();
    assert_eq!([bobs.socket.closed().await, alone.socket.closed().await, visit.closed().await], [SUSPENDED; 3]);
    assert_eq!(adas.until("finished").await["standings"][0]["player"]["id"], ada.id);
    assert_eq!(server.knock(&code, json!({"token": phone.token})).await.closed().await, SUSPENDED);
    server.post(&phone, "/rooms", json!({"mode": "duel"})).await.problem(403, "suspended");
    server.get_as(&bob, "/players/me").await.problem(403, "suspended");

    server.act_on(&root, "reinstate_player", &bob.id).await.ok();
    assert_eq!(server.rejoin(&saved, &bob).await.board(), alone.board());
}

#[tokio::test]
async fn a_round_does_not_wait_for_a_player_who_is_suspended_or_removed() {
    for act in ["suspend_player", "remove_player"] {
        let server = Server::with_flags(&["--seat-hold-ms=3600000"]).await;
        let (root, ada, bob) = (server.admin().await, server.guest("Ada").await, server.guest("Bob").await);
        let (contest, rooms) = running_contest(&server, &root, [&ada, &bob]).await;
        let (mut adas, mut bobs) = (server.join(&rooms[0], &ada).await, server.join(&rooms[1], &bob).await);
        bobs.until_view(|view| !view.boards.is_empty()).await;
        server.act_on(&root, act, &bob.id).await.ok();
        bobs.socket.closed().await;
        adas.until_view(|view| !view.boards.is_empty()).await;
        adas.clear().await;
        let read = async || server.get(&format!("/contests/{contest}")).await.ok();
        eventually("the contest to end", async || read().await["phase"] == "finished").await;
        assert_eq!(read().await["standings"][0]["player"]["id"], ada.id, "{act}");
        let history = server.get_as(&ada, &format!("/players/{}/games", ada.id)).await.ok();
        assert_eq!(history["games"][0]["settings"]["contest"]["round"], 1);
    }
}

#[tokio::test]
async fn a_contest_waits_neither_for_a_player_nor_for_an_organiser_who_was_suspended_while_the_server_was_off() {
    for suspended in 0..2 {
        let mut server = Server::with_flags(&["--seat-hold-ms=3600000"]).await;
        let people = [server.guest("Organiser").await, server.guest("Ada").await];
        let (contest, _) = running_contest(&server, &people[0], [&people[1]]).await;
        server.stop("TERM").await;
        server.subcommand(&["suspend-player", &people[suspended].id]).await;
        let server = Server::on(server.database.clone(), &["--seat-hold-ms=3600000"]).await;
        let phase = async || server.get(&format!("/contests/{contest}")).await.ok()["phase"].take();
        eventually("the contest to end", async || phase().await == "finished").await;
    }
}

#[tokio::test]
async fn of_two_admins_who_dismiss_each_other_one_stays() {
    let server = Server::start().await;
    let (one, other) = (server.admin().await, server.admin().await);
    tokio::join!(server.act_on(&one, "dismiss_admin", &other.id), server.act_on(&other, "dismiss_admin", &one.id));
    assert_eq!(server.database.number("SELECT COUNT(*) FROM players WHERE admin = 1").await, 1);
}

#[tokio::test]
async fn a_closed_room_sends_everyone_out_and_leaves_nothing() {
    let mut server = Server::start().await;
    let (root, ada, bob) = (server.admin().await, server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    let (mut watcher, asleep) = (server.watch(&code).await, server.room(&ada, json!({"mode": "race"})).await);
    server.database.journaled(&code, &adas.link().await).await;
    for code in [&code, &asleep] {
        server.act(&root, json!({"type": "close_room", "code": code.to_lowercase()})).await.ok();
    }
    assert_eq!([adas.socket.closed().await, bobs.socket.closed().await, watcher.socket.closed().await], [4004; 3]);
    assert_eq!(server.seats(&ada).await, json!([]));
    server.restart("TERM").await;
    for table in ["rooms", "journal", "games"] {
        assert_eq!(server.database.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
}

#[tokio::test]
async fn a_removed_contest_is_gone_for_those_who_have_it_open() {
    let server = Server::start().await;
    let (root, ada) = (server.admin().await, server.guest("Ada").await);
    let (code, rooms) = running_contest(&server, &root, [&ada]).await;
    let (path, mut adas) = (format!("/contests/{code}"), server.join(&rooms[0], &ada).await);
    let mut page = server.socket(&path).await;
    page.send(json!({"type": "join"})).await;
    page.next().await;
    server.act(&root, json!({"type": "remove_contest", "code": code})).await.ok();
    page.closed().await;
    server.get(&path).await.problem(404, "not_found");
    adas.until_view(|view| !view.boards.is_empty()).await;
    adas.clear().await;
}

#[tokio::test]
async fn a_notice_reaches_those_who_are_here_and_those_who_come() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let mut visit = server.visit(&ada).await;
    server.subcommand(&["show-notice", "Back at 5\r\n五点回来"]).await;
    let bulletin = json!({"notice": "Back at 5 五点回来", "takes_reports": false});
    assert_eq!(visit.next().await, json!({"type": "bulletin", "bulletin": bulletin}));
    assert_eq!(server.site("/").await["bulletin"], bulletin);
    assert_eq!(server.call(Method::POST, "/players/me/presence", Some(&ada), None).await.ok()["bulletin"], bulletin);
    server.subcommand(&["clear-notice"]).await;
    assert_eq!(visit.next().await["bulletin"]["notice"], Value::Null);
}
