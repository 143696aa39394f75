use lianliankan_shared::wire::Phase;
use reqwest::Method;
use serde_json::json;

use crate::support::{Server, eventually};

#[tokio::test]
async fn a_room_has_its_defaults_filled_in_and_a_code_that_is_read_as_people_type_it() {
    let server = Server::start().await;
    let room = server.post(&server.guest("Ada").await, "/rooms", json!({"mode": "duel"})).await.expect(201);
    let code = room["code"].as_str().unwrap();
    assert_eq!(room["url"], format!("/r/{code}"));
    let defaults =
        json!({"size": "medium", "seats": 2, "gravity": "none", "edge_paths": true, "time_limit_ms": 240_000});
    for (field, value) in defaults.as_object().unwrap() {
        assert_eq!(&room["settings"][field], value);
    }
    let full_width: String = code.chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect();
    for typed in [code.to_lowercase(), format!("%20{}-{}%0D%0A", &code[..3], &code[3..]), full_width] {
        assert_eq!(server.get(&format!("/rooms/{typed}")).await.ok(), room);
    }
}

#[tokio::test]
async fn bad_settings_create_nothing() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let create = async |settings| server.post(&ada, "/rooms", settings).await;
    server.call(Method::POST, "/rooms", None, Some(json!({"mode": "duel"}))).await.problem(401, "unauthorized");
    assert!(create(json!({})).await.problem(400, "bad_request").contains("mode"));
    assert!(
        create(json!({"mode": "duel", "gravity": "sideways"})).await.problem(400, "bad_request").contains("sideways")
    );
    assert!(create(json!({"mode": "duel", "seats": 9})).await.problem(400, "bad_request").contains("from 2 to 6"));
    let ragged = create(json!({"mode": "duel", "layout": "??\n???"})).await;
    assert_eq!(ragged.body["layout"]["row"], 2);
    assert!(ragged.problem(400, "bad_layout").contains("row 2"));
    create(json!({"mode": "duel", "layout": "?#?", "edge_paths": false})).await.problem(400, "bad_layout");
    assert_eq!(server.database.number("SELECT COUNT(*) FROM rooms").await, 0);
}

#[tokio::test]
async fn only_public_rooms_are_listed_and_the_list_is_live() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    server.room(&ada, json!({"mode": "duel"})).await;
    server.room(&ada, json!({"mode": "daily", "public": true})).await;
    let (code, _clients) = server.play([&ada, &bob], json!({"mode": "coop", "public": true})).await;
    eventually("the list to show the game", async || server.get("/rooms").await.ok()["rooms"][0]["phase"] == "playing")
        .await;
    let rooms = server.get("/rooms").await.ok()["rooms"].take();
    assert_eq!((rooms.as_array().unwrap().len(), rooms[0]["code"].as_str()), (1, Some(code.as_str())));
}

#[tokio::test]
async fn a_duel_is_played_stored_and_played_again() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "gravity": "inward"})).await;
    let first_deal = adas.board().clone();
    let first_move = bobs.link().await;
    adas.catch_up().await;
    let finished = adas.clear().await;
    assert_eq!(bobs.until("finished").await, finished);
    assert_eq!([&finished["standings"][0]["place"], &finished["standings"][1]["score"]], [1, 10]);

    let game = server.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok();
    assert_eq!(game["standings"], finished["standings"]);
    assert_eq!(game["events"][0]["boards"][0], json!(first_deal));
    let removals: Vec<_> =
        game["events"].as_array().unwrap().iter().filter(|event| event["type"] == "removed").collect();
    assert_eq!((removals.len(), &removals[0]["path"]), (42, &first_move["path"]));

    adas.say("rematch").await;
    bobs.say("rematch").await;
    assert_ne!(adas.until("started").await["game_id"], finished["game_id"]);
    assert_ne!(*adas.board(), first_deal);
    assert_eq!(server.watch(&code).await.view.room.seats[0].wins, 1);
}

#[tokio::test]
async fn of_two_players_who_send_the_same_pair_at_once_exactly_one_gets_it() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let layout = format!("{}\n", "?".repeat(20)).repeat(20);
    let (_, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "layout": layout})).await;
    // The last pair is left, since its loser would be told that the game is over.
    for _ in 1..200 {
        let [a, b] = adas.any_link().unwrap();
        let mut contest = [&mut adas, &mut bobs].map(async |client| {
            client.send(json!({"type": "link", "a": a, "b": b})).await;
            client.say("ping").await;
            let mut heard = vec![client.next().await];
            while heard.last().unwrap()["type"] != "pong" {
                heard.push(client.next().await);
            }
            let of_type = |kind| heard.iter().filter(|message| message["type"] == kind).cloned().collect::<Vec<_>>();
            (of_type("removed"), of_type("refused"))
        });
        contest.rotate_left(a.0 as usize % 2);
        let [one, two] = contest;
        let (one, two) = tokio::join!(one, two);
        assert_eq!((one.0.len(), &one.0), (1, &two.0));
        assert_eq!([one.1, two.1].concat(), [json!({"type": "refused", "ref": null, "reason": "gone"})]);
    }
    assert_eq!(adas.view.room.seats.iter().map(|seat| seat.progress.links).sum::<u32>(), 199);
}

#[tokio::test]
async fn the_clock_ends_a_game_by_itself() {
    let server = Server::start().await;
    let (_, [mut client]) =
        server.play([&server.guest("Ada").await], json!({"mode": "timed", "time_limit_ms": 50})).await;
    assert_eq!(client.until("ended").await["at_ms"], 50);
    assert_eq!(client.until("finished").await["standings"][0]["time_ms"], json!(null));
}

#[tokio::test]
async fn a_removed_player_is_left_watching() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let code = server.room(&ada, json!({"mode": "race"})).await;
    let (mut adas, mut bobs) = (server.join(&code, &ada).await, server.join(&code, &bob).await);
    adas.send(json!({"type": "kick", "seat": 1})).await;
    bobs.until_view(|view| view.you.is_none()).await;
    let newcomer = server.join(&code, &server.guest("Cy").await).await;
    assert_eq!(newcomer.view.you, Some(1));
    assert_eq!(bobs.refusal_of(json!({"type": "ready"})).await, "not_seated");
    assert_eq!(server.join(&code, &bob).await.view.you, None);
}

#[tokio::test]
async fn a_seat_that_stays_away_resigns() {
    let server = Server::with_flags(&["--seat-hold-ms=100"]).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    drop(adas);
    assert_eq!(bobs.until("finished").await["standings"][0]["out"], "resigned");
    bobs.until_view(|view| view.room.host == Some(1)).await;
    assert_eq!(bobs.view.room.phase, Phase::Finished);
}

#[tokio::test]
async fn abandoned_rooms_are_removed() {
    let server = Server::with_flags(&["--seat-hold-ms=50", "--lobby-hold-ms=2000"]).await;
    let ada = server.guest("Ada").await;
    let never_joined = server.room(&ada, json!({"mode": "duel"})).await;
    server.clear(&ada, json!({"mode": "casual", "layout": "??"})).await;
    let only_watched = server.room(&ada, json!({"mode": "duel"})).await;
    let mut spectator = server.knock_until_answered(&only_watched, json!({})).await;
    assert_eq!(spectator.socket.closed().await, 4004);
    let rows = "SELECT (SELECT COUNT(*) FROM rooms) + (SELECT COUNT(*) FROM journal)";
    eventually("the rooms to go", async || server.database.number(rows).await == 0).await;
    server.get(&format!("/rooms/{never_joined}")).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_room_of_a_later_version_is_left_out_of_lists() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let known = server.room(&ada, json!({"mode": "duel", "public": true})).await;
    let _waiting = server.join(&known, &ada).await;
    let later = server.room(&ada, json!({"mode": "coop", "public": true})).await;
    let on_another_node = r#"UPDATE rooms SET state = replace(state, '"coop"', '"relay"'), node_id = 'another'"#;
    server.database.execute(&format!("{on_another_node} WHERE code = '{later}'")).await;
    for list in ["/rooms", "/players/me/rooms"] {
        let rooms = server.get_as(&ada, list).await.ok()["rooms"].take();
        assert_eq!((rooms.as_array().unwrap().len(), &rooms[0]["code"]), (1, &json!(known)));
    }
}

#[tokio::test]
async fn a_team_race_is_won_for_the_side_and_its_standings_are_stored_with_their_teams() {
    let server = Server::start().await;
    let mut guests = Vec::new();
    for name in ["Ada", "Bob", "Cy", "Di"] {
        guests.push(server.guest(name).await);
    }
    let settings = json!({"mode": "race", "teams": 2, "layout": "aa"});
    let (_, [_, mut bobs, ..]) = server.play([&guests[0], &guests[1], &guests[2], &guests[3]], settings).await;
    let finished = bobs.clear().await;
    let game = server.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok();
    let lines = game["standings"].as_array().unwrap().iter().map(|line| json!([line["team"], line["place"]]));
    assert_eq!(json!(Vec::from_iter(lines)), json!([[0, 2], [1, 1], [0, 2], [1, 1]]));
    assert_eq!(game["events"][0]["teams"], json!([0, 1, 0, 1]));
    assert_eq!(
        server.get_as(&guests[3], &format!("/players/{}", guests[3].id)).await.ok()["recent_games"][0]["result"],
        "won"
    );
}
