//! An earlier release's own programs, beside this version. `.ci/upgrade` builds them, and runs this.

mod contents;
mod fixture;
mod moment;

use std::path::PathBuf;

use crate::server_releases::answers;
use crate::support::{Database, Nats, Postgres, Server, in_time};
use serde_json::json;
use tokio::process::Command;

fn released(program: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("RELEASED").expect("run `.ci/upgrade`")).join(program)
}

#[tokio::test]
#[ignore = "needs an earlier release"]
async fn what_it_stored_and_exported_opens_whole_on_either_database_and_its_games_go_on() {
    let (postgres, program) = (Postgres::new().await, released("lianliankan"));
    for (database, copy) in
        [(Database::sqlite(), postgres.database().await), (postgres.database().await, Database::sqlite())]
    {
        let mut old = Server::of_program(&program, database.clone(), &[]).await;
        let version = old.subcommand(&["--version"]).await.replace("lianliankan ", "");
        let mut moment = contents::fill(&old, &version).await;
        contents::add_short_lived(&mut moment, &version).await;
        let (then, _sockets) = moment.answers().await;
        let folder = tempfile::tempdir().unwrap();
        let export = folder.path().join("export");
        old.subcommand(&["export", export.to_str().unwrap()]).await;
        assert!(old.stop("TERM").await.success());

        answers::check(&then, database).await;
        assert!(Server::command(&copy).arg("import").arg(&export).status().await.unwrap().success());
        answers::check(&then, copy).await;
    }
}

#[tokio::test]
#[ignore = "needs an earlier release"]
async fn its_example_bot_plays_here() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let code = server.room(&ada, json!({"mode": "duel", "size": "small"})).await;
    let mut adas = server.join(&code, &ada).await;
    adas.say("ready").await;
    let mut bot = Command::new(released("examples/bot"));
    let played = in_time("the bot", bot.args([&format!("{}/r/{code}", server.origin), "5"]).output()).await.unwrap();
    assert!(played.status.success(), "{played:?}");
    assert!(String::from_utf8_lossy(&played.stdout).contains("took place 1"), "{played:?}");
}

#[tokio::test]
#[ignore = "needs an earlier release"]
async fn our_node_refuses_to_join_its_cluster_and_carries_its_games_on_once_that_has_stopped() {
    let (postgres, nats) = tokio::join!(Postgres::new(), Nats::new());
    let (database, flags) = (postgres.database().await, ["--nats-url", &nats.url()]);
    let mut old = Server::of_program(&released("lianliankan"), database.clone(), &flags).await;
    let (ada, bob) = (old.guest("Ada").await, old.guest("Bob").await);
    let (running, [mut before, _bobs]) = old.play([&ada, &bob], json!({"mode": "duel"})).await;
    before.link().await;

    let refused = Server::command(&database).args(flags).output().await.unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("another version"), "{refused:?}");
    before.link().await;

    assert!(old.stop("TERM").await.success());
    let new = Server::on(database, &flags).await;
    let mut after = new.rejoin(&running, &ada).await;
    assert_eq!(after.board(), before.board());
    after.clear().await;
    new.subcommand(&["audit"]).await;
}
