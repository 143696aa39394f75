//! Which accounts a site for members lets in, and what admins see of them.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Site, guest_in, refusal};
use crate::server_admin::{assert_fails_with, run};
use crate::support::{Database, Provider, Userinfo};

fn account(number: usize, mut claims: Value) -> Value {
    claims["sub"] = json!(format!("account {number}"));
    claims
}

#[tokio::test]
async fn a_rule_closes_the_site_unless_the_operator_says_that_it_is_open() {
    for (flags, status) in [(&[][..], 403), (&["--members-only=false"], 201)] {
        let site = Site::with(Provider::start().await, &[("LIANLIANKAN_OIDC_ADMIT", "hd=a.example")], flags).await;
        site.server.call(reqwest::Method::POST, "/players", None, None).await.expect(status);
    }
}

#[tokio::test]
async fn by_default_no_account_gets_in_by_itself_but_a_member_can_link_one() {
    let site = Site::for_members("").await;
    assert_eq!(refusal(site.sign_on(json!({"sub": "stranger"})).await), json!({"kind": "not_admitted"}));
    assert_eq!([site.count("players").await, site.count("accounts").await], [0, 0]);
    site.assert_logged(r#"refused the new account "stranger": it has no invitation, and the site has no --oidc-admit"#);
    site.until_logged("there is no --oidc-admit").await;

    let member = site.server.admin().await;
    assert_eq!(guest_in(site.link(&member, "own").await).id, member.id);
    assert_eq!(site.player("own").await.id, member.id);
    // A second account at the member's computer would be a new player.
    assert_eq!(refusal(site.link(&member, "stranger").await)["kind"], "not_admitted");
}

#[tokio::test]
async fn an_invitation_admits_as_many_new_accounts_as_it_has_uses() {
    let site = Site::for_members("hd=school.example").await;
    let link = site.server.subcommand(&["invite", "--uses=2"]).await;
    let first = guest_in(site.sign_on_invited("first", &link).await);
    assert_eq!(guest_in(site.sign_on_invited("first", &link).await).id, first.id);
    let rush = join_all(["a", "b", "c", "d"].map(|subject| site.sign_on_invited(subject, &link))).await;
    let refused: Vec<_> = rush.into_iter().filter(|answer| answer.status != 200).map(refusal).collect();
    assert_eq!(refused, vec![json!({"kind": "dead_invitation"}); 3]);
    assert_eq!(site.count("players").await, 2);

    // These two need no invitation, so a dead one does not stop them.
    assert_eq!(guest_in(site.sign_on_invited("first", &link).await).id, first.id);
    site.provider.behaviour().userinfo = Userinfo::Json(json!({"hd": "school.example"}));
    site.sign_on_invited("pupil", &link).await.ok();
}

#[tokio::test]
async fn a_claim_of_any_shape_admits_from_the_id_token_or_from_userinfo() {
    let rules = "hd = school.example; groups=CN=Chess Club,OU=Groups,DC=school; staff=True; year=7;
        realm_access.roles=pupil; https://example.org/claims.roles=coach; email=ada@home.example";
    let site = Site::for_members(rules).await;
    let cases = [
        (json!({"hd": "School.example"}), 200),
        (json!({"hd": "school.example.org"}), 403),
        (json!({"groups": ["other", "CN=Chess Club,OU=Groups,DC=school"]}), 200),
        (json!({"groups": ["CN=Chess Club"], "OU": "Groups", "DC": "school"}), 403),
        (json!({"staff": true}), 200),
        (json!({"staff": false}), 403),
        (json!({"year": 7}), 200),
        (json!({"year": [70, {"year": 7}]}), 403),
        (json!({"realm_access": {"roles": ["pupil"]}}), 200),
        (json!({"roles": ["pupil"], "realm_access": []}), 403),
        (json!({"https://example.org/claims": {"roles": "coach"}}), 200),
        (json!({"https://example.org/claims.roles": ["coach"]}), 200),
        (json!({"email": "Ada@home.example", "email_verified": true}), 200),
        (json!({"email": ["ada@home.example"]}), 200),
        (json!({"email": "ada@home.example", "email_verified": false}), 403),
        (json!({"email": "ada@home.example", "email_verified": "false"}), 403),
    ];
    for (number, (claims, status)) in cases.iter().enumerate() {
        site.provider.behaviour().userinfo = Userinfo::OnlySubject;
        assert_eq!(site.sign_on(account(number, claims.clone())).await.status, *status, "{claims} in the ID token");
        site.provider.behaviour().userinfo = Userinfo::Json(claims.clone());
        assert_eq!(site.sign_on(account(100 + number, json!({}))).await.status, *status, "{claims} in userinfo");
    }
    site.assert_logged(r#"--oidc-admit hd="school.example", since the provider sent "school.example.org""#);

    site.provider.behaviour().userinfo = Userinfo::Json(json!({"email_verified": false}));
    refusal(site.sign_on(json!({"sub": "claimant", "name": "Ada", "email": "ada@home.example"})).await);
}

#[tokio::test]
async fn rules_are_read_as_people_type_them() {
    let claims = [json!({"hd": "a.example"}), json!({"groups": "cn=x,ou=y"}), json!({"groups": "Chess, anyone"})];
    for (typed, statuses) in [
        (" AnyOne ", [200, 200, 200]),
        ("hd=a.example, groups=cn=x,ou=y,", [200, 200, 403]),
        ("groups=cn=x,ou=y,hd=a.example", [200, 200, 403]),
        ("groups=Chess, anyone", [403, 403, 200]),
        ("'hd = a.example'；groups=\"Chess, anyone\";", [200, 403, 200]),
    ] {
        let site = Site::for_members(typed).await;
        let answers = join_all(claims.iter().enumerate().map(|(n, claims)| site.sign_on(account(n, claims.clone()))));
        assert_eq!(answers.await.iter().map(|answer| answer.status).collect::<Vec<_>>(), statuses, "{typed}");
    }

    let flags = ["--members-only", "--oidc-admit", "groups=a;b,hd=c", "--oidc-admit=hd=a.example"];
    let site = Site::with(Provider::start().await, &[("LIANLIANKAN_OIDC_ADMIT", "anyone")], &flags).await;
    site.sign_on(json!({"sub": "1", "groups": "a;b,hd=c"})).await.ok();
    site.sign_on(json!({"sub": "2", "hd": "a.example"})).await.ok();
    refusal(site.sign_on(json!({"sub": "3", "groups": "a", "hd": "c"})).await);
    for wrong in ["school.example", "hd=", "=club"] {
        assert_fails_with(run(&Database::sqlite(), &["--oidc-admit", wrong], "").await, "give CLAIM=VALUE");
    }
}

#[tokio::test]
async fn it_asks_for_the_scopes_that_the_rules_need_and_that_the_provider_has() {
    for (rules, more, supported, asked) in [
        ("hd=school.example;groups=club", "", json!(["openid", "email", "profile"]), "openid profile email"),
        ("groups=club;groups=staff", "", json!(["openid", "email", "groups"]), "openid profile groups"),
        ("realm_access.roles=pupil;class=4B", "", json!(["roles", "class"]), "openid profile roles class"),
        ("groups=club;class=4B", "", Value::Null, "openid profile groups"),
        ("anyone", "school, email openid", json!(["openid"]), "openid profile school email"),
    ] {
        let provider = Provider::start().await;
        provider.behaviour().discovery = json!({"scopes_supported": supported});
        let variables = [("LIANLIANKAN_OIDC_ADMIT", rules), ("LIANLIANKAN_OIDC_SCOPE", more)];
        let site = Site::with(provider, &variables, &["--members-only"]).await;
        assert_eq!(site.provider.begin(&site.server).await.1["scope"], asked);
    }
}

#[tokio::test]
async fn an_account_is_neither_admitted_nor_refused_while_the_claim_cannot_be_read() {
    let site = Site::for_members("groups=club").await;
    let member = guest_in(site.sign_on(json!({"sub": "member", "groups": ["club"]})).await);
    let of_another = Userinfo::Json(json!({"sub": "member", "groups": ["club"]}));
    for userinfo in [Userinfo::Fails, Userinfo::Hangs, of_another] {
        site.provider.behaviour().userinfo = userinfo;
        let detail = site.sign_on(json!({"sub": "new"})).await.problem(503, "unavailable");
        assert!(detail.contains("provider failed"), "{detail}");
    }
    site.provider.behaviour().userinfo = Userinfo::Fails;
    assert_eq!(site.player("member").await.id, member.id);
    refusal(site.sign_on(json!({"sub": "new", "groups": ["other"]})).await);
    assert_eq!(site.count("players").await, 1);
}

#[tokio::test]
async fn admins_alone_see_a_players_account_and_find_the_player_by_it() {
    let site = Site::for_members("anyone").await;
    let (server, subject) = (&site.server, "7f1c2a9e-0b3d-4c58-9a61-5e2f8d4b7c10");
    let claims = json!({"sub": subject, "name": "王芳", "email": "S1234@school.example"});
    let (admin, pupil) = (server.admin().await, guest_in(site.sign_on(claims.clone()).await));
    server.act(&admin, json!({"type": "rename_player", "id": pupil.id, "name": "Fox"})).await.ok();
    let find = async |sought: &str| {
        server.get_as(&admin, &format!("/console/players?q={sought}")).await.ok()["players"].take()
    };
    let label = "王芳 (S1234@school.example)";
    for sought in ["s1234@", "王芳", subject, "fox", &pupil.id] {
        let found = find(sought).await;
        let accounts = json!([{"issuer": site.provider.issuer, "subject": subject, "label": label}]);
        assert_eq!(
            json!([found[0]["id"], found[0]["accounts"], found[1]]),
            json!([pupil.id, accounts, null]),
            "{sought}"
        );
    }
    assert_eq!(server.subcommand(&["players", "s1234"]).await, format!("{}\tplayer\tFox\t{label}", pupil.id));
    assert!(!server.get_as(&pupil, &format!("/players/{}", pupil.id)).await.ok().to_string().contains("S1234"));

    // A sign-on that learns less does not replace it.
    site.provider.behaviour().userinfo = Userinfo::Fails;
    site.sign_on(json!({"sub": subject})).await.ok();
    assert_eq!(find("fox").await[0]["accounts"][0]["label"], label);

    // As an earlier release stored it.
    server.database.execute("UPDATE accounts SET label = NULL").await;
    assert_eq!(server.subcommand(&["players", "fox"]).await, format!("{}\tplayer\tFox\t{subject}", pupil.id));
    site.sign_on(claims).await.ok();
    assert_eq!(find("fox").await[0]["accounts"][0]["label"], label);
}
