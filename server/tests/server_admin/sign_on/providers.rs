//! Providers as they really answer.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{Site, refusal};
use crate::server_admin::{assert_fails_with, run};
use crate::support::{Database, Provider, Signing, Userinfo};

#[tokio::test]
async fn the_provider_is_asked_to_let_the_user_choose_in_a_way_that_it_supports() {
    for (supported, chosen, asked) in [
        (Value::Null, "", "login"),
        (json!(["none", "login", "create"]), "", "login"),
        (json!(["login", "select_account"]), "", "select_account"),
        (Value::Null, "Select_Account", "select_account"),
    ] {
        let provider = Provider::start().await;
        provider.behaviour().discovery = json!({"prompt_values_supported": supported});
        let site = Site::with(provider, &[("LIANLIANKAN_OIDC_PROMPT", chosen)], &[]).await;
        assert_eq!(site.provider.begin(&site.server).await.1.get("prompt").map(String::as_str), Some(asked));
    }
}

#[tokio::test]
async fn a_newly_published_key_works_at_once_and_bad_signatures_cause_few_fetches() {
    let site = Site::open().await;
    site.player("Ada").await;
    site.provider.behaviour().key = 1;
    let before = site.provider.behaviour().key_fetches;
    join_all(["a", "b", "c", "d", "e", "f"].map(|subject| site.player(subject))).await;

    site.provider.behaviour().signing = Signing::OtherKey;
    for answer in join_all((0..20).map(|_| site.sign_on(json!({"sub": "Ada"})))).await {
        answer.problem(503, "unavailable");
    }
    site.assert_logged("no published key has signed it");
    let fetches = site.provider.behaviour().key_fetches - before;
    assert!(fetches <= 4, "{fetches}");
}

#[tokio::test]
async fn fields_that_the_site_does_not_use_may_have_any_shape() {
    let site = Site::open().await;
    let odd = json!({"address": [], "email": ["a@b.example"], "updated_at": "today", "amr": "pwd", "locale": 7});
    for (name, value) in odd.as_object().unwrap() {
        site.provider.behaviour().userinfo = Userinfo::Json(json!({"name": "From userinfo", name: value}));
        assert_eq!(site.sign_on(json!({"sub": name, name: value})).await.ok()["name"], "From userinfo");
    }
    site.provider.behaviour().tokens = json!({"expires_in": "3599", "scope": ["openid"], "token_type": null});
    site.player("Ada").await;

    let provider = Provider::start().await;
    provider.behaviour().discovery = json!({
        "registration_endpoint": "", "subject_types_supported": null, "claims_parameter_supported": "no",
        "token_endpoint_auth_methods_supported": ["client_secret_post"],
    });
    Site::with(provider, &[], &[]).await.player("Ada").await;
}

#[tokio::test]
async fn a_provider_without_keys_works_with_the_clients_secret_or_the_log_names_the_cause() {
    let without_keys = async || {
        let provider = Provider::start().await;
        provider.behaviour().publishes_no_keys = true;
        provider.behaviour().signing = Signing::ClientSecret;
        provider
    };
    let site = Site::with(without_keys().await, &[], &[]).await;
    site.player("Ada").await;
    site.provider.behaviour().signing = Signing::PublishedKey;
    site.sign_on(json!({"sub": "Ada"})).await.problem(503, "unavailable");
    site.assert_logged("publishes no signing keys");

    let public = Site::with(without_keys().await, &[("LIANLIANKAN_OIDC_CLIENT_SECRET", "")], &[]).await;
    public.until_logged("publishes no signing keys").await;
    public.sign_on(json!({"sub": "Ada"})).await.problem(503, "unavailable");
    public.assert_logged("there is no --oidc-client-secret");
    assert!(!((site.log)() + &(public.log)()).contains("--oidc-issuer"));
}

#[tokio::test]
async fn a_userinfo_endpoint_that_hangs_is_done_without() {
    let site = Site::open().await;
    site.provider.behaviour().token_delay = Duration::from_millis(1_500);
    site.provider.behaviour().userinfo = Userinfo::Hangs;
    site.sign_on(json!({"sub": "Ada"})).await.ok();
    site.assert_logged("userinfo endpoint failed");
}

#[tokio::test]
async fn a_new_player_is_named_from_the_names_that_were_sent_and_never_from_a_mail_address() {
    let site = Site::open().await;
    let mail = "s1234567@school.example";
    let cases = [
        (
            json!({"name": "Maximiliane Alexandra von Hohenzollern", "preferred_username": mail}),
            Some("Maximiliane Alexandra"),
        ),
        (json!({"name": "Wolfeschlegelsteinhausenbergerdorff"}), Some("Wolfeschlegelsteinhausen")),
        (json!({"name": "👩‍👩‍👧".repeat(30)}), Some(&"👩‍👩‍👧".repeat(24))),
        (json!({"given_name": "Fang", "preferred_username": mail}), Some("Fang")),
        (json!({"name": mail, "given_name": "Ada", "family_name": "Lovelace"}), Some("Ada Lovelace")),
        (json!({"given_name": "芳", "family_name": "王"}), Some("王芳")),
        (json!({"name": " ", "nickname": "Fangfang"}), Some("Fangfang")),
        (json!({"name": format!("Ada <{mail}>")}), Some("Ada")),
        (json!({"name": "Ada", "email": "ada@school.example"}), Some("Ada")),
        (json!({"preferred_username": "otter"}), Some("otter")),
        (json!({"preferred_username": mail}), None),
        (json!({"name": mail, "nickname": "s1234567"}), None),
        (json!({"name": "S1234567", "preferred_username": "s1234567", "email": mail}), None),
    ];
    for (number, (claims, expected)) in cases.into_iter().enumerate() {
        let mut in_token = claims.clone();
        in_token["sub"] = json!(format!("token {number}"));
        let only_subject = |source: &str| json!({"sub": format!("{source} {number}")});
        for (token, userinfo) in [
            (in_token, Userinfo::OnlySubject),
            (only_subject("json"), Userinfo::Json(claims.clone())),
            (only_subject("jwt"), Userinfo::Signed(claims.clone())),
        ] {
            site.provider.behaviour().userinfo = userinfo;
            let name = site.sign_on(token).await.ok()["name"].as_str().unwrap().to_owned();
            assert!(expected.map_or(!name.contains("1234567"), |expected| name == expected), "{claims} gave {name}");
        }
    }
}

#[tokio::test]
async fn an_id_token_that_was_not_made_for_this_sign_on_is_refused() {
    let site = Site::open().await;
    for (claims, cause) in [
        (json!({"sub": "Ada", "aud": ["game", "other"], "azp": "other"}), "`azp` names another client"),
        (json!({"sub": "Ada", "azp": "third"}), "third"),
        (json!({"sub": "Ada", "aud": "other"}), "audience lacks"),
        (json!({"sub": "Ada", "aud": null}), "audience lacks"),
        (json!({"sub": "Ada", "iss": "https://example.org"}), "its issuer is"),
        (json!({"sub": "Ada", "exp": 1}), "expired"),
        (json!({"sub": "Ada", "exp": null}), "expired"),
        (json!({"sub": "Ada", "nonce": "another"}), "nonce"),
        (json!({"sub": "Ada", "nonce": null}), "nonce"),
        (json!({"sub": ""}), "`sub`"),
        (json!({"sub": "A\0"}), "`sub`"),
    ] {
        site.sign_on(claims).await.problem(503, "unavailable");
        assert!((site.log)().lines().last().unwrap().contains(cause), "{cause}: {}", (site.log)());
    }
    for signing in [Signing::OtherKey, Signing::OtherSecret, Signing::Unsigned] {
        site.provider.behaviour().signing = signing;
        site.sign_on(json!({"sub": "Ada"})).await.problem(503, "unavailable");
    }
    assert_eq!(site.count("players").await, 0);
    site.provider.behaviour().signing = Signing::PublishedKey;
    site.sign_on(json!({"sub": "Ada", "aud": ["project", "game"], "azp": "game"})).await.ok();
}

#[tokio::test]
async fn a_code_that_the_provider_refuses_is_logged() {
    let site = Site::open().await;
    let body = site.provider.authorize(&site.server, json!({"sub": "Ada"})).await;
    site.server.call(Method::POST, "/sign-on", None, Some(body.clone())).await.ok();
    assert_eq!(refusal(site.server.call(Method::POST, "/sign-on", None, Some(body)).await), Value::Null);
    site.assert_logged("invalid_grant the code is spent");
}

/// Nothing is sent to these addresses: the first start lacks a client, and no code is ever exchanged.
#[tokio::test]
async fn a_provider_on_another_machine_must_use_https() {
    let printed = run(&Database::sqlite(), &["--oidc-issuer=http://id.invalid"], "").await;
    assert_fails_with(printed, "give an https:// address");

    let provider = Provider::start().await;
    provider.behaviour().discovery = json!({"token_endpoint": "http://id.invalid/token"});
    let site = Site::with(provider, &[], &[]).await;
    site.server.call(Method::POST, "/sign-on/attempts", None, None).await.problem(503, "unavailable");
    site.assert_logged("its token_endpoint must be an https:// address");
}
