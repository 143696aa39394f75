use serde_json::json;

use super::{Contest, assert_refused};
use crate::support::Server;

#[tokio::test]
async fn a_running_rounds_rooms_and_replays_are_closed_until_it_ends() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 2).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    let stranger = server.guest("Stranger").await;
    contest.order(&server, "start").await.ok();
    let room = contest.room_of(&server, &ada).await;
    let game = contest.sit(&server, &ada).await.clear().await["game_id"].take();
    let (replay, again) = (format!("/games/{}", game.as_str().unwrap()), json!({"mode": "casual", "deal_of": game}));

    for token in [Some(&bob.token), Some(&stranger.token), None] {
        for watch in [true, false] {
            assert_eq!(server.knock(&room, json!({"token": token, "watch": watch})).await.try_next().await, Err(4003));
        }
    }
    for path in [&replay, &format!("{replay}/review"), &format!("/rooms/{room}")] {
        assert_refused(server.get(path).await, 403, "secret_board");
        assert_refused(server.get_as(&bob, path).await, 403, "secret_board");
        server.get_as(&ada, path).await.ok();
        server.get_as(&contest.organiser, path).await.ok();
    }
    for guest in [&ada, &bob, &contest.organiser] {
        assert_refused(server.post(guest, "/rooms", again.clone()).await, 403, "secret_board");
    }

    contest.order(&server, "end-round").await.ok();
    contest.order(&server, "start").await.ok();
    server.get(&replay).await.ok();
    let rematch = server.post(&bob, "/rooms", again).await.expect(201);
    assert_eq!(rematch["settings"].get("contest"), None);
}

#[tokio::test]
async fn only_an_organiser_who_does_not_play_is_shown_the_leading_board() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 2).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    let organiser = &contest.organiser;
    for organiser_plays in [false, true] {
        if organiser_plays {
            contest.join(&server, organiser).await.ok();
        }
        contest.order(&server, "start").await.ok();
        let (room, _adas) = (contest.room_of(&server, &ada).await, contest.sit(&server, &ada).await);
        for (viewer, may_watch) in [(None, false), (Some(&bob), false), (Some(organiser), !organiser_plays)] {
            let mut screen = contest.open(&server, viewer, true).await;
            let shown = screen.until(|view| view["screen"]["came"] == 1).await.to_string();
            assert_eq!(shown.contains(&room), may_watch, "{shown}");
            let join = json!({"token": viewer.map(|viewer| &viewer.token), "watch": true});
            assert_eq!(server.knock(&room, join).await.try_next().await.is_ok(), may_watch);
        }
        contest.order(&server, "end-round").await.ok();
    }
}
