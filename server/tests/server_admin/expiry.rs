//! Replays that expire.

use serde_json::json;

use super::moderation::ranked_run;
use super::run;
use crate::support::{Database, Server, eventually};

const AGE_ALL: &str = "UPDATE games SET finished_at = finished_at - 864000000";

async fn restart_and_sweep(server: &mut Server) {
    server.stop("TERM").await;
    let (swept, log) = Server::with_log(server.database.clone(), &["--replay-days=7", "--log=lianliankan=debug"]).await;
    eventually("the sweep", async || {
        ["deleted expired replays", "found no expired replays"].iter().any(|line| log().contains(line))
    })
    .await;
    *server = swept;
}

#[tokio::test]
async fn old_replays_go_unless_they_are_needed_and_results_stay() {
    let mut server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let mut games = Vec::new();
    for hints in [0, 2, 2, 2] {
        games.push(ranked_run(&server, &ada, hints).await);
    }
    let [best, sent, reported, plain] = <[String; 4]>::try_from(games).unwrap();
    let challenge = server.post(&ada, "/challenges", json!({"rival": bob.id, "game_id": sent})).await.expect(201);
    server.post(&bob, "/reports", json!({"game_id": reported})).await.expect(204);
    server.database.execute(AGE_ALL).await;
    let recent = ranked_run(&server, &ada, 2).await;
    let profile = format!("/players/{}", ada.id);
    server.restart("TERM").await;
    let before = (server.get(&profile).await.ok(), server.get(&format!("/games/{plain}")).await.ok());
    assert_eq!(before.1["replay_expired"], false);

    restart_and_sweep(&mut server).await;
    assert_eq!(server.get(&profile).await.ok(), before.0);
    for game in [&best, &sent, &reported, &recent] {
        assert_eq!(server.get(&format!("/games/{game}")).await.ok()["events"][0]["type"], "started");
    }
    let expired = server.get(&format!("/games/{plain}")).await.ok();
    assert_eq!(json!([expired["replay_expired"], expired["events"]]), json!([true, []]));
    assert_eq!(expired["standings"], before.1["standings"]);
    assert_eq!(server.get(&format!("/games/{plain}/review")).await.ok()["seats"], json!([]));
    server.get_as(&ada, "/players/me/blind-spots").await.ok();
    assert!(
        server
            .post(&ada, "/rooms", json!({"mode": "timed", "deal_of": plain}))
            .await
            .problem(404, "not_found")
            .contains("expired")
    );
    assert!(
        server
            .post(&ada, "/challenges", json!({"game_id": plain}))
            .await
            .problem(400, "bad_request")
            .contains("expired")
    );
    assert_eq!(server.get_as(&ada, "/players/me/practice").await.ok()["positions"], json!([]));

    // One that is accepted can be played after its time.
    server.step(&bob, &challenge, "accept").await.ok();
    server.database.execute("UPDATE challenges SET expires_at = 1").await;
    restart_and_sweep(&mut server).await;
    assert_eq!(server.get(&format!("/games/{sent}")).await.ok()["replay_expired"], false);

    let copy = Database::new().await;
    run(&copy, &["import"], &server.subcommand(&["export"]).await).await.unwrap();
    run(&copy, &["audit"], "").await.unwrap();
    assert_eq!(Server::on(copy, &[]).await.get(&format!("/games/{plain}")).await.ok(), expired);
}

#[tokio::test]
async fn sqlite_can_use_the_space_of_expired_replays_again() {
    let mut server = Server::on(Database::sqlite(), &[]).await;
    let games = "WITH RECURSIVE played (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM played WHERE n < 1000)
        INSERT INTO games (id, format, finished_at, settings, events, packed_events)
        SELECT hex(randomblob(16)), 1, 1 + n / 300, '{}', '', randomblob(1500) FROM played";
    // The second lot takes the row numbers that the first has left.
    for expired in [1000, 2000] {
        server.database.execute(games).await;
        restart_and_sweep(&mut server).await;
        assert_eq!(server.database.number("SELECT COUNT(*) FROM games WHERE expired = 1").await, expired);
    }
    let free =
        server.database.number("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size").await;
    assert!(free > 1_000_000, "{free}");
}
