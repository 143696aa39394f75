//! A suspended player holds no place in any contest, until they are reinstated.

use serde_json::json;

use super::{Contest, TINY, assert_refused, lines};
use crate::support::{Guest, Server};

/// Plays a round that the guests finish in this order.
async fn play_round(server: &Server, contest: &Contest, guests: &[&Guest]) {
    contest.order(server, "start").await.ok();
    for (links, guest) in (0..guests.len()).rev().zip(guests) {
        let mut client = contest.sit(server, guest).await;
        for _ in 0..links {
            client.link().await;
        }
        client.say("resign").await;
        client.until("finished").await;
    }
}

#[tokio::test]
async fn a_winner_who_is_suspended_leaves_a_finished_contest_until_reinstated() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    let [cheat, ada, bob] = contest.admit(&server, ["Cheat", "Ada", "Bob"]).await;
    play_round(&server, &contest, &[&cheat, &ada, &bob]).await;
    let before = contest.read(&server).await;
    assert_eq!(lines(&before), json!([["Cheat", 1, 3], ["Ada", 2, 2], ["Bob", 3, 1]]));
    let mut screen = contest.open(&server, Some(&ada), true).await;

    server.subcommand(&["suspend-player", &cheat.id]).await;
    let after = contest.read(&server).await;
    assert_eq!((lines(&after), &after["total"]), (json!([["Ada", 1, 2], ["Bob", 2, 1]]), &json!(2)));
    assert_eq!(after["standings"][0]["last"]["place"], 1);
    let view = screen.until(|view| view["total"] == 2).await;
    assert!(!view.to_string().contains(&cheat.id), "{view}");
    let results = contest.results(&server).await;
    assert!(results.contains("\"Ada\",1,2") && !results.contains("Cheat"), "{results}");
    assert_eq!(server.get_as(&ada, "/players/me/contests").await.ok()["contests"][0]["total"], 2);
    let roster = server.get_as(&contest.organiser, &format!("{}/players?search=Cheat", contest.path)).await.ok();
    assert_eq!(roster["players"][0]["suspended"], true);
    // This stores the suspended player's row again, which must not make the suspension permanent.
    for hidden in [true, false] {
        contest.moderate(&server, &cheat, json!({"hidden": hidden})).await;
    }

    server.subcommand(&["reinstate-player", &cheat.id]).await;
    assert_eq!(contest.read(&server).await["standings"], before["standings"]);
    screen.until(|view| view["standings"] == before["standings"]).await;
    assert_eq!(server.get_as(&cheat, "/players/me/contests").await.ok()["contests"][0]["total"], 3);
}

#[tokio::test]
async fn a_player_who_is_suspended_during_a_round_neither_leads_it_nor_plays_the_next() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 3).await;
    let [cheat, ada] = contest.admit(&server, ["Cheat", "Ada"]).await;
    contest.order(&server, "start").await.ok();
    contest.sit(&server, &cheat).await.clear().await;
    let mut adas = contest.sit(&server, &ada).await;
    server.subcommand(&["suspend-player", &cheat.id]).await;
    let screen = contest.open(&server, None, true).await.view;
    assert!(!screen.to_string().contains(&cheat.id), "{screen}");
    adas.say("resign").await;
    adas.until("finished").await;
    assert_eq!(lines(&contest.read(&server).await), json!([["Ada", 1, 1]]));

    play_round(&server, &contest, &[&ada]).await;
    assert_eq!(contest.read(&server).await["phase"], "between_rounds");
    server.subcommand(&["reinstate-player", &cheat.id]).await;
    play_round(&server, &contest, &[&cheat, &ada]).await;
    assert_eq!(lines(&contest.read(&server).await), json!([["Cheat", 1, 4], ["Ada", 2, 3]]));
}

#[tokio::test]
async fn a_suspension_with_no_server_running_holds_in_any_number_of_contests() {
    let mut server = Server::with_flags(&["--no-rate-limit"]).await;
    let (cheat, mut contests) = (server.guest("Cheat").await, Vec::new());
    for _ in 0..60 {
        let contest = Contest::of_rounds(&server, 1).await;
        contest.join(&server, &cheat).await.ok();
        contests.push(contest);
    }
    server.stop("TERM").await;
    server.subcommand(&["suspend-player", &cheat.id]).await;

    let server = Server::on(server.database.clone(), &["--no-rate-limit"]).await;
    for contest in &contests {
        assert_eq!(lines(&contest.read(&server).await), json!([]));
        assert_refused(contest.order(&server, "start").await, 409, "no_players");
    }
    server.subcommand(&["reinstate-player", &cheat.id]).await;
    for contest in &contests {
        assert_eq!(lines(&contest.read(&server).await), json!([["Cheat", 1, 0]]));
    }
}

#[tokio::test]
async fn an_arena_goes_on_without_a_leader_who_is_suspended_or_erased_in_a_duel() {
    for act in ["suspend-player", "remove-player"] {
        let server = Server::with_flags(&["--seat-hold-ms=3600000"]).await;
        let contest = Contest::create(&server, json!({"format": "arena", "layout": TINY})).await;
        let [cheat, ada] = contest.admit(&server, ["Cheat", "Ada"]).await;
        let (mut page, _cheats) =
            (contest.open(&server, Some(&ada), true).await, contest.open(&server, Some(&cheat), false).await);
        contest.order(&server, "start").await.ok();
        let room = page.until_room().await;
        let _adas = server.sit_in(&room, &ada).await;
        server.sit_in(&room, &cheat).await.clear().await;
        page.until(|view| view["standings"][0]["points"] == 2).await;

        let room = page.until_room().await;
        let (mut adas, _cheats) = (server.sit_in(&room, &ada).await, server.sit_in(&room, &cheat).await);
        server.subcommand(&[act, &cheat.id]).await;
        adas.until("finished").await;
        assert_eq!(lines(&contest.read(&server).await), json!([["Ada", 1, 2]]), "{act}");

        let [cy] = contest.admit(&server, ["Cy"]).await;
        let _cys = contest.open(&server, Some(&cy), false).await;
        let view = page.until(|view| view["you"]["room"].is_string() && view["you"]["room"] != *room).await;
        assert_eq!(view["you"]["rival"]["name"], "Cy");
        assert!(!view.to_string().contains(&cheat.id), "{view}");
        if act == "suspend-player" {
            server.subcommand(&["reinstate-player", &cheat.id]).await;
            assert_eq!(lines(&contest.read(&server).await), json!([["Cheat", 1, 2], ["Ada", 1, 2], ["Cy", 3, 0]]));
        }
    }
}
