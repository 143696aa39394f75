use serde_json::{Value, json};

use super::{photos, replayed_faces};
use crate::support::{Server, words};

#[tokio::test]
async fn a_set_is_public_only_from_its_approval_to_its_next_edit() {
    let server = Server::start().await;
    let (root, ada) = (server.admin().await, server.guest("Ada").await);
    let set = server.set(&ada, words(6)).await;
    let room = json!({"mode": "duel", "public": true, "set": set});
    let contest = json!({"name": "Cup", "format": "arena", "public": true, "set": set});
    let statuses = async || {
        [
            server.post(&ada, "/rooms", room.clone()).await.status,
            server.post(&ada, "/contests", contest.clone()).await.status,
        ]
    };
    assert_eq!(statuses().await, [403, 403]);
    let mut host = server.join(&server.room(&ada, json!({"mode": "duel", "public": true})).await, &ada).await;
    assert_eq!(host.refusal_of(json!({"type": "configure", "settings": room})).await, "set_not_approved");

    server.post(&ada, "/reports", json!({"set_id": set})).await.expect(204);
    let report = server.get_as(&root, "/console/queue").await.ok()["reports"][0].take();
    assert_eq!(json!([report["set_id"], report["wants_approval"]]), json!([set, true]));
    server.act_on(&root, "approve_set", &set).await.ok();
    assert_eq!(statuses().await, [201, 201]);
    server.edit_set(&ada, &set, words(7)).await.ok();
    assert_eq!(statuses().await, [403, 403]);
}

#[tokio::test]
async fn an_admin_removes_a_reported_set_with_its_pictures() {
    let server = Server::start().await;
    let (root, ada, bob) = (server.admin().await, server.guest("Ada").await, server.guest("Bob").await);
    let (set, pictures) = photos(&server, &ada, 2).await;
    let finished = server.clear(&bob, json!({"mode": "casual", "size": "small", "set": set})).await;
    server.post(&bob, "/reports", json!({"set_id": set})).await.expect(204);
    let reports = async || server.get_as(&root, "/console/queue").await.ok()["reports"].take();
    assert_eq!(reports().await[0]["wants_approval"], false);

    server.act_on(&root, "remove_set", &set).await.ok();
    server.get(&format!("/sets/{set}")).await.expect(404);
    server.get(&format!("/images/{}", pictures[0])).await.expect(404);
    assert_eq!((replayed_faces(&server, &finished).await, reports().await), (Value::Null, json!([])));
}
