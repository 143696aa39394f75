use serde_json::json;

use super::{assert_fails_with, run};
use crate::support::{Database, Feed, Guest, Server, eventually};

/// Plays a ranked run, with a penalty for each hint, and returns its game.
pub(crate) async fn ranked_run(server: &Server, guest: &Guest, hints: usize) -> String {
    let (_, [mut client]) = server.play([guest], json!({"mode": "timed", "size": "small"})).await;
    for _ in 0..hints {
        client.say("hint").await;
        client.until("hint").await;
        client.link().await;
    }
    client.clear().await["game_id"].as_str().unwrap().into()
}

async fn games_on_the_board(server: &Server, period: &str) -> Vec<String> {
    let page = server.get(&format!("/leaderboards/timed-small?period={period}")).await.ok();
    let entries = page["entries"].as_array().unwrap();
    assert_eq!(page["total"], entries.len());
    entries.iter().map(|entry| entry["game_id"].as_str().unwrap().into()).collect()
}

#[tokio::test]
async fn a_removed_run_gives_way_to_its_players_next_best_in_every_period() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for hints in [2, 0, 1] {
        ranked_run(&server, &ada, hints).await;
    }
    for _ in 0..3 {
        let best = games_on_the_board(&server, "all").await.remove(0);
        run(&server.database, &["remove-run", &best], "").await.unwrap();
        server.get(&format!("/games/{best}")).await.problem(404, "not_found");
        assert_fails_with(run(&server.database, &["remove-run", &best], "").await, "no ranked run");
        let profile = server.get(&format!("/players/{}", ada.id)).await.ok();
        let left = profile["runs"].as_array().unwrap().iter().rev();
        let next = left.min_by_key(|run| run["time_ms"].as_u64()).map(|run| run["game_id"].as_str().unwrap());
        for period in ["all", "month", "week", "day"] {
            assert_eq!(games_on_the_board(&server, period).await, next.as_slice());
        }
        run(&server.database, &["audit"], "").await.unwrap();
    }
}

#[tokio::test]
async fn a_removed_player_loses_their_token_and_their_entries() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    ranked_run(&server, &ada, 0).await;
    let bobs = ranked_run(&server, &bob, 0).await;
    run(&server.database, &["remove-player", &ada.id], "").await.unwrap();
    server.get_as(&ada, "/players/me").await.problem(401, "unauthorized");
    assert_eq!(games_on_the_board(&server, "all").await, [bobs]);
    assert_fails_with(run(&server.database, &["remove-player", &ada.id], "").await, "no player");
    run(&server.database, &["audit"], "").await.unwrap();
}

#[tokio::test]
async fn a_removed_players_name_leaves_the_rooms_of_a_running_server() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    run(&server.database, &["remove-player", &bob.id], "").await.unwrap();
    assert_eq!(adas.until("erased").await["player"], bob.id);
}

#[tokio::test]
async fn a_flagged_run_waits_through_an_export_until_it_is_cleared_or_removed() {
    let mut server = Server::with_flags(&["--min-pair-ms=1"]).await;
    let ada = server.guest("Ada").await;
    let mut games = Vec::new();
    for _ in 0..2 {
        let (code, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small"})).await;
        eventually("a millisecond a pair", async || server.watch(&code).await.view.elapsed_ms >= 24).await;
        let finished = client.clear().await;
        let own = &finished["standings"][0];
        assert_eq!(json!([own["ranked"], own["unranked_reason"], own["flagged"]]), json!([false, "too_fast", true]));
        games.push(finished["game_id"].as_str().unwrap().to_owned());
    }
    assert!(games_on_the_board(&server, "all").await.is_empty());

    // Until its room is saved as finished, a copy would store the last game again after its removal.
    server.stop("TERM").await;
    let copy = Database::new().await;
    run(&copy, &["import"], &run(&server.database, &["export"], "").await.unwrap()).await.unwrap();
    let listed = run(&copy, &["flagged-runs"], "").await.unwrap();
    assert!(games.iter().all(|game| listed.contains(game)), "{listed}");
    run(&copy, &["clear-run", &games[0]], "").await.unwrap();
    assert_fails_with(run(&copy, &["clear-run", &games[0]], "").await, "no flagged run");
    run(&copy, &["remove-run", &games[1]], "").await.unwrap();
    assert_eq!(run(&copy, &["flagged-runs"], "").await.unwrap(), "");
    run(&copy, &["audit"], "").await.unwrap();
    let server = Server::on(copy, &[]).await;
    for period in ["all", "month", "week", "day"] {
        assert_eq!(games_on_the_board(&server, period).await, games[..1]);
    }
    let mut feed = Feed::resume(&server, "0").await;
    for kind in ["result", "record"] {
        let event = feed.next().await;
        assert_eq!([&event["type"], &event["game_id"]], [kind, &games[0]]);
    }
}

#[tokio::test]
async fn the_audit_finds_whatever_has_been_tampered_with() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let game = ranked_run(&server, &ada, 1).await;
    let (mut adas, _bobs) = tokio::join!(server.quick_match(&ada), server.quick_match(&bob));
    adas.clear().await;
    assert_eq!(run(&server.database, &["audit"], "").await.unwrap(), "");
    let export = run(&server.database, &["export"], "").await.unwrap();
    for (tampering, finding) in [
        ("UPDATE games SET events = 'nonsense'", game.as_str()),
        ("UPDATE results SET time_ms = 1", "wrong board, day or time"),
        ("UPDATE ranking_entries SET score = 1 WHERE ranking = 'timed-small'", "timed-small: the entry"),
        ("DELETE FROM ranking_entries WHERE ranking = 'timed-small'", "timed-small: the entry"),
        ("UPDATE ranking_entries SET score = -3000 WHERE ranking = 'ladder/duel'", "ladder/duel: the entry"),
        ("UPDATE ranking_counts SET entries = 2 WHERE shift = 6", "its counts disagree"),
    ] {
        let copy = Database::new().await;
        run(&copy, &["import"], &export).await.unwrap();
        copy.execute(tampering).await;
        assert_fails_with(run(&copy, &["audit"], "").await, finding);
    }
    let (copy, hint) = (Database::new().await, r#"\"hint_used\",\"seat\":0,\"penalty_ms\":"#);
    run(&copy, &["import"], &export.replace(hint, &format!("{hint}1"))).await.unwrap();
    assert_fails_with(run(&copy, &["audit"], "").await, "is a hint that");
}
