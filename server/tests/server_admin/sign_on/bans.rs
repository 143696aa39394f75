//! A suspended player's accounts stay out.

use serde_json::{Value, json};

use super::{Site, guest_in, refusal};
use crate::support::Guest;

fn ban_of(player: &Guest) -> Value {
    json!({"kind": "banned", "player_id": player.id})
}

#[tokio::test]
async fn a_ban_outlasts_its_player_until_an_admin_lifts_it() {
    let site = Site::for_members("anyone").await;
    let (server, admin, bully) = (&site.server, site.server.admin().await, site.player("bully").await);
    let bans = async || server.get_as(&admin, "/console/bans").await.ok()["bans"].take();
    server.act_on(&admin, "suspend_player", &bully.id).await.ok();
    server.get_as(&site.player("bully").await, "/rooms").await.problem(403, "suspended");

    server.act_on(&admin, "remove_player", &bully.id).await.ok();
    assert_eq!(refusal(site.sign_on(json!({"sub": "bully"})).await), ban_of(&bully));
    assert_eq!(refusal(site.link(&admin, "bully").await), ban_of(&bully));
    let invitation = server.subcommand(&["invite", "--uses=1"]).await;
    assert_eq!(refusal(site.sign_on_invited("bully", &invitation).await), ban_of(&bully));
    server.member("Ada", &invitation).await;
    site.assert_logged(&format!("reinstate-player {}", bully.id));
    assert_eq!(site.count("accounts").await + site.count("banned_accounts WHERE hash LIKE '%bully%'").await, 0);

    let listed = bans().await;
    assert_eq!(json!([listed[0]["player_id"], listed[0]["accounts"], listed[0]["name"]]), json!([bully.id, 1, null]));
    assert!(listed[0]["erased_at"].is_string());
    assert!(server.subcommand(&["bans"]).await.starts_with(&format!("{}\t1\t20", bully.id)));
    server.subcommand(&["reinstate-player", &bully.id]).await;
    assert_eq!(bans().await, json!([]));
    server.get_as(&site.player("bully").await, "/rooms").await.ok();
    server.act_on(&admin, "reinstate_player", &bully.id).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_ban_reaches_accounts_that_were_disconnected_before_it() {
    let site = Site::open().await;
    let (server, bully) = (&site.server, site.player("first").await);
    site.disconnect(&bully).await;
    let double = site.player("first").await;
    site.link(&bully, "second").await.ok();
    site.disconnect(&bully).await;
    site.link(&bully, "third").await.ok();

    server.subcommand(&["suspend-player", &bully.id]).await;
    for subject in ["first", "second"] {
        assert_eq!(refusal(site.sign_on(json!({"sub": subject})).await), ban_of(&bully));
    }
    assert_eq!(refusal(site.link(&server.guest("Friend").await, "second").await), ban_of(&bully));
    assert_eq!(server.subcommand(&["bans"]).await, format!("{}\t3\t-\tfirst", bully.id));
    server.subcommand(&["reinstate-player", &bully.id]).await;
    assert_eq!(site.player("first").await.id, double.id);

    server.subcommand(&["suspend-player", &bully.id]).await;
    server.subcommand(&["remove-player", &bully.id]).await;
    server.delete(&double, "/players/me").await.expect(204);
    for subject in ["first", "second", "third"] {
        assert_eq!(refusal(site.sign_on(json!({"sub": subject})).await), ban_of(&bully));
    }
}

#[tokio::test]
async fn linking_other_accounts_does_not_push_one_out_of_a_ban() {
    let site = Site::open().await;
    let bully = site.server.guest("Bully").await;
    for number in 0..20 {
        site.link(&bully, &number.to_string()).await.ok();
        site.disconnect(&bully).await;
    }
    assert_eq!(refusal(site.link(&bully, "one more").await)["kind"], "too_many_accounts");
    assert_eq!(guest_in(site.link(&bully, "7").await).id, bully.id);
    site.disconnect(&bully).await;
    assert_eq!(site.count("former_accounts").await, 20);
    site.server.subcommand(&["suspend-player", &bully.id]).await;
    assert_eq!(refusal(site.sign_on(json!({"sub": "0"})).await), ban_of(&bully));
}

#[tokio::test]
async fn a_suspension_that_an_earlier_release_stored_is_a_ban_too() {
    let site = Site::for_members("anyone").await;
    let bully = site.player("bully").await;
    site.server.database.execute("UPDATE players SET suspended = 1").await;
    site.server.subcommand(&["remove-player", &bully.id]).await;
    assert_eq!(refusal(site.sign_on(json!({"sub": "bully"})).await), ban_of(&bully));
}

#[tokio::test]
async fn erasing_a_player_who_is_not_suspended_leaves_nothing_of_their_accounts() {
    let site = Site::open().await;
    let ada = site.player("old").await;
    site.disconnect(&ada).await;
    site.link(&ada, "new").await.ok();
    site.server.subcommand(&["suspend-player", &ada.id]).await;
    site.server.subcommand(&["reinstate-player", &ada.id]).await;
    site.server.delete(&ada, "/players/me").await.expect(204);
    for table in ["accounts", "former_accounts", "banned_accounts"] {
        assert_eq!(site.count(table).await, 0, "{table}");
    }
    assert_ne!(site.player("new").await.id, ada.id);
}
