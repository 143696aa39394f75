use serde_json::json;

use crate::support::{Server, words};

#[tokio::test]
async fn anyone_with_the_link_reads_a_set_and_only_its_owner_changes_it() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let id = server.set(&ada, words(3)).await;
    let path = format!("/sets/{id}");
    let read = server.get(&path).await.ok();
    assert_eq!(json!([read["name"], read["pairs"], read["yours"]]), json!(["Unit 1", words(3), false]));
    let copy = server.post(&bob, "/sets", read).await.expect(201);
    assert_eq!(json!([copy["pairs"], copy["yours"]]), json!([words(3), true]));

    server.edit_set(&bob, &id, words(1)).await.problem(403, "forbidden");
    server.delete(&bob, &path).await.problem(403, "forbidden");
    assert_eq!(server.edit_set(&ada, &id, words(2)).await.ok()["pairs"], words(2));
    let mine = server.get_as(&ada, "/players/me/sets").await.ok()["sets"].take();
    assert_eq!(json!([mine[0]["id"], mine[0]["name"], mine[0]["total"], mine[1]]), json!([id, "Edited", 2, null]));

    server.delete(&ada, &path).await.expect(204);
    server.get(&path).await.problem(404, "not_found");
    server.post(&ada, "/rooms", json!({"mode": "duel", "set": id})).await.problem(404, "not_found");
    assert_eq!(server.get_as(&ada, "/players/me/sets").await.ok()["sets"], json!([]));
}

#[tokio::test]
async fn a_bad_set_is_refused_with_its_cause_and_the_old_one_stays() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let id = server.set(&ada, words(5_000)).await;
    for (pairs, cause) in [
        (json!([]), "1 to 10000 pairs"),
        (words(10_001), "1 to 10000 pairs"),
        (json!([{"a": {"text": "one"}}, {"a": {"text": "two"}, "b": {"text": " \u{200b}"}}]), "side `b` of pair 2"),
        (json!([{"a": {"text": "x".repeat(1_001)}}]), "side `a` of pair 1"),
        (json!([{"a": {"image": id}}]), "there is no picture"),
        (json!([{"a": {"sound": "moo"}}]), "sound"),
    ] {
        let detail = server.edit_set(&ada, &id, pairs).await.problem(400, "bad_request");
        assert!(detail.contains(cause), "{detail}");
    }
    assert_eq!(server.get(&format!("/sets/{id}")).await.ok()["pairs"], words(5_000));
}

#[tokio::test]
async fn an_operator_can_turn_uploads_off_or_bound_them() {
    let set = json!({"name": "Unit 1", "pairs": words(3)});
    for (uploads, set_status) in [("--uploads=words", 201), ("--uploads=off", 403)] {
        let server = Server::with_flags(&[uploads]).await;
        let ada = server.guest("Ada").await;
        server.post(&ada, "/sets", set.clone()).await.expect(set_status);
        server.upload(&ada, "/images", "any").await.problem(403, "forbidden");
    }

    // An address has an eighth of the site's space, however many guests it makes.
    let server = Server::with_flags(&["--upload-limit-mb=8"]).await;
    let large = json!({"name": "Large", "pairs": words(7_000)});
    for (name, status) in [("Ada", 201), ("Bob", 201), ("Cy", 409)] {
        let answer = server.post(&server.guest(name).await, "/sets", large.clone()).await.expect(status);
        assert!(status == 201 || answer["detail"].as_str().unwrap().contains("this address"), "{answer}");
    }
}
