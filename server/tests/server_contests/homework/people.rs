use serde_json::json;

use super::super::{Contest, assert_refused};
use super::in_days;
use crate::support::Server;

#[tokio::test]
async fn a_pupil_learns_nothing_of_a_classmate() {
    let server = Server::start().await;
    let homework = Contest::homework(&server, 12).await;
    let [ada, bob] = homework.admit(&server, ["Ada", "Bob"]).await;
    let seen_by_bob = async || {
        let mut view = homework.open(&server, Some(&bob), true).await.view;
        let mut page = server.get_as(&bob, &homework.path).await.ok();
        (view["now"], page["now"]) = (json!(0), json!(0));
        json!([view, page, server.get_as(&bob, &format!("/players/{}/games", ada.id)).await.ok()])
    };
    let before = seen_by_bob().await;
    let game = homework.board(&server, &ada).await.clear().await["game_id"].take();
    let (room, game) = (homework.board_room(&server, &ada).await, format!("/games/{}", game.as_str().unwrap()));
    assert_eq!(seen_by_bob().await, before);
    assert!(!before.to_string().contains("Ada"), "{before}");
    for path in [game.clone(), format!("{game}/review"), format!("/rooms/{room}"), format!("{}/report", homework.path)]
    {
        server.get_as(&bob, &path).await.problem(403, "forbidden");
    }
    assert_eq!(server.knock(&room, json!({"token": bob.token})).await.closed().await, 4003);
    server.get_as(&ada, &game).await.ok();

    assert_refused(homework.ask_for_board(&server, &server.guest("Stranger").await).await, 404, "not_joined");
    homework.moderate(&server, &ada, json!({"removed": true})).await;
    assert_refused(homework.ask_for_board(&server, &ada).await, 403, "removed");
    assert_eq!(homework.pupils(&server).await, json!([["Bob", "not_started", 0, 0]]));
}

#[tokio::test]
async fn a_teachers_code_moves_one_pupils_progress_and_opens_no_player() {
    let server = Server::start().await;
    let homework = Contest::homework(&server, 18).await;
    let [in_wechat, in_safari] = homework.admit(&server, ["Ada", "Ada again"]).await;
    homework.board(&server, &in_wechat).await.clear().await;
    homework.board(&server, &in_wechat).await;
    homework.patch(&server, &homework.organiser, "", json!({"locked": true})).await.ok();
    let path = format!("{}/players/{}/code", homework.path, in_wechat.id);
    let code =
        server.post(&homework.organiser, &path, json!({})).await.expect(201)["code"].as_str().unwrap().to_owned();
    server.redeem(&code).await.problem(400, "bad_request");

    let path = format!("{}/players/me/take-over", homework.path);
    let typed = json!({"code": format!(" {} ", code.to_lowercase().replace('-', " "))});
    assert_refused(server.post(&server.declared_bot("Deep").await, &path, typed.clone()).await, 403, "people_only");
    let page = server.post(&in_safari, &path, typed.clone()).await.ok();
    assert!(page["you"]["study"]["learnt"] == 6 && !page.to_string().contains(&in_wechat.id), "{page}");
    assert_refused(server.post(&homework.organiser, &path, typed).await, 403, "wrong_code");
    homework.board(&server, &in_safari).await.clear().await;
    assert_eq!(homework.pupils(&server).await, json!([["Ada again", "started", 12, 0]]));
    assert_refused(homework.ask_for_board(&server, &in_wechat).await, 404, "not_joined");
}

#[tokio::test]
async fn the_same_class_finds_the_next_homework_and_the_report_names_who_has_not_opened_it() {
    let server = Server::start().await;
    let first = Contest::homework(&server, 6).await;
    let [ada, bob, removed] = first.admit(&server, ["Ada", "Bob", "Removed"]).await;
    first.moderate(&server, &removed, json!({"removed": true})).await;
    first.moderate(&server, &bob, json!({"hidden": true})).await;
    let made = first.read(&server).await;
    let request = json!({"format": "homework", "set": made["settings"]["set"], "due_at": in_days(2), "roster_of": made["code"], "name": "Next"});
    assert_refused(server.post(&ada, "/contests", request.clone()).await, 403, "not_organiser");
    let next = Contest::set_by(&server, first.organiser.clone(), request).await;
    assert_eq!(server.get_as(&bob, "/players/me/contests").await.ok()["contests"].as_array().unwrap().len(), 2);
    next.board(&server, &ada).await.clear().await;
    assert_eq!(next.pupils(&server).await, json!([["Ada", "done", 6, 0], ["Bob", "not_opened", 0, 0]]));

    // A round does not wait for those who have not opened it, and a hidden name stays hidden.
    let request = json!({"format": "rounds", "layout": "????", "roster_of": made["code"]});
    let live = Contest::set_by(&server, first.organiser.clone(), request).await;
    live.join(&server, &ada).await.ok();
    live.order(&server, "start").await.ok();
    live.sit(&server, &ada).await.clear().await;
    let read = live.read(&server).await;
    assert!(read["phase"] == "between_rounds" && !read.to_string().contains("Bob"), "{read}");
}
