use serde_json::json;

use super::{Contest, TINY, assert_refused, lines};
use crate::support::Server;

#[tokio::test]
async fn two_rounds_are_scored_by_time_then_tiles_and_the_absent_earn_nothing() {
    let server = Server::start().await;
    let contest = Contest::create(&server, json!({"format": "rounds", "rounds": 2, "size": "small"})).await;
    let [ada, bob, cy, di, _absent] = contest.admit(&server, ["Ada", "Bob", "Cy", "Di", "Ed"]).await;
    assert_eq!(contest.join(&server, &ada).await.ok()["total"], 5);
    assert_eq!(contest.you(&server, &ada).await["room"], json!(null));

    assert_eq!(contest.order(&server, "start").await.ok()["phase"], "playing");
    let (mut adas, mut bobs) = (contest.sit(&server, &ada).await, contest.sit(&server, &bob).await);
    let (mut cys, mut dis) = (contest.sit(&server, &cy).await, contest.sit(&server, &di).await);
    let first_deal = adas.board().clone();
    assert!([&bobs, &cys, &dis].iter().all(|client| client.board() == &first_deal));
    // Ada clears first, but her shuffle and hints cost more than Bob can take.
    for aid in ["shuffle", "hint", "hint"] {
        adas.say(aid).await;
    }
    adas.catch_up().await;
    adas.clear().await;
    bobs.clear().await;
    tokio::join!(cys.link(), dis.link());
    let you = contest.you(&server, &ada).await;
    assert_eq!((&you["attempt"]["tiles_left"], &you["standing"]["points"]), (&json!(0), &json!(0)));

    let ended = contest.order(&server, "end-round?round=1").await.ok();
    assert_eq!(cys.until("finished").await["standings"][0]["tiles_left"], 46);
    assert_eq!(ended["phase"], "between_rounds");
    assert_eq!(lines(&ended), json!([["Bob", 1, 4], ["Ada", 2, 3], ["Cy", 3, 1], ["Di", 3, 1], ["Ed", 5, 0]]));
    assert_eq!(contest.you(&server, &di).await["ahead"]["player"]["name"], "Ada");

    let [fay] = contest.admit(&server, ["Fay"]).await;
    contest.order(&server, "start").await.ok();
    let (mut cys, _fays) = (contest.sit(&server, &cy).await, contest.sit(&server, &fay).await);
    assert_ne!(cys.board(), &first_deal);
    cys.link().await;
    let finished = contest.order(&server, "end-round").await.ok();
    assert_eq!(finished["phase"], "finished");
    let totals = json!([["Bob", 1, 4], ["Ada", 2, 3], ["Cy", 2, 3], ["Di", 4, 1], ["Fay", 4, 1], ["Ed", 6, 0]]);
    assert_eq!(lines(&finished), totals);
    let cy = &finished["standings"][2];
    assert_eq!([&cy["previous_place"], &cy["last"]["place"], &cy["last"]["points"]], [3, 1, 2]);
    assert_refused(contest.order(&server, "start").await, 409, "finished");
}

#[tokio::test]
async fn a_round_is_scored_by_the_time_that_its_last_player_hears_the_result() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    contest.order(&server, "start").await.ok();
    contest.sit(&server, &bob).await.clear().await;
    let [late] = contest.admit(&server, ["Late"]).await;
    assert_eq!(contest.you(&server, &late).await["room"], json!(null));

    let mut adas = contest.sit(&server, &ada).await;
    assert!(adas.view.elapsed_ms > 0, "the clock has run without her");
    adas.clear().await;
    let finished = contest.read(&server).await;
    assert_eq!(finished["phase"], "finished");
    assert_eq!(lines(&finished), json!([["Bob", 1, 2], ["Ada", 2, 1], ["Late", 3, 0]]));
}

#[tokio::test]
async fn a_round_that_nobody_comes_to_ends_when_its_time_is_up() {
    let server = Server::start().await;
    let contest = Contest::create(&server, json!({"format": "rounds", "time_limit_ms": 1_000})).await;
    contest.admit(&server, ["Ada"]).await;
    contest.order(&server, "start").await.ok();
    let mut page = contest.open(&server, None, false).await;
    assert_eq!(lines(page.until_phase("between_rounds").await), json!([["Ada", 1, 0]]));
}

#[tokio::test]
async fn a_round_that_is_ended_in_its_countdown_closes_its_rooms_and_is_not_used_up() {
    let server = Server::with_flags(&["--countdown-ms", "600000"]).await;
    let contest = Contest::of_rounds(&server, 2).await;
    let [ada] = contest.admit(&server, ["Ada"]).await;
    contest.order(&server, "start").await.ok();
    let room = contest.room_of(&server, &ada).await;
    drop(server.join(&room, &ada).await);
    let mut adas = server.join(&room, &ada).await;
    assert_eq!(adas.refusal_of(json!({"type": "unready"})).await, "wrong_phase");
    assert_eq!((json!(adas.view.room.phase), adas.view.boards.len()), (json!("countdown"), 0));

    contest.order(&server, "end-round").await.ok();
    assert_eq!(adas.socket.closed().await, 4004);
    let mut page = contest.open(&server, None, false).await;
    assert_eq!(lines(page.until_phase("lobby").await), json!([["Ada", 1, 0]]));
    assert_eq!(contest.order(&server, "start?round=1").await.ok()["round"], 1);
    let again = server.join(&contest.room_of(&server, &ada).await, &ada).await;
    assert_eq!(again.view.room.settings.contest.map(|round| (round.round, round.restarts)), Some((1, Some(1))));
}

#[tokio::test]
async fn a_contests_game_has_no_pause_rematch_ranking_or_listing() {
    let server = Server::start().await;
    let contest = Contest::create(&server, json!({"format": "rounds", "size": "small", "public": true})).await;
    let [ada] = contest.admit(&server, ["Ada"]).await;
    contest.order(&server, "start").await.ok();
    let mut adas = contest.sit(&server, &ada).await;
    assert_eq!(adas.refusal_of(json!({"type": "pause"})).await, "not_allowed");
    assert_eq!(server.get("/rooms").await.ok()["rooms"], json!([]));
    assert_eq!(server.get_as(&ada, "/players/me/rooms").await.ok()["rooms"], json!([]));

    assert_eq!(adas.clear().await["standings"][0]["ranked"], false);
    for again in ["rematch", "ready"] {
        assert_eq!(adas.refusal_of(json!({"type": again})).await, "not_allowed");
    }
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["total"], 0);
}

#[tokio::test]
async fn pages_are_pushed_only_what_has_changed_for_them() {
    let server = Server::start().await;
    let contest = Contest::create(&server, json!({"format": "rounds", "layout": TINY})).await;
    let mut screen = contest.open(&server, Some(&contest.organiser), true).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    assert_eq!(screen.until(|view| view["total"] == 2).await["screen"]["arrivals"][0]["name"], "Bob");
    let mut phone = contest.open(&server, Some(&ada), false).await;
    assert_eq!(phone.view.get("screen"), None);

    contest.order(&server, "start").await.ok();
    let update = phone.next().await;
    assert_eq!(Vec::from_iter(update.as_object().unwrap().keys()), ["contest", "now", "type", "you"]);
    let (_adas, mut bobs) = (contest.sit(&server, &ada).await, contest.sit(&server, &bob).await);
    for _ in 0..3 {
        bobs.link().await;
    }
    let live = &screen.until(|view| view["screen"]["leaders"][0]["tiles_left"] == 2).await["screen"];
    assert_eq!([&live["seated"], &live["came"], &live["finished"], &live["tiles"]], [2, 2, 0, 8]);
    assert_eq!(live["featured"]["room"], contest.room_of(&server, &bob).await);

    // Others' moves are nothing to a phone.
    phone.socket.send(json!({"type": "ping"})).await;
    assert_eq!(phone.socket.next().await["type"], "pong");
    contest.order(&server, "end-round").await.ok();
    let you = &phone.until_phase("between_rounds").await["you"];
    assert_eq!((&you["room"], &you["ahead"]["player"]["name"]), (&json!(null), &json!("Bob")));
}
