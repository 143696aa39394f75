use serde_json::json;

use super::hidden_names::Duel;
use super::{Contest, TINY, lines};
use crate::support::{Nats, Postgres, Server};

pub(super) async fn three_nodes() -> ([Server; 3], Postgres, Nats) {
    let (postgres, nats) = tokio::join!(Postgres::new(), Nats::new());
    let (database, url) = (postgres.database().await, nats.url());
    let node = async || Server::on(database.clone(), &["--nats-url", &url, "--log=off"]).await;
    (tokio::join!(node(), node(), node()).into(), postgres, nats)
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_round_is_played_across_nodes_and_outlives_the_one_that_started_it() {
    let ([mut starter, one, two], _postgres, _nats) = three_nodes().await;
    let contest = Contest::of_rounds(&one, 2).await;
    let ([ada, _absent], [bob, cy]) =
        (contest.admit(&one, ["Ada", "Di"]).await, contest.admit(&two, ["Bob", "Cy"]).await);
    let mut screen = contest.open(&two, Some(&contest.organiser), true).await;
    let mut phone = contest.open(&one, Some(&ada), false).await;
    contest.order(&starter, "start").await.ok();

    let mut adas = one.sit_in(&phone.until_room().await, &ada).await;
    let (room, mut bobs) = (contest.room_of(&two, &bob).await, contest.sit(&two, &bob).await);
    let deal = bobs.board().clone();
    assert_eq!(adas.board(), &deal);
    assert_eq!(one.knock(&room, json!({"token": ada.token})).await.closed().await, 4003);
    two.database.journaled(&room, &bobs.link().await).await;
    screen.until(|view| view["screen"]["leaders"][0]["tiles_left"] == 6).await;
    adas.clear().await;
    let ends_at = screen.view["contest"]["ends_at"].clone();
    starter.stop("KILL").await;

    assert_eq!(contest.sit(&one, &cy).await.board(), &deal);
    // The clocks stood still until the node's lease ran out.
    screen.until(|view| view["contest"]["ends_at"].as_str() > ends_at.as_str()).await;
    contest.order(&one, "end-round").await.ok();
    let scored = json!([["Ada", 1, 3], ["Bob", 2, 2], ["Cy", 3, 1], ["Di", 4, 0]]);
    assert_eq!(lines(screen.until_phase("between_rounds").await), scored);

    let starts = tokio::join!(contest.order(&one, "start"), contest.order(&two, "start"));
    assert_eq!(starts.0.status + starts.1.status, 200 + 409);
    assert_eq!(contest.room_of(&one, &ada).await, contest.room_of(&two, &ada).await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn an_arena_that_every_node_drives_makes_each_duel_once() {
    let ([zero, one, two], _postgres, _nats) = three_nodes().await;
    let contest = Contest::create(&zero, json!({"format": "arena", "layout": TINY})).await;
    let ([ada], [bob]) = (contest.admit(&one, ["Ada"]).await, contest.admit(&two, ["Bob"]).await);
    let (mut adas, mut bobs) =
        (contest.open(&one, Some(&ada), false).await, contest.open(&two, Some(&bob), false).await);
    contest.order(&zero, "start").await.ok();
    for wins in 1..=2 {
        let room = adas.until_room().await;
        assert_eq!(bobs.until_room().await, room);
        let (mut winner, _loser) = (one.sit_in(&room, &ada).await, two.sit_in(&room, &bob).await);
        assert_eq!(zero.database.number("SELECT COUNT(*) FROM rooms").await, wins);
        winner.clear().await;
        for page in [&mut adas, &mut bobs] {
            assert_eq!(
                page.until(|view| view["standings"][0]["wins"] == wins).await["standings"][0]["points"],
                2 * wins
            );
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_hidden_name_and_a_suspension_reach_every_node() {
    let (nodes, _postgres, _nats) = three_nodes().await;
    let duel = Duel::new(&nodes[0]).await;
    let (_page, room) = duel.start(&nodes[0]).await;
    let (mut adas, mut rudes) = (nodes[1].sit_in(&room, &duel.ada).await, nodes[2].sit_in(&room, &duel.rude).await);
    // The room is on one of the nodes, so the other two have to pass the change on.
    for node in &nodes {
        for hidden in [false, true] {
            duel.set_hidden(node, hidden).await;
            adas.until_view(|view| view.room.seats[1].player.name.is_empty() == hidden).await;
        }
        duel.assert_no_trace(&json!(node.watch(&room).await.view));
        duel.assert_no_trace(&node.get(&format!("/rooms/{room}")).await.ok());
    }
    assert_eq!(rudes.clear().await["standings"][1]["player"]["id"], duel.rude.id);
    duel.read_until(&mut adas, "finished").await;

    for (act, expected) in
        [("suspend-player", json!([["Ada", 1, 0]])), ("reinstate-player", json!([["", 1, 2], ["Ada", 2, 0]]))]
    {
        nodes[0].subcommand(&[act, &duel.rude.id]).await;
        for node in &nodes {
            assert_eq!(lines(&duel.contest.read(node).await), expected);
        }
    }
}
