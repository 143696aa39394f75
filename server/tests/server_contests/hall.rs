use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use lianliankan_shared::contest::MAX_PLAYERS;

use super::{Contest, assert_refused};
use crate::support::{Guest, Server};

const HALL: usize = 500;
/// Each request waits for the others' writes, so a longer queue would time the machine against a request's
/// five seconds. The `hall` benchmark measures a rush.
const AT_ONCE: usize = 8;

#[tokio::test]
async fn a_hall_of_five_hundred_behind_one_address_plays_under_the_default_limits() {
    rlimit::increase_nofile_limit(4 * HALL as u64 + 1_000).unwrap();
    // No phone answers pings while it waits for the others.
    let server = Server::with_flags(&["--heartbeat-ms", "600000"]).await;
    let contest = Contest::of_rounds(&server, 2).await;
    let arrive = async |number: usize| {
        let [guest] = contest.admit(&server, [&format!("Pupil {number}")]).await;
        (contest.open(&server, Some(&guest), false).await, guest)
    };
    let mut phones: Vec<_> = stream::iter(0..HALL).map(arrive).buffered(AT_ONCE).collect().await;

    // Each of four groups makes a link more than the last, and so beats every group before it.
    let group = |number: usize| number % 4;
    for round in 1..=2 {
        contest.order(&server, "start").await.ok();
        let play = async |(number, (page, guest)): (usize, &mut (super::Page, Guest))| {
            let mut client = server.sit_in(&page.until_room().await, guest).await;
            for _ in 0..group(number) {
                client.link().await;
            }
            client
        };
        let _seated: Vec<_> = stream::iter(phones.iter_mut().enumerate()).map(play).buffered(AT_ONCE).collect().await;
        contest.order(&server, "end-round").await.ok();
        let hear = async |(number, (page, _)): (usize, &mut (super::Page, Guest))| {
            let you = &page.until(|view| view["you"]["room"].is_null()).await["you"];
            assert_eq!(you["standing"]["points"], round * (1 + group(number) * HALL / 4));
        };
        join_all(phones.iter_mut().enumerate().map(hear)).await;
    }
}

#[tokio::test]
async fn a_full_contest_refuses_the_next_player_until_one_leaves() {
    let server = Server::with_flags(&["--no-rate-limit"]).await;
    let contest = Contest::of_rounds(&server, 1).await;
    let arrive = async |_| contest.admit(&server, ["Pupil"]).await;
    let guests: Vec<_> = stream::iter(0..MAX_PLAYERS).map(arrive).buffered(AT_ONCE).collect().await;
    let ([first], late) = (&guests[0], server.guest("Late").await);
    assert_eq!(contest.join(&server, first).await.ok()["total"], 2_000);
    assert_refused(contest.join(&server, &late).await, 409, "full");

    server.delete(first, &format!("{}/players/me", contest.path)).await.ok();
    contest.join(&server, &late).await.ok();
    assert_refused(contest.join(&server, first).await, 409, "full");
}
