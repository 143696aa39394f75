//! A device that is cut off has no way back in. The tests of sign-on cover an account that it linked.

use serde_json::{Value, json};

use crate::support::{Guest, Server};

async fn device_by(server: &Server, code: &str) -> (Guest, String) {
    let device = Guest::of(&server.redeem(code).await.expect(201));
    (device.clone(), server.device_id(&device).await)
}

async fn statuses<const N: usize>(server: &Server, devices: [&Guest; N]) -> Vec<u16> {
    let mut statuses = Vec::new();
    for device in devices {
        statuses.push(server.get_as(device, "/players/me").await.status);
    }
    statuses
}

async fn listed(server: &Server, asker: &Guest, id: &str) -> Value {
    let list = server.get_as(asker, "/players/me/devices").await.ok();
    list["devices"].as_array().unwrap().iter().find(|device| device["id"] == id).unwrap().clone()
}

#[tokio::test]
async fn its_recovery_code_ends_and_so_do_the_devices_that_it_let_in_but_for_the_one_that_asks() {
    let server = Server::start().await;
    let phone = server.guest("Ada").await;
    let phone_id = server.device_id(&phone).await;
    let (laptop, _) = server.second_device(&phone).await;
    let (tablet, _) = server.second_device(&laptop).await;
    let recovery = server.code(&phone, "recovery-code").await;
    let (borrower, borrower_id) = device_by(&server, &recovery).await;
    let (friend, friend_id) = server.second_device(&borrower).await;
    let mut friends_visit = server.visit(&friend).await;
    let before = listed(&server, &laptop, &phone_id).await;

    server.delete(&laptop, &format!("/players/me/devices/{phone_id}")).await.expect(204);
    server.redeem(&recovery).await.problem(404, "not_found");
    assert_eq!(statuses(&server, [&phone, &borrower, &friend, &laptop, &tablet]).await, [401, 401, 401, 200, 200]);
    assert_eq!(friends_visit.closed().await, 4001);
    assert_eq!(before["made_recovery_code"], true);
    assert_eq!(before["linked_devices"], json!([borrower_id, friend_id]));
}

#[tokio::test]
async fn the_devices_that_it_let_in_can_be_kept_with_what_they_made() {
    let server = Server::start().await;
    let laptop = server.guest("Ada").await;
    let (phone, phone_id) = server.second_device(&laptop).await;
    let (tablet, _) = server.second_device(&phone).await;
    let recovery = server.code(&tablet, "recovery-code").await;
    server.delete(&laptop, &format!("/players/me/devices/{phone_id}?keep_linked=true")).await.expect(204);
    assert_eq!(statuses(&server, [&phone, &tablet]).await, [401, 200]);
    server.redeem(&recovery).await.expect(201);
}

#[tokio::test]
async fn signing_out_keeps_the_way_back_and_hides_nothing_from_a_later_cut() {
    let server = Server::start().await;
    let laptop = server.guest("Ada").await;
    let (phone, phone_id) = server.second_device(&laptop).await;
    let (borrower, borrower_id) = server.second_device(&phone).await;
    let (recovery, (friend, _)) =
        (server.code(&borrower, "recovery-code").await, server.second_device(&borrower).await);
    server.delete(&borrower, &format!("/players/me/devices/{borrower_id}")).await.expect(204);
    let (returned, _) = device_by(&server, &recovery).await;
    assert_eq!(statuses(&server, [&borrower, &friend, &returned]).await, [401, 200, 200]);

    server.delete(&laptop, &format!("/players/me/devices/{phone_id}")).await.expect(204);
    assert_eq!(statuses(&server, [&friend, &returned]).await, [401, 401]);
    server.redeem(&recovery).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_recovery_code_that_another_device_or_an_earlier_version_made_stays() {
    let server = Server::start().await;
    let laptop = server.guest("Ada").await;
    let recovery = server.code(&laptop, "recovery-code").await;
    let (_, phone_id) = device_by(&server, &recovery).await;
    server.delete(&laptop, &format!("/players/me/devices/{phone_id}")).await.expect(204);
    let (tablet, _) = device_by(&server, &recovery).await;

    server.database.execute("UPDATE recovery_codes SET made_by = NULL").await;
    server.delete(&tablet, &format!("/players/me/devices/{}", server.device_id(&laptop).await)).await.expect(204);
    server.redeem(&recovery).await.expect(201);
}

#[tokio::test]
async fn a_recovery_code_is_kept_if_the_request_is_not_to_replace_it() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let first = server.code(&ada, "recovery-code?replace=false").await;
    server.post(&ada, "/players/me/recovery-code?replace=false", json!({})).await.problem(409, "conflict");
    server.redeem(&first).await.expect(201);
}
