use serde_json::{Value, json};

use crate::support::{Database, Guest, Server, largest_layout};

/// The first of `guests` clears the board. Returns the game's id.
async fn play<const N: usize>(server: &Server, guests: [&Guest; N], mode: &str) -> Value {
    let (_, mut clients) = server.play(guests, json!({"mode": mode, "layout": "aabb", "seats": N})).await;
    clients[0].clear().await["game_id"].take()
}

/// Every page's games. `path` has a query already.
async fn all_pages(server: &Server, guest: &Guest, path: &str) -> Vec<Vec<Value>> {
    let (mut pages, mut cursor) = (Vec::new(), json!(""));
    while let Some(text) = cursor.as_str() {
        let mut page = server.get_as(guest, &format!("{path}&cursor={text}")).await.ok();
        pages.push(page["games"].as_array().unwrap().clone());
        cursor = page["next_cursor"].take();
    }
    pages
}

async fn listed(server: &Server, guest: &Guest, filter: &str) -> Value {
    let pages = all_pages(server, guest, &format!("/players/{}/games?limit=2&{filter}", guest.id)).await;
    pages.concat().iter().map(|game| game["game_id"].clone()).collect()
}

#[tokio::test]
async fn a_history_has_every_game_newest_first_by_mode_and_rival_and_survives_a_move_and_an_erasure() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let solo = play(&server, [&ada], "casual").await;
    let duel = play(&server, [&ada, &bob], "duel").await;
    let coop = play(&server, [&cy, &ada, &bob], "coop").await;
    let without_her = play(&server, [&bob, &cy], "duel").await;
    let lost = play(&server, [&cy, &ada], "duel").await;
    let with_bob = format!("rival={}", bob.id);
    let cases = [
        (&ada, "mode=&rival=".to_owned(), json!([lost, coop, duel, solo])),
        (&ada, "mode=%20ＤＵＥＬ".to_owned(), json!([lost, duel])),
        (&ada, "mode=race".to_owned(), json!([])),
        (&ada, format!("rival={}", bob.id.to_uppercase()), json!([coop, duel])),
        (&ada, format!("{with_bob}&mode=duel"), json!([duel])),
        (&cy, with_bob.clone(), json!([without_her, coop])),
        (&bob, format!("rival={}", ada.id), json!([coop, duel])),
        (&bob, with_bob.clone(), json!([])),
        (&ada, format!("rival={}-0000-4000-8000-000000000000", &bob.id[..8]), json!([])),
    ];
    let newest = server.get_as(&ada, &format!("/players/{}/games", ada.id)).await.ok()["games"][0].take();
    assert_eq!(json!([newest["result"], newest["others"]]), json!(["lost", [{"id": cy.id, "name": "Cy"}]]));

    // An export has no columns for the filters, as nothing that an older version stored has.
    let (folder, copy) = (tempfile::tempdir().unwrap(), Database::new().await);
    for (database, command) in [(&server.database, "export"), (&copy, "import")] {
        let output = Server::command(database).arg(command).arg(folder.path().join("all")).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let moved = Server::on(copy, &[]).await;
    for (guest, filter, games) in &cases {
        assert_eq!(&listed(&server, guest, filter).await, games, "{filter}");
        assert_eq!(&listed(&moved, guest, filter).await, games, "{filter}");
    }

    server.delete(&bob, "/players/me").await.expect(204);
    assert_eq!(listed(&server, &ada, &with_bob).await, json!([]));
    assert_eq!(listed(&server, &ada, "").await, cases[0].2);
    server.get(&format!("/players/{}/games", bob.id)).await.problem(404, "not_found");
}

#[tokio::test]
async fn pages_neither_repeat_nor_skip_games_of_one_instant_or_when_a_new_game_comes() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let mut games = Vec::new();
    for _ in 0..6 {
        games.push(play(&server, [&ada], "casual").await);
    }
    server.database.execute("UPDATE results SET finished_at = 1000").await;
    games.sort_by_key(|id| std::cmp::Reverse(id.to_string()));
    let path = format!("/players/{}/games?limit=3", ada.id);
    let cursor = server.get_as(&ada, &path).await.ok()["next_cursor"].as_str().unwrap().to_owned();
    assert_eq!(listed(&server, &ada, "").await, json!(games));

    play(&server, [&ada], "casual").await;
    let last = server.get_as(&ada, &format!("{path}&cursor={cursor}")).await.ok();
    assert_eq!(json!([last["games"][0]["game_id"], last["next_cursor"]]), json!([games[3], null]));

    server.get(&format!("/players/{}/games?cursor={cursor}", bob.id)).await.problem(400, "bad_cursor");
    server.get(&format!("{path}&cursor={}", &cursor[..40])).await.problem(400, "bad_cursor");
    for fault in ["limit=0", "limit=101", "mode=chess", "rival=Bob", "rival=%00"] {
        let detail = server.get(&format!("/players/{}/games?{fault}", ada.id)).await.problem(400, "bad_request");
        assert!(detail.contains(fault.split('=').next().unwrap()), "{detail}");
    }
}

#[tokio::test]
async fn a_filter_finds_one_game_beyond_the_reach_of_one_search() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let duel = play(&server, [&ada, &bob], "duel").await;
    let solo = play(&server, [&ada], "casual").await;
    let copies = format!(
        "CREATE TABLE copies AS WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20500)
           SELECT n, '00000000-0000-4000-8000-' || (100000000000 + n) AS copy FROM numbers;
         INSERT INTO games (id, format, finished_at, settings, events)
           SELECT copy, format, finished_at + n, settings, '[]' FROM games, copies WHERE id = '{solo}';
         INSERT INTO results (game_id, seat, player_id, finished_at, outcome, mode, others)
           SELECT copy, seat, player_id, finished_at + n, outcome, mode, others FROM results, copies WHERE game_id = '{solo}'",
        solo = solo.as_str().unwrap()
    );
    server.database.execute(&copies).await;
    for filter in ["mode=duel".to_owned(), format!("rival={}", bob.id)] {
        let pages = all_pages(&server, &ada, &format!("/players/{}/games?{filter}", ada.id)).await;
        assert_eq!(json!([pages.len(), pages[0], pages[1][0]["game_id"]]), json!([2, [], duel]));
    }
}

#[tokio::test]
async fn a_player_downloads_their_games_in_full_in_pages_of_bounded_size() {
    let server = Server::with_flags(&["--no-rate-limit"]).await;
    let ada = server.guest("Ada").await;
    let mut ids = vec![server.clear(&ada, json!({"mode": "daily"})).await["game_id"].take()];
    // Each resumption stores the whole board, so this game has more than a page's worth of events.
    let (_, [mut long]) = server.play([&ada], json!({"mode": "casual", "layout": largest_layout()})).await;
    long.link().await;
    for command in ["pause", "resume"].repeat(35).into_iter().chain(["resign"]) {
        long.say(command).await;
    }
    ids.push(long.until("finished").await["game_id"].take());
    ids.push(play(&server, [&ada], "casual").await);

    let pages = all_pages(&server, &ada, "/players/me/replays?limit=100").await;
    assert_eq!(pages.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
    for (game, id) in pages.concat().iter().zip(ids.iter().rev()) {
        assert_eq!(game, &server.get_as(&ada, &format!("/games/{}", id.as_str().unwrap())).await.ok());
    }
    server.get("/players/me/replays").await.problem(401, "unauthorized");
    // Today's deal is in her download, and so in nobody else's sight.
    assert!(!server.get(&format!("/players/{}/games", ada.id)).await.ok().to_string().contains("face"));
}
