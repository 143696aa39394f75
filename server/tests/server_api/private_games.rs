//! What a leaderboard's entry leads a stranger to.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Guest, Server, eventually};

fn id_of(finished: &Value) -> String {
    finished["game_id"].as_str().unwrap().into()
}

async fn duel(server: &Server, players: [&Guest; 2], public: bool) -> String {
    let (_, [_winner, mut loser]) =
        server.play(players, json!({"mode": "duel", "size": "small", "public": public})).await;
    loser.say("resign").await;
    id_of(&loser.until("finished").await)
}

async fn contest_round(server: &Server, pupil: &Guest, public: bool) -> String {
    let plan = json!({"name": "4B", "format": "rounds", "rounds": 1, "layout": "????", "public": public});
    let teacher = server.guest("Teacher").await;
    let code = server.post(&teacher, "/contests", plan).await.expect(201)["code"].take();
    let path = format!("/contests/{}", code.as_str().unwrap());
    server.post(pupil, &format!("{path}/players"), json!({})).await.ok();
    server.post(&teacher, &format!("{path}/start"), json!({})).await.ok();
    let room = async || server.get_as(pupil, &path).await.ok()["you"]["room"].take();
    eventually("the pupil's room", async || room().await.is_string()).await;
    let mut round = server.join(room().await.as_str().unwrap(), pupil).await;
    round.until_view(|view| !view.boards.is_empty()).await;
    let game = id_of(&round.clear().await);
    eventually("the round to end", async || server.get(&format!("/games/{game}")).await.status == 200).await;
    game
}

#[tokio::test]
async fn another_viewer_finds_only_the_public_games_and_those_that_they_played_in() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let (_winner, mut loser) = tokio::join!(server.quick_match(&ada), server.quick_match(&bob));
    loser.say("resign").await;
    let public = BTreeSet::from([
        id_of(&loser.until("finished").await),
        id_of(&server.clear(&ada, json!({"mode": "timed", "size": "small"})).await),
        duel(&server, [&ada, &bob], true).await,
        contest_round(&server, &ada, true).await,
    ]);
    let with_bob = duel(&server, [&ada, &bob], false).await;
    let casual = id_of(&server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await);
    let in_class = contest_round(&server, &ada, false).await;
    let private = [with_bob.clone(), casual, in_class];

    for (viewer, also) in [(None, &[][..]), (Some(&cy), &[]), (Some(&bob), &private[..1]), (Some(&ada), &private)] {
        let read =
            async |rest: &str| server.call(Method::GET, &format!("/players/{}{rest}", ada.id), viewer, None).await.ok();
        let ids = |games: &Value| games.as_array().unwrap().iter().map(id_of).collect::<BTreeSet<_>>();
        let expected: BTreeSet<_> = public.iter().chain(also).cloned().collect();
        assert_eq!(ids(&read("/games").await["games"]), expected, "{viewer:?}");
        assert_eq!(ids(&read("").await["recent_games"]), expected, "{viewer:?}");
        let against_bob = ids(&read(&format!("/games?rival={}&mode=duel", bob.id)).await["games"]);
        assert_eq!(against_bob.contains(&with_bob), !also.is_empty());
        let progress = read("/progress").await.to_string();
        assert!(!private.iter().any(|id| progress.contains(id)));
    }
    for id in private {
        server.get(&format!("/games/{id}")).await.ok();
    }
}

#[tokio::test]
async fn a_review_leads_only_its_own_player_to_their_private_best() {
    let server = Server::start().await;
    let (ada, settings) = (server.guest("Ada").await, json!({"mode": "casual", "layout": "????"}));
    let private = id_of(&server.clear(&ada, settings.clone()).await);
    let review = format!("/games/{}/review", id_of(&server.clear(&ada, settings).await));
    assert_eq!(server.get(&review).await.ok()["best_game_id"], Value::Null);
    assert_eq!(server.get_as(&ada, &review).await.ok()["best_game_id"], private);
}
