//! Nobody but the organiser and the player gets a hidden name, or the player's id, through the contest.

use serde_json::{Value, json};

use super::{Contest, Page, TINY};
use crate::support::{Client, Database, Guest, Server, eventually};

const NAME: &str = "Rude name";

/// An arena whose only players are Ada and, as number 2, the one to be hidden.
pub(crate) struct Duel {
    pub(crate) contest: Contest,
    pub(crate) ada: Guest,
    pub(crate) rude: Guest,
}

impl Duel {
    pub(crate) async fn new(server: &Server) -> Self {
        let contest = Contest::create(server, json!({"format": "arena", "layout": TINY, "public": true})).await;
        let [ada, rude] = contest.admit(server, ["Ada", NAME]).await;
        Self { contest, ada, rude }
    }

    pub(crate) async fn set_hidden(&self, server: &Server, hidden: bool) {
        self.contest.moderate(server, &self.rude, json!({"hidden": hidden})).await;
    }

    /// Returns Ada's page and the room. Ada then takes a break, so that this is the only duel.
    pub(crate) async fn start(&self, server: &Server) -> (Page, String) {
        let mut page = self.contest.open(server, Some(&self.ada), false).await;
        self.contest.you(server, &self.rude).await;
        self.contest.order(server, "start").await.ok();
        let room = page.until_room().await;
        self.contest.patch(server, &self.ada, "/players/me", json!({"on_break": true})).await.ok();
        (page, room)
    }

    /// The hidden player wins. Returns the room and the game.
    async fn play(&self, server: &Server) -> (String, String) {
        let (_page, room) = self.start(server).await;
        let (_adas, mut rudes) = (server.sit_in(&room, &self.ada).await, server.sit_in(&room, &self.rude).await);
        (room, rudes.clear().await["game_id"].as_str().unwrap().into())
    }

    #[track_caller]
    pub(crate) fn assert_no_trace(&self, seen: &Value) {
        let text = seen.to_string();
        assert!(!text.contains(NAME) && !text.contains(&self.rude.id), "{text}");
    }

    /// Reads up to a message of this type, and checks every message on the way.
    pub(crate) async fn read_until(&self, client: &mut Client, kind: &str) -> Value {
        loop {
            let message = client.next().await;
            self.assert_no_trace(&message);
            if message["type"] == kind {
                return message;
            }
        }
    }

    async fn assert_hidden_in_room(&self, server: &Server, room: &str) {
        let path = format!("/rooms/{room}");
        for info in [server.get(&path).await.ok(), server.get_as(&self.ada, &path).await.ok()] {
            self.assert_no_trace(&info);
            assert_eq!(info["seats"][1]["player"]["hidden_as"], 2);
        }
        self.assert_no_trace(&json!(server.watch(room).await.view));
        assert_eq!(server.get_as(&self.rude, &path).await.ok()["seats"][1]["player"]["name"], NAME);
    }

    async fn assert_hidden_in_game(&self, server: &Server, game: &str) {
        let (ada, rude) = (&self.ada, &self.rude);
        for viewer in [None, Some(ada)] {
            let get = async |path: String| server.call(reqwest::Method::GET, &path, viewer, None).await.ok();
            let stored = get(format!("/games/{game}")).await;
            self.assert_no_trace(&stored);
            assert_eq!(stored["standings"][1]["player"]["hidden_as"], 2);
            self.assert_no_trace(&get(format!("/games/{game}/review")).await);
            self.assert_no_trace(&get(format!("/players/{}", ada.id)).await);
            self.assert_no_trace(&get(format!("/players/{}/games", ada.id)).await);
            // Someone who knows the id from elsewhere cannot confirm a guess.
            let nothing = json!({"games": [], "next_cursor": null});
            assert_eq!(get(format!("/players/{}/games?rival={}", ada.id, rude.id)).await, nothing);
            assert_eq!(get(format!("/players/{}/games", rude.id)).await, nothing);
            assert_eq!(get(format!("/players/{}", rude.id)).await["recent_games"], json!([]));
        }
        let adas = server.get_as(ada, &format!("/players/{}/games", ada.id)).await.ok();
        assert_eq!(adas["games"][0]["others"][0]["hidden_as"], 2);
        let download = server.get_as(ada, "/players/me/replays").await.ok();
        assert_eq!(download["games"][0]["id"], game);
        self.assert_no_trace(&download);

        for (one, other) in [(ada, rude), (rude, ada)] {
            assert_eq!(server.get_as(one, "/players/me/rivals").await.ok()["rivals"], json!([]));
            let record = server.get_as(one, &format!("/players/me/rivals/{}", other.id)).await.ok()["record"].take();
            assert_eq!(record, json!({"won": 0, "lost": 0, "drawn": 0, "together": 0}));
            assert_eq!(challenge(server, one, other).await, 403);
        }

        let own = server.get_as(rude, &format!("/games/{game}")).await.ok();
        assert_eq!(own["standings"][1]["player"], json!({"id": rude.id, "name": NAME}));
        let history = server.get_as(rude, &format!("/players/{}/games?rival={}", rude.id, ada.id)).await.ok();
        assert_eq!(history["games"][0]["game_id"], game);
    }
}

async fn challenge(server: &Server, from: &Guest, to: &Guest) -> u16 {
    server.post(from, "/challenges", json!({"rival": to.id, "settings": {"mode": "duel"}})).await.status
}

#[tokio::test]
async fn a_name_that_is_hidden_before_a_duel_reaches_neither_the_opponent_nor_a_watcher() {
    let server = Server::start().await;
    let (duel, admin) = (Duel::new(&server).await, server.admin().await);
    let Duel { contest, ada, rude } = &duel;
    duel.set_hidden(&server, true).await;
    let (mut page, room) = duel.start(&server).await;
    duel.assert_no_trace(&page.view);
    let stand_in = page.view["you"]["rival"]["id"].clone();
    server.get(&format!("/players/{}", stand_in.as_str().unwrap())).await.expect(404);

    let (mut adas, mut watcher) = (server.join(&room, ada).await, server.watch(&room).await);
    assert_eq!(json!(adas.view)["seats"][1]["player"], json!({"id": stand_in, "name": "", "hidden_as": 2}));
    let mut rudes = server.sit_in(&room, rude).await;
    let screen = contest.open(&server, None, true).await.view;
    duel.assert_no_trace(&screen);
    assert_eq!(screen["screen"]["featured"]["players"][1]["id"], stand_in);
    duel.assert_no_trace(&server.seats(ada).await);
    duel.assert_hidden_in_room(&server, &room).await;
    let console = server.get_as(&admin, "/console").await.ok();
    assert_eq!(console["rooms"][0]["seats"][1]["player"]["id"], stand_in);

    let finished = rudes.clear().await;
    assert_eq!(finished["standings"][1]["player"], json!({"id": rude.id, "name": NAME}));
    for client in [&mut adas, &mut watcher] {
        assert_eq!(duel.read_until(client, "finished").await["standings"][1]["player"]["id"], stand_in);
    }
    duel.assert_no_trace(page.until(|view| view["you"]["ahead"]["player"]["id"] == stand_in).await);
    duel.assert_no_trace(&contest.read(&server).await);
    duel.assert_no_trace(&server.get_as(ada, &contest.path).await.ok());
    duel.assert_hidden_in_game(&server, finished["game_id"].as_str().unwrap()).await;

    for viewer in [rude, &contest.organiser] {
        let hidden = json!({"id": rude.id, "name": "", "number": 2, "hidden": true});
        assert_eq!(server.get_as(viewer, &contest.path).await.ok()["standings"][0]["player"], hidden);
        assert_eq!(contest.open(&server, Some(viewer), false).await.view["standings"][0]["player"], hidden);
    }
    assert_eq!(contest.you(&server, rude).await["standing"]["player"]["id"], rude.id);
    assert!(contest.results(&server).await.contains(&format!("\"{NAME}\",1,2,1,0,0,\"{}\"", rude.id)));
}

#[tokio::test]
async fn hiding_and_showing_a_name_reach_an_open_duel_and_its_result_but_no_other_room() {
    let server = Server::start().await;
    let duel = Duel::new(&server).await;
    let (_, [mut elsewhere, _]) = server.play([&duel.ada, &duel.rude], json!({"mode": "duel"})).await;
    let (_page, room) = duel.start(&server).await;
    let (mut adas, mut rudes) = (server.sit_in(&room, &duel.ada).await, server.sit_in(&room, &duel.rude).await);
    adas.catch_up().await;
    assert!(json!(adas.view).to_string().contains(NAME));

    duel.set_hidden(&server, true).await;
    adas.catch_up().await;
    duel.assert_no_trace(&json!(adas.view));
    elsewhere.catch_up().await;
    assert_eq!(elsewhere.view.room.seats[1].player.name, NAME);
    rudes.clear().await;
    duel.read_until(&mut adas, "finished").await;

    duel.set_hidden(&server, false).await;
    adas.catch_up().await;
    assert_eq!(json!(adas.view)["standings"][1]["player"], json!({"id": duel.rude.id, "name": NAME}));
    duel.set_hidden(&server, true).await;
    adas.catch_up().await;
    duel.assert_no_trace(&json!(adas.view));
    assert_eq!(adas.view.room, server.watch(&room).await.view.room);
}

#[tokio::test]
async fn a_name_that_is_hidden_after_a_duel_and_a_restart_is_gone_from_it_until_it_is_shown_again() {
    let mut server = Server::start().await;
    let duel = Duel::new(&server).await;
    let (room, game) = duel.play(&server).await;
    server.restart("TERM").await;
    duel.set_hidden(&server, true).await;
    duel.assert_hidden_in_room(&server, &room).await;
    duel.assert_hidden_in_game(&server, &game).await;

    duel.set_hidden(&server, false).await;
    assert_eq!(server.get(&format!("/games/{game}")).await.ok()["standings"][1]["player"]["name"], NAME);
    assert_eq!(server.get_as(&duel.ada, "/players/me/rivals").await.ok()["rivals"][0]["record"]["lost"], 1);
    assert_eq!(challenge(&server, &duel.ada, &duel.rude).await, 201);
}

#[tokio::test]
async fn a_name_stays_hidden_through_a_crash_in_its_duel_a_rename_and_an_erasure() {
    let mut server = Server::start().await;
    let duel = Duel::new(&server).await;
    let (_page, room) = duel.start(&server).await;
    duel.set_hidden(&server, true).await;
    server.restart("KILL").await;
    let mut adas = server.rejoin(&room, &duel.ada).await;
    duel.assert_no_trace(&json!(adas.view));

    let renamed = json!({"name": format!("{NAME} 2")});
    server.call(reqwest::Method::PATCH, "/players/me", Some(&duel.rude), Some(renamed)).await.ok();
    server.delete(&duel.rude, "/players/me").await.expect(204);
    duel.read_until(&mut adas, "erased").await;
    duel.read_until(&mut adas, "finished").await;
}

#[tokio::test]
async fn a_room_that_has_not_yet_heard_of_an_erasure_does_not_show_the_hidden_name() {
    let mut server = Server::start().await;
    let duel = Duel::new(&server).await;
    duel.set_hidden(&server, true).await;
    let (room, _) = duel.play(&server).await;
    server.restart("TERM").await;
    // Rooms are told only after the commit. Deleting the row directly keeps that moment open.
    server.database.execute(&format!("DELETE FROM players WHERE id = '{}'", duel.rude.id)).await;
    let info = server.get(&format!("/rooms/{room}")).await.ok();
    assert!(!info.to_string().contains(NAME), "{info}");
    duel.assert_no_trace(&json!(server.watch(&room).await.view));
}

#[tokio::test]
async fn a_name_stays_hidden_in_its_games_after_the_contest_is_deleted_for_its_age() {
    let mut server = Server::start().await;
    let duel = Duel::new(&server).await;
    duel.set_hidden(&server, true).await;
    let (_, game) = duel.play(&server).await;
    duel.contest.order(&server, "end").await.ok();
    server.stop("TERM").await;
    server.database.execute("UPDATE contests SET active_until = 0").await;

    let server = Server::on(server.database.clone(), &[]).await;
    eventually("the sweep of contests", async || server.get(&duel.contest.path).await.status == 404).await;
    duel.assert_hidden_in_game(&server, &game).await;
}

#[tokio::test]
async fn a_round_hides_a_name_on_the_big_screen_and_in_a_game_that_leads_to_no_other() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 2).await;
    let [ada, rude] = contest.admit(&server, ["Ada", NAME]).await;
    let duel = Duel { contest, ada, rude };
    let Duel { contest, ada, rude } = &duel;
    // A review would offer this game to compare with, and it has the real name.
    server.clear(rude, json!({"mode": "timed", "layout": TINY})).await;
    duel.set_hidden(&server, true).await;
    let mut games = Vec::new();
    for _ in 0..2 {
        contest.order(&server, "start").await.ok();
        let room = contest.room_of(&server, rude).await;
        games.push(contest.sit(&server, rude).await.clear().await["game_id"].take());
        let mut screen = contest.open(&server, Some(ada), true).await;
        duel.assert_no_trace(screen.until(|view| view["screen"]["leaders"][0]["player"]["number"] == 2).await);
        contest.order(&server, "end-round").await.ok();
        duel.assert_no_trace(&json!(server.watch(&room).await.view));
    }
    for game in games {
        let path = format!("/games/{}", game.as_str().unwrap());
        duel.assert_no_trace(&server.get(&path).await.ok());
        assert_eq!(server.get(&format!("{path}/review")).await.ok()["best_game_id"], json!(null));
    }
    // A cursor holds a game's id, so the page must not even begin at a hidden game.
    let history = server.get(&format!("/players/{}/games?limit=1", rude.id)).await.ok();
    assert_eq!(history["next_cursor"], json!(null));
}

#[tokio::test]
async fn an_open_page_is_told_when_a_name_below_the_lines_that_it_is_sent_is_hidden() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    let [.., last] = contest.admit(&server, ["Someone"; 11]).await;
    let mut page = contest.open(&server, None, false).await;
    let before = page.view["players_digest"].as_u64().unwrap();
    contest.moderate(&server, &last, json!({"hidden": true})).await;
    page.until(|view| view["players_digest"] != before).await;
}

#[tokio::test]
async fn a_name_that_an_earlier_release_hid_is_hidden_in_its_games() {
    for state in [r#"{"number":1234,"#, r#"{"declared_bot":true,"number":1234,"#] {
        let mut database = Database::new().await;
        let release = include_str!("../server_releases/0.1.1/database.sql");
        let shown = r#"{"number":1,"attendance":"in","hidden":false"#;
        let mut sql = release.replace(shown, &format!(r#"{state}"attendance":"in","hidden":true"#));
        if database.url.starts_with("postgres") {
            sql = sql.replace("checksum BLOB", "checksum BYTEA").replace(",X'", r",'\x");
        } else {
            database.url += "?mode=rwc";
        }
        database.execute(&sql).await;

        let server = Server::on(database, &[]).await;
        let game = server.get("/games/2b08f069-525a-42d2-b8dc-23fed039d697").await.ok();
        let player = &game["standings"][0]["player"];
        assert_eq!((&player["name"], &player["hidden_as"]), (&json!(""), &json!(1234)));
    }
}
