//! Fills a server with one of everything that its release can store.

use chrono::{TimeDelta, Utc};
use reqwest::Method;
use serde_json::json;
use uuid::Uuid;

use super::moment::Moment;
use crate::support::{Client, Guest, Server, code_in, eventually, words};

const A_DAY_MS: u64 = 86_400_000;

pub(super) async fn fill<'a>(server: &'a Server, version: &str) -> Moment<'a> {
    let players =
        [server.guest("Swift Otter").await, server.guest("瞌睡的熊猫 🐼").await, server.guest("Lucky 'Fox'").await];
    let mut moment = Moment::new(server, players);
    add_first_games(&mut moment).await;
    if is_at_least(version, [0, 1, 1]) {
        add_games(&mut moment).await;
        add_contests(&mut moment).await;
        add_rivals(&mut moment).await;
        add_moderation(&mut moment).await;
    }
    if is_at_least(version, [0, 2, 0]) {
        add_classic_runs(&mut moment).await;
        add_sets(&mut moment).await;
        add_access_rules(&mut moment).await;
    }
    moment
}

/// A link code and an open challenge. They expire, so a release's fixture cannot promise that they still work.
pub(super) async fn add_short_lived(moment: &mut Moment<'_>, version: &str) {
    if !is_at_least(version, [0, 1, 1]) {
        return;
    }
    let (server, [ada, bob, _]) = (moment.server, moment.players.clone());
    let code = server.code(&bob, "link-codes").await;
    moment.note_request(None, "/devices", json!({"code": code}), json!({"id": bob.id}));
    let run = server.clear(&bob, json!({"mode": "timed", "size": "small"})).await["game_id"].take();
    let id = server.post(&bob, "/challenges", json!({"rival": ada.id, "game_id": run})).await.expect(201)["id"].take();
    let path = format!("/challenges/{}/accept", id.as_str().unwrap());
    moment.note_request(Some(&ada), &path, json!({}), json!({"id": id, "state": "accepted"}));
}

fn is_at_least(version: &str, release: [u32; 3]) -> bool {
    version.split('.').map(|number| number.parse::<u32>().unwrap()).ge(release)
}

/// Ranked runs, ratings, campaign progress, a saved casual game and a running duel.
async fn add_first_games(moment: &mut Moment<'_>) {
    let (server, [ada, bob, cy]) = (moment.server, moment.players.clone());
    let timed = json!({"mode": "timed", "size": "small"});
    for (guest, settings) in
        [(&ada, &timed), (&bob, &timed), (&cy, &json!({"mode": "daily"})), (&bob, &json!({"mode": "levels"}))]
    {
        moment.note_game(guest, &server.clear(guest, settings.clone()).await);
    }
    let (mut winners, _losers) = tokio::join!(server.quick_match(&ada), server.quick_match(&bob));
    moment.note_game(&ada, &winners.clear().await);
    let date = server.get("/leaderboards/daily").await.ok()["starts_on"].take();
    for path in ["/leaderboards/timed-small?period=week&", "/leaderboards/daily?"] {
        moment.note(&ada, format!("{path}date={}", date.as_str().unwrap()));
    }
    for path in
        ["/players/me", "/levels", "/ladders/duel", "/leaderboards/timed-small", &format!("/players/{}", bob.id)]
    {
        moment.note(&bob, path.into());
    }

    let (code, [saved]) = server.play([&cy], json!({"mode": "casual", "size": "small", "gravity": "down"})).await;
    moment.note_live_game(&code, &cy, saved).await;
    let duel = json!({"mode": "duel", "size": "small", "time_limit_ms": A_DAY_MS});
    let (code, [adas, bobs]) = server.play([&ada, &bob], duel).await;
    moment.note_live_game(&code, &ada, adas).await;
    moment.keep_open(bobs);
}

/// A declared bot's run, and a game of teams.
async fn add_games(moment: &mut Moment<'_>) {
    let (server, [ada, bob, cy]) = (moment.server, moment.players.clone());
    let bot = server.declared_bot("Deep").await;
    server.clear(&bot, json!({"mode": "timed", "size": "small"})).await;
    moment.note(&bot, "/leaderboards/timed-small?bots=true".into());
    let (_, mut teams) =
        server.play([&ada, &bob, &cy, &bot], json!({"mode": "duel", "size": "small", "teams": 2})).await;
    moment.note_game(&ada, &teams[0].clear().await);
}

/// A contest that has finished, and one whose round is running.
async fn add_contests(moment: &mut Moment<'_>) {
    let (server, [ada, ..]) = (moment.server, moment.players.clone());
    let pupil = server.guest("Pupil").await;
    let (path, _, mut round) = start_round(server, &ada, &pupil).await;
    moment.note_game(&pupil, &round.clear().await);
    eventually("the contest to end", async || server.get(&path).await.ok()["phase"] == "finished").await;
    moment.note(&pupil, path);
    moment.note(&pupil, format!("/players/{}/games", pupil.id));

    let (path, room, round) = start_round(server, &ada, &pupil).await;
    moment.note_live_game(&room, &pupil, round).await;
    moment.note_live_contest(&pupil, path);
}

/// Makes a contest of one round. Returns its path, and the code and the socket of the player's room.
async fn start_round(server: &Server, organiser: &Guest, player: &Guest) -> (String, String, Client) {
    let plan = json!({"name": "Friday 杯", "format": "rounds", "rounds": 1, "layout": "????????", "public": true});
    let path = server.contest(organiser, plan).await;
    server.post(player, &format!("{path}/players"), json!({})).await.ok();
    server.post(organiser, &format!("{path}/start"), json!({})).await.ok();
    let room = server.get_as(player, &path).await.ok()["you"]["room"].as_str().unwrap().to_owned();
    let client = server.sit_in(&room, player).await;
    (path, room, client)
}

/// A classic run that has ended, and one that is on its second board.
async fn add_classic_runs(moment: &mut Moment<'_>) {
    let (server, [ada, bob, _]) = (moment.server, moment.players.clone());
    let (_, [mut ended]) = server.play([&ada], json!({"mode": "classic"})).await;
    ended.clear().await;
    ended.say("resign").await;
    moment.note_game(&ada, &ended.until("finished").await);
    moment.note(&ada, "/leaderboards/classic".into());

    let (room, [mut running]) = server.play([&bob], json!({"mode": "classic"})).await;
    running.clear().await;
    running.say("ready").await;
    running.until("started").await;
    moment.note_live_game(&room, &bob, running).await;
}

/// Devices and their codes, a block, and a challenge that was answered.
async fn add_rivals(moment: &mut Moment<'_>) {
    let (server, [ada, bob, cy]) = (moment.server, moment.players.clone());
    let (phone, _) = server.second_device(&ada).await;
    server.code(&phone, "link-codes").await;
    let code = server.code(&phone, "recovery-code").await;
    moment.note_request(None, "/devices", json!({"code": code}), json!({"id": ada.id}));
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
    let path = server.contest(&ada, plan).await;
    server.post(&bob, &format!("{path}/players"), json!({})).await.ok();
    let room = server.post(&bob, &format!("{path}/boards"), json!({})).await.ok()["room"].take();
    let mut board = server.sit_in(room.as_str().unwrap(), &bob).await;
    board.confuse("word 1", "meaning 2").await;
    board.clear().await;
    moment.note(&ada, format!("{path}/report"));

    let pairs = json!([{"a": {"image": server.picture(&ada, 0).await}, "b": {"text": "夜"}}]);
    server.edit_set(&ada, &set, pairs).await.ok();
    moment.note(&ada, format!("/sets/{set}"));
}

/// A hidden name, a site that was opened again, an account that was disconnected, and one that is banned.
async fn add_access_rules(moment: &mut Moment<'_>) {
    let (server, [ada, ..]) = (moment.server, moment.players.clone());
    let rude = server.guest("Rude").await;
    let path = server.contest(&ada, json!({"name": "Cup", "format": "rounds", "size": "small"})).await;
    server.post(&rude, &format!("{path}/players"), json!({})).await.ok();
    let hide = Some(json!({"hidden": true}));
    server.call(Method::PATCH, &format!("{path}/players/{}", rude.id), Some(&ada), hide).await.ok();
    // These would take a restart, and a provider.
    let rows = format!(
        "INSERT INTO site_settings (name, value) VALUES ('members_only', 'false');
         INSERT INTO former_accounts (player_id, hash) VALUES ('{}', 'former');
         INSERT INTO banned_accounts (player_id, hash, erased_at) VALUES ('{}', 'banned', 1)",
        rude.id,
        Uuid::new_v4()
    );
    server.database.execute(&rows).await;
    moment.note(&server.admin().await, "/console/bans".into());
}

async fn add_moderation(moment: &mut Moment<'_>) {
    let (server, [ada, ..]) = (moment.server, moment.players.clone());
    let root = server.admin().await;
    let link = server.subcommand(&["invite", "--label=4B", "--uses=40", "--days=3650"]).await;
    let invited = server.member("Invited", &link).await;
    moment.note_request(
        None,
        "/players",
        json!({"name": "Late", "invitation": code_in(&link)}),
        json!({"name": "Late"}),
    );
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
