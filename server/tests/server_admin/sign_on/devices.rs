//! What becomes of an account's link when a device is cut off.

use super::Site;

#[tokio::test]
async fn an_account_that_a_borrowed_phone_linked_ends_with_the_phone_and_so_do_the_devices_that_it_let_in() {
    let site = Site::open().await;
    let (server, laptop) = (&site.server, site.server.guest("Owner").await);
    let (phone, phone_id) = server.second_device(&laptop).await;
    site.link(&phone, "borrower").await.ok();
    let borrowers_own = site.player("borrower").await;
    assert_eq!(borrowers_own.id, laptop.id);

    server.delete(&laptop, &format!("/players/me/devices/{phone_id}")).await.expect(204);
    assert_ne!(site.player("borrower").await.id, laptop.id);
    server.get_as(&borrowers_own, "/players/me").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn the_account_that_made_a_player_outlasts_the_first_device() {
    let site = Site::open().await;
    let (at_school, at_home) = (site.player("ada").await, site.player("ada").await);
    let path = format!("/players/me/devices/{}", site.server.device_id(&at_school).await);
    site.server.delete(&at_home, &path).await.expect(204);
    assert_eq!(site.player("ada").await.id, at_home.id);
}

#[tokio::test]
async fn neither_cutting_a_device_off_nor_erasing_oneself_sheds_a_ban() {
    let site = Site::open().await;
    let (server, laptop) = (&site.server, site.server.guest("Bully").await);
    let (phone, phone_id) = server.second_device(&laptop).await;
    site.link(&phone, "bully").await.ok();
    server.delete(&laptop, &format!("/players/me/devices/{phone_id}")).await.expect(204);
    server.subcommand(&["suspend-player", &laptop.id]).await;
    server.delete(&laptop, "/players/me").await.expect(204);
    assert_eq!(super::refusal(site.sign_on(serde_json::json!({"sub": "bully"})).await)["kind"], "banned");
}
