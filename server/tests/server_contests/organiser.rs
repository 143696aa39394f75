use serde_json::json;

use super::{Contest, assert_refused, lines};
use crate::support::Server;

#[tokio::test]
async fn only_the_organiser_runs_a_contest_and_a_second_tap_does_nothing() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 3).await;
    assert_refused(contest.order(&server, "start").await, 409, "no_players");
    let [ada] = contest.admit(&server, ["Ada"]).await;
    let at = |part: &str| format!("{}/{part}", contest.path);
    for order in ["start", "end-round", "end"] {
        assert_refused(server.post(&ada, &at(order), json!({})).await, 403, "not_organiser");
    }
    for list in ["players", "results.csv"] {
        assert_refused(server.get_as(&ada, &at(list)).await, 403, "not_organiser");
    }
    assert_refused(contest.patch(&server, &ada, "", json!({"locked": true})).await, 403, "not_organiser");
    let herself = format!("/players/{}", ada.id);
    assert_refused(contest.patch(&server, &ada, &herself, json!({"hidden": false})).await, 403, "not_organiser");

    assert_refused(contest.order(&server, "end-round").await, 409, "no_round_running");
    contest.order(&server, "start?round=1").await.ok();
    assert_refused(contest.order(&server, "start").await, 409, "already_running");
    contest.sit(&server, &ada).await.clear().await;
    assert_refused(contest.order(&server, "start?round=1").await, 409, "stale");
    contest.order(&server, "start?round=2").await.ok();
    assert_refused(contest.order(&server, "end-round?round=1").await, 409, "stale");

    let _adas = contest.sit(&server, &ada).await;
    let ended = contest.order(&server, "end").await.ok();
    assert_eq!((&ended["phase"], lines(&ended)), (&json!("finished"), json!([["Ada", 1, 2]])));
    contest.join(&server, &ada).await.ok();
    assert_refused(contest.join(&server, &server.guest("Late").await).await, 409, "finished");
}

#[tokio::test]
async fn a_removed_player_is_told_leaves_their_game_and_gives_nobody_a_point() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 2).await;
    let [ada, troll] = contest.admit(&server, ["Ada", "Troll"]).await;
    contest.order(&server, "start").await.ok();
    let (mut phone, mut trolls) =
        (contest.open(&server, Some(&troll), false).await, contest.sit(&server, &troll).await);

    assert_eq!(contest.moderate(&server, &troll, json!({"removed": true})).await["total"], 1);
    let you = &phone.until(|view| view["you"]["attendance"] == "removed").await["you"];
    assert_eq!((&you["room"], &you["cannot_join"]), (&json!(null), &json!("removed")));
    trolls.until("finished").await;
    server.delete(&troll, &format!("{}/players/me", contest.path)).await.ok();
    assert_refused(contest.join(&server, &troll).await, 403, "removed");
    contest.sit(&server, &ada).await.clear().await;
    assert_eq!(lines(&contest.read(&server).await), json!([["Ada", 1, 1]]));

    let let_back = contest.moderate(&server, &troll, json!({"removed": false})).await;
    assert_eq!(lines(&let_back), json!([["Ada", 1, 1], ["Troll", 2, 0]]));
}

#[tokio::test]
async fn a_hidden_name_and_a_locked_door_outlive_a_rename_a_return_and_a_crash() {
    let mut server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    let [ada, rude] = contest.admit(&server, ["Ada", "Rude"]).await;
    contest.moderate(&server, &rude, json!({"hidden": true})).await;
    contest.patch(&server, &contest.organiser, "", json!({"locked": true})).await.ok();
    assert_eq!(server.delete(&rude, &format!("{}/players/me", contest.path)).await.ok()["total"], 1);
    contest.join(&server, &rude).await.ok();
    for (guest, name) in [(&ada, "Ada L"), (&rude, "Ｒuder")] {
        server.call(reqwest::Method::PATCH, "/players/me", Some(guest), Some(json!({"name": name}))).await.ok();
    }
    assert_eq!(lines(&contest.read(&server).await), json!([["Ada L", 1, 0], ["", 1, 0]]));

    server.restart("KILL").await;
    let screen = contest.open(&server, Some(&contest.organiser), true).await.view;
    assert!(!screen.to_string().contains("uder"), "{screen}");
    assert_eq!(screen["screen"]["arrivals"][0], json!({"id": rude.id, "name": "", "number": 2, "hidden": true}));
    for search in ["RUDE", "2"] {
        let roster = server.get_as(&contest.organiser, &format!("{}/players?search={search}", contest.path)).await.ok();
        assert_eq!((&roster["total"], &roster["players"][0]["player"]["name"]), (&json!(1), &json!("Ｒuder")));
    }
    let late = server.guest("Late").await;
    assert_eq!(contest.you(&server, &late).await["cannot_join"], "locked");
    assert_refused(contest.join(&server, &late).await, 403, "locked");
}

#[tokio::test]
async fn the_results_open_in_a_spreadsheet_and_no_name_is_a_formula() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 2).await;
    let guests = contest.admit(&server, ["王小明", "=1+1", "＠SUM(A1)", "-2", "+x", "a,\"b\";=c"]).await;
    contest.order(&server, "start").await.ok();
    contest.sit(&server, &guests[0]).await.clear().await;
    contest.order(&server, "end-round").await.ok();

    let request = server.request(reqwest::Method::GET, &format!("/api/v1{}/results.csv", contest.path));
    let response = request.bearer_auth(&contest.organiser.token).send().await.unwrap();
    assert_eq!(response.headers()["content-type"], "text/csv; charset=utf-8");
    let file = String::from_utf8(response.bytes().await.unwrap().into()).unwrap();
    let others = ["'=1+1", "'＠SUM(A1)", "'-2", "'+x", "a,\"\"b\"\";=c"].iter().zip(&guests[1..]);
    let others: String = others
        .zip(2..)
        .map(|((name, guest), number)| format!("\"{name}\",2,0,0,\"{}\",{number}\r\n", guest.id))
        .collect();
    let heading = "\u{FEFF}\"name\",\"place\",\"points\",\"round 1\",\"id\",\"number\"";
    assert_eq!(file, format!("{heading}\r\n\"王小明\",1,1,1,\"{}\",1\r\n{others}", guests[0].id));
}

#[tokio::test]
async fn the_roster_is_searched_without_accents_and_its_spreadsheet_has_the_organisers_language() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    contest.admit(&server, ["Nguyễn", "José", "İpek"]).await;
    let admin = server.admin().await;
    for (typed, name) in [("nguyen", "Nguyễn"), ("jose", "José"), ("ipek", "İpek"), ("JOSÉ", "José")] {
        for (by, path) in
            [(&contest.organiser, format!("{}/players?search", contest.path)), (&admin, "/console/players?q".into())]
        {
            let found = server.get_as(by, &format!("{path}={typed}")).await.ok()["players"].to_string();
            assert!(found.contains(name) && found.matches("\"name\"").count() == 1, "{path}: {found}");
        }
    }

    let file = json!({"file": "contest_results", "code": contest.path.rsplit('/').next()});
    let link = server.post(&contest.organiser, "/downloads?language=zh-CN", file).await.expect(201);
    let sheet = server.get(link["url"].as_str().unwrap().trim_start_matches("/api/v1")).await.ok();
    assert!(sheet.as_str().unwrap().contains(r#""姓名","名次","积分""#), "{sheet}");
    assert!(contest.results(&server).await.contains(r#""name","place","points""#));
}
