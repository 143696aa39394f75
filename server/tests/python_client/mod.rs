//! A client that openapi-python-client makes from the server's document, reading games that were really played.

use crate::support::Server;
use serde_json::json;
use tokio::process::Command;

async fn run(command: &mut Command) {
    assert!(command.status().await.expect("run `.ci/python-client`").success(), "{command:?}");
}

#[tokio::test]
#[ignore = "needs the Python packages that `.ci/python-client` installs"]
async fn a_generated_client_reads_leaderboards_games_reviews_and_histories() {
    let server = Server::start().await;
    let (ada, bot) = (server.guest("Ada").await, server.declared_bot("Deep").await);
    server.clear(&ada, json!({"mode": "timed", "size": "small"})).await;

    // Between them, these have most kinds of event.
    let (_, [mut solo]) = server.play([&ada], json!({"mode": "casual", "size": "small", "gravity": "down"})).await;
    solo.link().await;
    for command in ["undo", "hint", "pause", "resume", "shuffle"] {
        solo.say(command).await;
    }
    solo.catch_up().await;
    solo.clear().await;
    let (code, [mut adas, mut bots]) =
        server.play([&ada, &bot], json!({"mode": "race", "items": true, "public": true, "bots": true})).await;
    for _ in 0..8 {
        adas.link().await;
    }
    bots.say("resign").await;
    adas.until("finished").await;
    let set = server.get("/starter-sets").await.ok()["sets"][0]["id"].take();
    let contest =
        server.post(&ada, "/contests", json!({"name": "Cup", "format": "rounds", "public": true, "set": set})).await;
    let contest = contest.expect(201)["code"].as_str().unwrap().to_owned();
    server.post(&ada, &format!("/contests/{contest}/players"), json!({})).await.ok();

    server.subcommand(&["make-admin", &ada.id]).await;
    server.subcommand(&["invite", "--days=1"]).await;
    server.post(&bot, "/reports", json!({"player_id": ada.id})).await.expect(204);

    let folder = tempfile::tempdir().unwrap();
    let document = folder.path().join("openapi.json");
    std::fs::write(&document, server.get("/openapi.json").await.ok().to_string()).unwrap();
    run(Command::new("openapi-python-client")
        .args(["generate", "--fail-on-warning", "--meta=none", "--output-path=lianliankan", "--path"])
        .arg(document)
        .current_dir(&folder))
    .await;
    run(Command::new("python")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python_client/read.py"))
        .args([&server.origin, &ada.token, &code, &contest])
        .env("PYTHONPATH", folder.path()))
    .await;
}
