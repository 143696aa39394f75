//! Calls every route as five kinds of caller, and compares the answers with the table in `routes.txt`.

use std::collections::BTreeSet;

use chrono::{TimeDelta, Utc};
use regex::Regex;
use serde_json::{Value, json};

use crate::support::{Answer, Guest, Server, code_in, words};

const CALLERS: [&str; 5] = ["stranger", "member", "player", "organiser", "admin"];
/// The organiser hides this name in every contest.
const HIDDEN_NAME: &str = "Hidden Pupil";

struct Row {
    method: &'static str,
    route: &'static str,
    statuses: [&'static str; 5],
    body: String,
}

fn rows() -> impl Iterator<Item = Row> {
    let lines = include_str!("routes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        Row { method: words[0], route: words[1], statuses: words[2..7].try_into().unwrap(), body: words[7..].join(" ") }
    })
}

struct Site {
    server: Server,
    invitation: String,
    member: Guest,
    player: Guest,
    organiser: Guest,
    admin: Guest,
    rival: Guest,
    hidden: Guest,
    game: String,
}

impl Site {
    async fn start(members_only: bool) -> Self {
        let server = Server::with_flags(&[&format!("--members-only={members_only}"), "--no-rate-limit"]).await;
        let (admin, link) = (server.admin().await, server.subcommand(&["invite", "--uses=10"]).await);
        let join = |name| server.member(name, &link);
        let (member, player, organiser) = (join("Member").await, join("Player").await, join("Organiser").await);
        let (rival, hidden) = (join("Rival").await, join(HIDDEN_NAME).await);
        server.beat(&player, &rival, "duel").await;
        let game = text(&server.get_as(&player, "/players/me/replays").await.ok()["games"][0]["id"]);
        Self { invitation: code_in(&link).into(), server, member, player, organiser, admin, rival, hidden, game }
    }

    /// Whatever a route can change is made anew for each row.
    async fn value_of(&self, blank: &str) -> String {
        let Self { server, player, rival, .. } = self;
        match blank {
            "board" => "daily".into(),
            "mode" => "duel".into(),
            "player" => player.id.clone(),
            "rival" => rival.id.clone(),
            "game" => self.game.clone(),
            "invitation" => self.invitation.clone(),
            "recovery_code" => server.code(rival, "recovery-code").await,
            "device" => server.second_device(player).await.1,
            "room" => server.room(player, json!({"mode": "duel"})).await,
            "sent" => text(&server.challenge(player, rival).await.expect(201)["id"]),
            "received" => text(&server.challenge(rival, player).await.expect(201)["id"]),
            "set" => server.set(player, words(1)).await,
            "image" => server.picture(player, 0).await,
            "contest" => self.new_contest(json!({"name": "Cup", "format": "rounds"})).await,
            "homework" => {
                let (set, due_at) = (server.set(player, words(6)).await, Utc::now() + TimeDelta::days(1));
                self.new_contest(json!({"name": "Unit 1", "format": "homework", "set": set, "due_at": due_at})).await
            }
            _ => panic!("the table has an unknown blank, {blank}"),
        }
    }

    async fn new_contest(&self, plan: Value) -> String {
        let code = text(&self.server.post(&self.organiser, "/contests", plan).await.expect(201)["code"]);
        for entrant in [&self.player, &self.hidden] {
            self.server.post(entrant, &format!("/contests/{code}/players"), json!({})).await.ok();
        }
        let path = format!("/contests/{code}/players/{}", self.hidden.id);
        self.server
            .call("PATCH".parse().unwrap(), &path, Some(&self.organiser), Some(json!({"hidden": true})))
            .await
            .ok();
        code
    }

    async fn fill_in(&self, template: &str) -> String {
        let mut filled = template.to_owned();
        for (whole, [blank]) in blanks().captures_iter(template).map(|found| found.extract()) {
            filled = filled.replace(whole, &self.value_of(blank).await);
        }
        filled
    }

    /// Returns the status or close code, and what the caller was told.
    async fn call(&self, method: &str, path: &str, caller: Option<&Guest>, body: &str) -> (u16, String) {
        let token = caller.map(|caller| &caller.token);
        if method == "SOCKET" {
            let mut socket = self.server.socket(path.trim_end_matches("/socket")).await;
            socket.send(json!({"type": "join", "token": token})).await;
            return socket.try_next().await.map_or_else(|code| (code, String::new()), |told| (101, told.to_string()));
        }
        let request = self.server.request(method.parse().unwrap(), &format!("/api/v1{path}")).body(body.to_owned());
        let request = token.into_iter().fold(request, |request, token| request.bearer_auth(token));
        if path == "/feed" {
            // Its body never ends.
            return (request.send().await.unwrap().status().as_u16(), String::new());
        }
        let answer = Answer::to(request).await;
        (answer.status, answer.body.to_string())
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn blanks() -> Regex {
    Regex::new(r"\{(\w+)\}").unwrap()
}

async fn check_every_row(members_only: bool) {
    let (site, mut faults) = (Site::start(members_only).await, Vec::new());
    let callers = [None, Some(&site.member), Some(&site.player), Some(&site.organiser), Some(&site.admin)];
    for Row { method, route, statuses, body } in rows() {
        let (path, body) = (site.fill_in(route).await, site.fill_in(&body).await);
        for ((name, caller), statuses) in CALLERS.into_iter().zip(callers).zip(statuses) {
            let (status, told) = site.call(method, &path, caller, &body).await;
            let expected = if members_only { statuses.rsplit('/').next() } else { statuses.split('/').next() };
            let mut fault = |what: String| faults.push(format!("{method} {route}: the {name} {what}"));
            if Some(status.to_string().as_str()) != expected {
                fault(format!("got {status}: {told}"));
            }
            if name != "player" && !path.contains(&site.game) && told.contains(&site.game) {
                fault("was led to a private game".into());
            }
            // The console lists everyone who is on the site, and does not say who is in which contest.
            if name != "organiser"
                && route != "/console"
                && (told.contains(HIDDEN_NAME) || told.contains(&site.hidden.id))
            {
                fault("was told who a hidden player is".into());
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[tokio::test]
async fn an_open_site_answers_each_caller_as_the_table_says() {
    check_every_row(false).await;
}

#[tokio::test]
async fn a_site_for_members_answers_each_caller_as_the_table_says() {
    check_every_row(true).await;
}

#[tokio::test]
async fn every_route_has_a_row() {
    let shape = |method: &str, route: &str| format!("{method} {}", blanks().replace_all(route, "{}"));
    let operations = Server::start().await.operations().await;
    let mut routes: BTreeSet<_> =
        operations.iter().map(|(method, path)| format!("{method} {}", path.replace("CCCCCC", "{}"))).collect();
    // The OpenAPI document cannot describe a websocket.
    let socket = Regex::new(r#""/api/v1(\S+/socket)""#).unwrap();
    let sockets = socket.captures_iter(include_str!("../../../src/http/paths.rs"));
    routes.extend(sockets.map(|found| shape("SOCKET", &found[1])));
    let in_table: BTreeSet<_> = rows().map(|row| shape(row.method, row.route)).collect();
    let differences: Vec<_> = routes.symmetric_difference(&in_table).collect();
    assert!(differences.is_empty(), "routes.txt and the server differ on {differences:#?}");
}
