use serde_json::json;

use super::super::cluster::three_nodes;
use super::super::{Contest, assert_refused};
use super::in_days;
use crate::support::{Server, eventually};

#[tokio::test]
async fn a_board_outlives_a_crash_and_a_result_that_waits_is_counted_once() {
    let mut server = Server::start().await;
    let homework = Contest::homework(&server, 18).await;
    let [ada] = homework.admit(&server, ["Ada"]).await;
    let (room, again) = tokio::join!(homework.board_room(&server, &ada), homework.board_room(&server, &ada));
    assert_eq!(room, again);
    let mut board = homework.board(&server, &ada).await;
    let dealt = board.words();
    board.confuse(&dealt[0], &dealt[1].replace("word", "meaning")).await;
    server.database.journaled(&room, &board.link().await).await;
    server.restart("KILL").await;

    let mut resumed = homework.board(&server, &ada).await;
    assert_eq!(resumed.board(), board.board());
    resumed.clear().await;
    for _ in 0..2 {
        server.restart("KILL").await;
        assert_eq!(homework.pupils(&server).await, json!([["Ada", "started", 4, 1]]));
    }

    // A board whose room is gone is dealt anew.
    let lost = homework.board_room(&server, &ada).await;
    server.act(&server.admin().await, json!({"type": "close_room", "code": lost})).await.ok();
    eventually("another room", async || homework.board_room(&server, &ada).await != lost).await;
    assert!(homework.board(&server, &ada).await.words().contains(&dealt[0]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn homework_is_played_across_nodes_and_outlives_one() {
    let ([mut doomed, one, two], _postgres, _nats) = three_nodes().await;
    let homework = Contest::homework(&one, 12).await;
    let [ada] = homework.admit(&two, ["Ada"]).await;
    let room = homework.board_room(&doomed, &ada).await;
    let mut board = homework.board(&one, &ada).await;
    two.database.journaled(&room, &board.link().await).await;
    doomed.stop("KILL").await;
    homework.board(&two, &ada).await.clear().await;

    let rooms = tokio::join!(homework.board_room(&one, &ada), homework.board_room(&two, &ada));
    assert_eq!(rooms.0, rooms.1);
    homework.board(&one, &ada).await.clear().await;
    let reports = tokio::join!(homework.report(&one), homework.report(&two));
    assert_eq!(reports.0, reports.1);
    assert_eq!(json!([reports.0["players"][0]["learnt"], reports.0["players"][0]["boards"]]), json!([12, 2]));
}

#[tokio::test]
async fn homework_closes_by_itself_and_is_kept_for_a_year_with_its_pupils_and_its_words() {
    let mut server = Server::start().await;
    let (homework, live) = (Contest::homework(&server, 6).await, Contest::of_rounds(&server, 1).await);
    let [ada, idle] = homework.admit(&server, ["Ada", "Idle"]).await;
    homework.board(&server, &ada).await.clear().await;
    let (report, set) = (homework.report(&server).await, homework.read(&server).await["settings"]["set"].take());
    server.delete(&homework.organiser, &format!("/sets/{}", set.as_str().unwrap())).await.expect(204);
    let soon = chrono::Utc::now() + chrono::TimeDelta::seconds(2);
    homework.patch(&server, &homework.organiser, "", json!({"due_at": soon})).await.ok();
    server.restart("TERM").await;
    eventually("the due date", async || {
        server.database.number("SELECT COUNT(*) FROM contests WHERE finished = 1").await == 1
    })
    .await;

    let stranger = server.guest("Stranger").await;
    let age = |days: i64| {
        format!(
            "UPDATE contests SET active_until = active_until - {}; UPDATE players SET created_at = 1;
             UPDATE sets SET deleted_at = 1",
            days * 86_400_000
        )
    };
    server.database.execute(&age(360)).await;
    server.restart("TERM").await;
    eventually("the sweep", async || server.get(&format!("/players/{}", stranger.id)).await.status == 404).await;
    server.get(&live.path).await.expect(404);
    server.get_as(&idle, "/players/me").await.ok();
    assert_eq!(homework.report(&server).await, report);

    server.database.execute(&age(10)).await;
    server.restart("TERM").await;
    let left = "SELECT (SELECT COUNT(*) FROM contests) + (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM sets)";
    eventually("the next sweep", async || server.database.number(left).await == 0).await;
}

#[tokio::test]
async fn deleting_homework_deletes_its_games_and_its_open_boards() {
    let server = Server::start().await;
    let homework = Contest::homework(&server, 12).await;
    let [ada] = homework.admit(&server, ["Ada"]).await;
    homework.board(&server, &ada).await.clear().await;
    let (mut open, room) = (homework.board(&server, &ada).await, homework.board_room(&server, &ada).await);
    assert_refused(server.delete(&ada, &homework.path).await, 403, "not_organiser");
    server.delete(&homework.organiser, &homework.path).await.expect(204);
    open.socket.closed().await;
    assert_eq!(server.knock(&room, json!({"token": ada.token})).await.closed().await, 4004);
    server.get(&homework.path).await.expect(404);
    let left = "SELECT (SELECT COUNT(*) FROM contest_players) + (SELECT COUNT(*) FROM games)";
    eventually("its games to go", async || server.database.number(left).await == 0).await;
}

#[tokio::test]
async fn homework_that_is_opened_again_counts_against_the_limit() {
    let mut server = Server::start().await;
    let closed = Contest::homework(&server, 6).await;
    let set = closed.order(&server, "end").await.ok()["settings"]["set"].take();
    let mut open = Vec::new();
    while open.len() < 200 {
        // A restart gives the address its 60 new contests back.
        server.restart("TERM").await;
        for _ in 0..50 {
            let request = json!({"format": "homework", "set": set, "due_at": in_days(1)});
            open.push(Contest::set_by(&server, closed.organiser.clone(), request).await);
        }
    }
    let postpone =
        async |homework: &Contest| homework.patch(&server, &closed.organiser, "", json!({"due_at": in_days(2)})).await;
    postpone(&closed).await.problem(429, "rate_limited");
    postpone(&open[0]).await.ok();
    open[0].order(&server, "end").await.ok();
    assert_eq!(postpone(&closed).await.ok()["phase"], "playing");
}
