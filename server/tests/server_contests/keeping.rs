//! What outlives a crash or an export, and what is deleted.

use serde_json::json;

use super::{Contest, lines};
use crate::support::{Database, Server, eventually};

#[tokio::test]
async fn a_round_outlives_kills_in_play_after_a_result_and_while_it_ends() {
    let mut server = Server::start().await;
    let contest = Contest::of_rounds(&server, 2).await;
    let [ada, bob, cy, _absent] = contest.admit(&server, ["Ada", "Bob", "Cy", "Di"]).await;
    contest.order(&server, "start").await.ok();
    server.restart("KILL").await;

    let (room, mut bobs) = (contest.room_of(&server, &bob).await, contest.sit(&server, &bob).await);
    let deal = bobs.board().clone();
    server.database.journaled(&room, &bobs.link().await).await;
    contest.sit(&server, &ada).await.clear().await;
    server.restart("KILL").await;

    assert_eq!(contest.sit(&server, &bob).await.board(), bobs.board());
    let mut cys = contest.sit(&server, &cy).await;
    assert_eq!(cys.board(), &deal);
    tokio::select! {
        _ = contest.order(&server, "end-round") => {}
        _ = cys.until("finished") => {}
    }
    server.restart("KILL").await;

    let scored = json!([["Ada", 1, 3], ["Bob", 2, 2], ["Cy", 3, 1], ["Di", 4, 0]]);
    assert_eq!(lines(contest.open(&server, None, false).await.until_phase("between_rounds").await), scored);
    server.restart("KILL").await;
    assert_eq!(lines(&contest.read(&server).await), scored);
}

#[tokio::test]
async fn a_round_does_not_wait_for_a_room_that_is_gone() {
    let mut server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    let [ada, _bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    contest.order(&server, "start").await.ok();
    contest.sit(&server, &ada).await.clear().await;
    server.stop("KILL").await;
    server.database.execute("DELETE FROM rooms").await;

    let server = Server::on(server.database.clone(), &[]).await;
    let mut page = contest.open(&server, None, false).await;
    assert_eq!(lines(page.until_phase("finished").await), json!([["Ada", 1, 1], ["Bob", 2, 0]]));
}

#[tokio::test]
async fn a_contest_that_is_exported_in_mid_round_goes_on_from_the_import() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    contest.order(&server, "start").await.ok();
    contest.sit(&server, &ada).await.clear().await;
    let (folder, target) = (tempfile::tempdir().unwrap(), Database::new().await);
    for (command, database) in [("export", &server.database), ("import", &target)] {
        let run = Server::command(database).arg(command).arg(folder.path().join("export")).output().await.unwrap();
        assert!(run.status.success(), "{run:?}");
    }

    let copy = Server::on(target, &[]).await;
    let mut bobs = contest.sit(&copy, &bob).await;
    bobs.say("resign").await;
    bobs.until("finished").await;
    assert_eq!(lines(&contest.read(&copy).await), json!([["Ada", 1, 2], ["Bob", 2, 1]]));
}

#[tokio::test]
async fn the_erased_leave_no_trace_and_a_contest_ends_without_its_organiser() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 3).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    contest.order(&server, "start").await.ok();
    let _bobs = contest.sit(&server, &bob).await;
    for guest in [&bob, &contest.organiser] {
        server.delete(guest, "/players/me").await.expect(204);
    }
    let running = contest.read(&server).await;
    assert_eq!((&running["organiser"], lines(&running)), (&json!(null), json!([["Ada", 1, 0]])));

    contest.sit(&server, &ada).await.clear().await;
    let finished = contest.read(&server).await;
    assert_eq!((&finished["phase"], lines(&finished)), (&json!("finished"), json!([["Ada", 1, 1]])));
    let export = Server::command(&server.database).arg("export").output().await.unwrap().stdout;
    let export = String::from_utf8(export).unwrap();
    let mut rows = export.lines().filter(|line| line.contains("\"contest")).filter(|line| !line.contains("\"rooms\""));
    assert!(rows.all(|row| [&bob.id, &contest.organiser.id, "Teacher"].iter().all(|gone| !row.contains(gone))));
}

#[tokio::test]
async fn a_contest_keeps_its_guests_until_it_has_been_idle_for_thirty_days() {
    let mut server = Server::start().await;
    let (old, recent) = (Contest::of_rounds(&server, 1).await, Contest::of_rounds(&server, 1).await);
    let ([ada], idle) = (recent.admit(&server, ["Ada"]).await, server.guest("Idle").await);
    server.stop("TERM").await;
    let month = "31 * CAST(86400000 AS BIGINT)";
    server.database.execute(&format!("UPDATE players SET created_at = created_at - {month}")).await;
    server
        .database
        .execute(&format!("UPDATE contests SET active_until = active_until - {month} WHERE players = 0"))
        .await;

    let server = Server::on(server.database.clone(), &[]).await;
    eventually("the sweep of guests", async || server.get_as(&idle, "/players/me").await.status == 401).await;
    eventually("the sweep of contests", async || server.get(&old.path).await.status == 404).await;
    assert_eq!(recent.you(&server, &ada).await["attendance"], "in");
    assert_eq!(recent.you(&server, &recent.organiser).await["is_organiser"], true);
}
