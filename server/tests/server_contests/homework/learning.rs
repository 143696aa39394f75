use serde_json::{Value, json};

use super::super::{Contest, assert_refused};
use super::in_days;
use crate::support::{Server, words};

#[tokio::test]
async fn missed_and_hinted_words_come_back_and_the_report_names_the_confusion() {
    let server = Server::with_flags(&["--countdown-ms=600000"]).await;
    let homework = Contest::homework(&server, 6).await;
    let [ada, _idle] = homework.admit(&server, ["Ada", "=Bob"]).await;
    let mut board = homework.board(&server, &ada).await;
    for _ in 0..2 {
        board.confuse("word 1", "meaning 2").await;
    }
    board.confuse("word 2", "meaning 3").await;
    assert_eq!(board.refusal_of(json!({"type": "undo"})).await, "not_allowed");
    board.clear().await;

    assert_eq!(homework.pupils(&server).await, json!([["Ada", "started", 3, 3], ["=Bob", "not_started", 0, 0]]));
    let report = homework.report(&server).await;
    assert_eq!(report["confusions"][0], json!({"a": {"text": "word 1"}, "b": {"text": "meaning 2"}, "count": 2}));
    let hardest = &report["pairs"][0];
    assert_eq!(json!([hardest["a"]["text"], hardest["dealt"], hardest["missed"]]), json!(["word 1", 1, 1]));
    assert!(report["players"][0]["time_ms"].as_u64() > Some(0) && report["players"][1]["last_played_at"].is_null());
    let own = server.get_as(&ada, &format!("{}/words", homework.path)).await.ok();
    assert_eq!(json!([own["learnt"], own["coming_back"]]), json!([[0, 4, 5], [1, 2, 3]]));
    let file = homework.results(&server).await;
    for row in ["\"'=Bob\",\"not started\",0,0,0,0,", "\"word 1\",\"meaning 1\",1,1,0,0", "\"word 1\",\"meaning 2\",2"]
    {
        assert!(file.contains(row), "{file}");
    }

    // With a hint for every pair, nothing is learnt.
    let mut board = homework.board(&server, &ada).await;
    while !board.board().is_cleared() {
        board.say("hint").await;
        let hint = board.until("hint").await;
        board.send(json!({"type": "link", "a": hint["a"], "b": hint["b"]})).await;
        board.until("removed").await;
    }
    board.until("finished").await;
    assert_eq!(homework.you(&server, &ada).await["study"]["learnt"], 3);
    while homework.you(&server, &ada).await["study"]["done"] == false {
        homework.board(&server, &ada).await.clear().await;
    }
    assert_eq!(homework.pupils(&server).await[0], json!(["Ada", "done", 6, 3]));
}

#[tokio::test]
async fn boards_work_through_the_list_and_practice_changes_no_report() {
    let server = Server::start().await;
    let homework = Contest::homework(&server, 18).await;
    let [ada, bob] = homework.admit(&server, ["Ada", "Bob"]).await;
    for _ in 0..3 {
        homework.board(&server, &ada).await.clear().await;
    }
    let mut late = homework.board(&server, &bob).await;
    let before = homework.report(&server).await;
    assert_eq!(homework.pupils(&server).await, json!([["Ada", "done", 18, 0], ["Bob", "started", 0, 0]]));
    let mut practice = homework.board(&server, &ada).await;
    let dealt = practice.words();
    practice.confuse(&dealt[0], &dealt[1].replace("word", "meaning")).await;
    practice.clear().await;
    assert_eq!(homework.order(&server, "end").await.ok()["phase"], "finished");
    late.clear().await;
    homework.board(&server, &bob).await.clear().await;
    assert_eq!(homework.report(&server).await, before);

    let due_at = in_days(3);
    assert_eq!(
        homework.patch(&server, &homework.organiser, "", json!({"due_at": due_at})).await.ok()["phase"],
        "playing"
    );
    homework.board(&server, &bob).await.clear().await;
    assert_eq!(homework.pupils(&server).await[1], json!(["Bob", "started", 6, 0]));
}

#[tokio::test]
async fn homework_that_cannot_be_set_is_refused_with_its_cause() {
    let server = Server::start().await;
    let teacher = server.guest("Teacher").await;
    let set = server.set(&teacher, words(6)).await;
    for (change, cause) in [
        (json!({"due_at": null}), "needs `due_at`"),
        (json!({"set": null}), "a `set` of words"),
        (json!({"due_at": in_days(91)}), "90 days"),
        (json!({"due_at": in_days(-1)}), "in the future"),
        (json!({"format": "rounds"}), "due_at"),
        (json!({"time_limit_ms": 60_000}), "time_limit_ms"),
    ] {
        let mut request = json!({"name": "Unit 1", "format": "homework", "set": set, "due_at": in_days(1)});
        request.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let detail = server.post(&teacher, "/contests", request).await.problem(400, "bad_request");
        assert!(detail.contains(cause), "{detail}");
    }
    let live = Contest::of_rounds(&server, 1).await;
    let [ada] = live.admit(&server, ["Ada"]).await;
    assert_refused(live.ask_for_board(&server, &ada).await, 409, "not_homework");
    assert_refused(server.delete(&live.organiser, &live.path).await, 409, "not_homework");
    assert_refused(server.get_as(&live.organiser, &format!("{}/report", live.path)).await, 409, "no_words");
}

#[tokio::test]
async fn a_live_contest_has_the_report_and_its_screen_has_the_rounds_missed_words() {
    let server = Server::start().await;
    let teacher = server.guest("Teacher").await;
    let set = server.set(&teacher, words(6)).await;
    let contest = Contest::set_by(&server, teacher, json!({"format": "rounds", "size": "small", "set": set})).await;
    let [ada] = contest.admit(&server, ["Ada"]).await;
    let mut screen = contest.open(&server, None, true).await;
    for (round, missed) in [(1, json!([{"index": 1, "players": 1}, {"index": 4, "players": 1}])), (2, json!([]))] {
        contest.order(&server, "start").await.ok();
        let mut board = contest.sit(&server, &ada).await;
        if round == 1 {
            board.confuse("word 4", "meaning 1").await;
        }
        board.clear().await;
        let is_over = |view: &Value| view["contest"]["phase"] == "between_rounds" && view["contest"]["round"] == round;
        assert_eq!(screen.until(is_over).await["screen"]["missed"], missed);
    }
    assert_eq!(contest.report(&server).await["confusions"][0]["a"]["text"], "word 4");
}
