//! Writes this version's folder for `server_releases`, with a row in each table that is exported.

use std::fs;
use std::path::Path;

use chrono::{TimeDelta, Utc};
use serde_json::json;
use tokio::process::Command;

use super::moment::Moment;
use crate::support::{Database, Server, eventually, words};

#[tokio::test]
#[ignore = "only for a release; it needs sqlite3"]
async fn write() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server_releases").join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).expect("a release's folder is never written again");
    let mut server = Server::on(Database::sqlite(), &["--time-zone=Asia/Shanghai"]).await;
    let mut moment = Moment::fill(&server).await;
    add_games(&mut moment).await;
    add_rivals(&mut moment).await;
    add_sets(&mut moment).await;
    add_moderation(&mut moment).await;
    let (answers, _duel) = moment.answers().await;
    fs::write(folder.join("answers.json"), format!("{answers}\n").replace(r#"{"answer""#, "\n{\"answer\"")).unwrap();
    fs::write(folder.join("export.jsonl"), server.subcommand(&["export"]).await + "\n").unwrap();

    server.stop("KILL").await;
    let dump = Command::new("sqlite3").arg(server.database.file()).arg(".dump").output().await.unwrap().stdout;
    // In a form that PostgreSQL reads too.
    let dump = String::from_utf8(dump).unwrap().replace("PRAGMA foreign_keys=OFF;\n", "");
    let success = regex::Regex::new(r"(?m)^(INSERT INTO _sqlx_migrations .*'),1,X'").unwrap();
    fs::write(folder.join("database.sql"), success.replace_all(&dump, "$1,TRUE,X'").as_ref()).unwrap();
}

/// A declared bot's run, a classic run, a game of teams, and a contest.
async fn add_games(moment: &mut Moment<'_>) {
    let (server, [ada, bob, cy]) = (moment.server, moment.players.clone());
    let bot = server.declared_bot("Deep").await;
    server.clear(&bot, json!({"mode": "timed", "size": "small"})).await;
    moment.note(&bot, "/leaderboards/timed-small?bots=true".into());
    let (_, [mut run]) = server.play([&ada], json!({"mode": "classic"})).await;
    run.clear().await;
    run.say("resign").await;
    moment.note_game(&ada, &run.until("finished").await);
    moment.note(&ada, "/leaderboards/classic".into());
    let (_, mut teams) =
        server.play([&ada, &bob, &cy, &bot], json!({"mode": "duel", "size": "small", "teams": 2})).await;
    moment.note_game(&ada, &teams[0].clear().await);

    let plan = json!({"name": "Friday 杯", "format": "rounds", "rounds": 1, "layout": "????????", "public": true});
    let path =
        format!("/contests/{}", server.post(&ada, "/contests", plan).await.expect(201)["code"].as_str().unwrap());
    let pupil = server.guest("Pupil").await;
    server.post(&pupil, &format!("{path}/players"), json!({})).await.ok();
    server.post(&ada, &format!("{path}/start"), json!({})).await.ok();
    eventually("a seat", async || server.seats(&pupil).await[0].is_object()).await;
    let mut round = server.join(server.seats(&pupil).await[0]["code"].as_str().unwrap(), &pupil).await;
    round.until_view(|view| !view.boards.is_empty()).await;
    moment.note_game(&pupil, &round.clear().await);
    eventually("the contest to end", async || server.get(&path).await.ok()["phase"] == "finished").await;
    moment.note(&pupil, path);
    moment.note(&pupil, format!("/players/{}/games", pupil.id));
}

/// Devices and their codes, a block, and a challenge that was answered.
async fn add_rivals(moment: &mut Moment<'_>) {
    let (server, [ada, bob, cy]) = (moment.server, moment.players.clone());
    let (phone, _) = server.second_device(&ada).await;
    for kind in ["link-codes", "recovery-code"] {
        server.code(&phone, kind).await;
    }
    server.block(&ada, &cy, true).await.expect(204);
    let run = server.clear(&ada, json!({"mode": "timed", "size": "small"})).await["game_id"].take();
    let challenge = server.post(&ada, "/challenges", json!({"rival": bob.id, "game_id": run})).await.expect(201);
    let room = server.step(&bob, &challenge, "accept").await.ok()["room_code"].take();
    let mut answer = server.join(room.as_str().unwrap(), &bob).await;
    if answer.view.boards.is_empty() {
        answer.say("ready").await;
        answer.until_view(|view| !view.boards.is_empty()).await;
    }
    answer.clear().await;
    for path in
        ["/players/me/devices", "/players/me/rivals", &format!("/challenges/{}", challenge["id"].as_str().unwrap())]
    {
        moment.note(&phone, path.into());
    }
}

/// A set with a picture, and a game and homework whose version of the set has since been replaced.
async fn add_sets(moment: &mut Moment<'_>) {
    let (server, [ada, bob, _]) = (moment.server, moment.players.clone());
    let set = server.set(&ada, words(6)).await;
    let (_, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small", "set": set})).await;
    client.confuse("word 1", "meaning 2").await;
    moment.note_game(&ada, &client.clear().await);
    let plan = json!({"name": "Unit 1", "format": "homework", "set": set, "due_at": Utc::now() + TimeDelta::days(1)});
    let path =
        format!("/contests/{}", server.post(&ada, "/contests", plan).await.expect(201)["code"].as_str().unwrap());
    server.post(&bob, &format!("{path}/players"), json!({})).await.ok();
    let room = server.post(&bob, &format!("{path}/boards"), json!({})).await.ok()["room"].take();
    let mut board = server.rejoin(room.as_str().unwrap(), &bob).await;
    board.until_view(|view| !view.boards.is_empty()).await;
    board.confuse("word 1", "meaning 2").await;
    board.clear().await;
    moment.note(&ada, format!("{path}/report"));

    let pairs = json!([{"a": {"image": server.picture(&ada, 0).await}, "b": {"text": "夜"}}]);
    server.edit_set(&ada, &set, pairs).await.ok();
    moment.note(&ada, format!("/sets/{set}"));
}

async fn add_moderation(moment: &mut Moment<'_>) {
    let (server, [ada, ..]) = (moment.server, moment.players.clone());
    let root = server.admin().await;
    let invited = server.member("Invited", &server.subcommand(&["invite", "--label=4B", "--uses=40"]).await).await;
    let expired = server.clear(&invited, json!({"mode": "casual", "layout": "aa"})).await["game_id"].take();
    server.act_on(&root, "suspend_player", &invited.id).await.ok();
    server.act(&root, json!({"type": "show_notice", "text": "Welcome 欢迎"})).await.ok();
    server.post(&ada, "/reports", json!({"player_id": invited.id})).await.expect(204);
    // These two would take a provider, and days.
    let (id, game) = (&ada.id, expired.as_str().unwrap());
    let rows = format!(
        "INSERT INTO accounts (issuer, subject, player_id) VALUES ('https://id.example.org', 'otter', '{id}');
         UPDATE games SET expired = 1, events = '[]', packed_events = NULL WHERE id = '{game}'"
    );
    server.database.execute(&rows).await;
    for path in
        ["/console/acts", "/console/players", "/console/queue", "/console/invitations", &format!("/games/{game}")]
    {
        moment.note(&root, path.into());
    }
}
