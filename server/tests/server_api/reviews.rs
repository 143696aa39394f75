//! The coach's routes. What a review finds is tested in depth in `shared/`, on virtual time.

use lianliankan_shared::board::{Board, Pair};
use serde_json::{Value, json};

use crate::support::{Guest, Server};

/// Linking the two `a`s on the right leaves the other two crossed with the `b`s.
const TRAP: &str = "ab.a.cd\nba.a.cd";

fn id_of(finished: &Value) -> String {
    finished["game_id"].as_str().unwrap().into()
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Rewrites a stored game as if each link had taken a second, but for those `planted`.
async fn plant_stalls(server: &Server, player: &Guest, game: &str, planted: &[(usize, u64)]) {
    let mut events = server.get_as(player, &format!("/games/{game}")).await.ok()["events"].take();
    let (mut links, mut at_ms) = (0, 0);
    for event in events.as_array_mut().unwrap() {
        if event["type"] == "removed" {
            at_ms += planted.iter().find(|(link, _)| *link == links).map_or(1_000, |(_, ms)| *ms);
            links += 1;
        }
        event["at_ms"] = json!(at_ms);
    }
    let rewrite = format!("UPDATE games SET events = '{events}', packed_events = NULL WHERE id = '{game}'");
    server.database.execute(&rewrite).await;
}

#[tokio::test]
async fn planted_stalls_and_a_jamming_move_are_found_and_nothing_else() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (_, [mut client]) = server.play([&ada], json!({"mode": "casual", "layout": TRAP})).await;
    for [a, b] in [[3, 8], [2, 7], [4, 9]] {
        client.send(json!({"type": "link", "a": a, "b": b})).await;
    }
    client.until("rearranged").await;
    let game = id_of(&client.clear().await);
    plant_stalls(&server, &ada, &game, &[(0, 4_000), (2, 9_000)]).await;

    let seat = server.get(&format!("/games/{game}/review")).await.ok()["seats"][0].take();
    assert_eq!(each(&seat["links"], "wait_ms"), json!([4_000, 1_000, 9_000, 1_000, 1_000]));
    assert_eq!(each(&seat["stalls"], "link"), json!([2, 0]));
    assert_eq!(seat["stalls"][0]["open"], json!([{"a": 4, "b": 9, "path": [[6, 0], [6, 1]], "kinds": ["right"]}]));
    assert_eq!((each(&seat["jams"], "verdict"), each(&seat["jams"], "link")), (json!(["found"]), json!([1])));
}

#[tokio::test]
async fn each_seat_of_a_duel_has_its_own_links_with_what_was_open_before_them() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, mut clients) = server.play([&ada, &bob], json!({"mode": "duel", "size": "small", "gravity": "down"})).await;
    let mut available = [vec![], vec![]];
    for seat in [0, 1, 1].into_iter().cycle().take(24) {
        clients[seat].catch_up().await;
        available[seat].push(clients[seat].board().links(true).count());
        clients[seat].link().await;
    }
    let game = id_of(&clients[0].until("finished").await);
    let review = server.get(&format!("/games/{game}/review")).await.ok();
    assert_eq!([0, 1].map(|seat| each(&review["seats"][seat]["links"], "available")), available.map(Value::from));
    assert_eq!(review["best_game_id"], Value::Null);
}

#[tokio::test]
async fn a_solo_game_is_compared_with_the_quickest_other_on_such_a_board() {
    let server = Server::start().await;
    let (ada, small) = (server.guest("Ada").await, json!({"mode": "timed", "size": "small"}));
    let best_beside = async |game: &str| server.get(&format!("/games/{game}/review")).await.ok()["best_game_id"].take();
    let first = id_of(&server.clear(&ada, small.clone()).await);
    server.clear(&ada, json!({"mode": "timed", "layout": "aa"})).await;
    server.clear(&ada, json!({"mode": "timed", "deal_of": first})).await;
    server.clear(&server.guest("Bob").await, small.clone()).await;
    assert_eq!(best_beside(&first).await, Value::Null);

    let others = [server.clear(&ada, small.clone()).await, server.clear(&ada, small).await];
    let quickest = others.iter().map(|run| (run["standings"][0]["time_ms"].as_u64(), id_of(run))).min().unwrap();
    assert_eq!(best_beside(&first).await, quickest.1);
}

#[tokio::test]
async fn a_run_that_does_not_count_is_nobodys_best() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let attempt = id_of(&server.clear(&ada, json!({"mode": "daily"})).await);
    let practice = id_of(&server.clear(&ada, json!({"mode": "daily"})).await);
    let best_beside =
        async |game: &str| server.get_as(&ada, &format!("/games/{game}/review")).await.ok()["best_game_id"].take();
    assert_eq!([best_beside(&attempt).await, best_beside(&practice).await], [Value::Null, attempt.clone().into()]);
}

#[tokio::test]
async fn todays_daily_deal_stays_closed_in_reviews_and_in_practice() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let game = id_of(&server.clear(&ada, json!({"mode": "daily"})).await);
    plant_stalls(&server, &ada, &game, &[(0, 5_000)]).await;
    let path = format!("/games/{game}/review");
    server.get(&path).await.problem(403, "forbidden");
    server.get_as(&bob, &path).await.problem(403, "forbidden");
    server.get_as(&ada, &path).await.ok();
    assert_eq!(server.get_as(&bob, "/players/me/practice").await.ok()["positions"], json!([]));
    for path in ["/players/me/practice", "/players/me/blind-spots"] {
        server.get(path).await.problem(401, "unauthorized");
    }
    server.play([&bob], json!({"mode": "daily"})).await;
    server.get_as(&bob, &path).await.ok();
}

#[tokio::test]
async fn a_game_without_links_has_an_empty_review_and_no_game_has_none() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut client, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    client.say("resign").await;
    let game = id_of(&client.until("finished").await);
    assert_eq!(server.get(&format!("/games/{game}/review")).await.ok()["seats"], json!([]));
    assert_eq!(server.get_as(&ada, "/players/me/blind-spots").await.ok()["games"], 0);
    assert_eq!(server.get_as(&ada, "/players/me/practice").await.ok()["positions"], json!([]));
    for id in [ada.id.as_str(), "1"] {
        server.get(&format!("/games/{id}/review")).await.problem(404, "not_found");
    }
}

#[tokio::test]
async fn practice_has_the_three_longest_stalls_of_each_game_that_are_worth_trying() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let game = id_of(&server.clear(&ada, json!({"mode": "casual", "size": "small"})).await);
    let last_pair = (23, 9_000);
    plant_stalls(&server, &ada, &game, &[(1, 3_000), (4, 6_000), (7, 4_000), (9, 5_000), last_pair]).await;
    let positions = server.get_as(&ada, "/players/me/practice").await.ok()["positions"].take();
    assert_eq!(each(&each(&positions, "stall"), "link"), json!([4, 9, 7]));
    assert_eq!(each(&positions, "game_id"), json!([game, game, game]));
}

#[tokio::test]
async fn a_simulated_player_who_shuns_the_edge_is_told_so_once_there_is_enough_to_go_on() {
    let goes_round = |board: &Board, pair: Pair| {
        let [a, b] = pair.map(|id| board.tile(id).unwrap().pos());
        board.path(a, b, true) != board.path(a, b, false)
    };
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for games in 1..=8 {
        let (_, [mut client]) = server.play([&ada], json!({"mode": "casual"})).await;
        // Links come in the order of their faces, which has nothing to do with where they are.
        while let Some([a, b]) = client.board().links(true).min_by_key(|&pair| goes_round(client.board(), pair)) {
            client.send(json!({"type": "link", "a": a, "b": b})).await;
            client.until("removed").await;
            client.until_view(|view| !view.own_board().unwrap().is_dead(true)).await;
        }
        client.until("finished").await;
        let found = server.get_as(&ada, "/players/me/blind-spots").await.ok();
        assert_eq!(found["games"], games);
        match games {
            ..=2 => assert_eq!(found["spots"], json!([])),
            8 => assert_eq!(found["spots"][0]["kind"], "round_the_edge"),
            _ => {}
        }
    }
}
