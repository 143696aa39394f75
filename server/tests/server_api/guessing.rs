//! Wrong link codes are limited, without locking out people who have a right one.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Database, Server};

const WRONG_LINK_CODE: &str = "CCCCC-CCCCC";
const WRONG_RECOVERY_CODE: &str = "CCCC-CCCC-CCCC-CCCC-CCCC-CCCC";
const FLAGS: &[&str] = &["--trusted-proxy=127.0.0.1", "--log=warn"];

async fn redeem_from(server: &Server, address: &str, code: &str) -> Answer {
    let request = server.request(Method::POST, "/api/v1/devices").header("x-forwarded-for", address);
    Answer::to(request.json(&json!({"code": code}))).await
}

/// Sets a count for this period and the next, since a period may end during the test.
async fn set_wrong_codes(server: &Server, guesser: &str, count: i64) {
    let until = (chrono::Utc::now().timestamp_millis() / 600_000 + 1) * 600_000;
    let rows = [until, until + 600_000].map(|until| format!("('{guesser}', {until}, {count})")).join(", ");
    let set = format!("DELETE FROM guesses WHERE guesser = '{guesser}'; INSERT INTO guesses VALUES {rows}");
    server.database.execute(&set).await;
}

#[tokio::test]
async fn a_schools_typing_mistakes_lock_nobody_out() {
    let server = Server::with_flags(FLAGS).await;
    let ada = server.guest("Ada").await;
    for _ in 0..45 {
        redeem_from(&server, "192.0.2.1", WRONG_LINK_CODE).await.problem(404, "not_found");
    }
    for kind in ["link-codes", "recovery-code"] {
        redeem_from(&server, "192.0.2.1", &server.code(&ada, kind).await).await.expect(201);
    }
}

#[tokio::test]
async fn only_a_well_formed_wrong_link_code_is_a_guess() {
    let server = Server::with_flags(FLAGS).await;
    let ada = server.guest("Ada").await;
    for (code, status) in [("OOOOO-OOOOO", 400), ("CCCCC", 400), (WRONG_RECOVERY_CODE, 404)] {
        redeem_from(&server, "192.0.2.1", code).await.expect(status);
    }
    redeem_from(&server, "192.0.2.1", &server.code(&ada, "link-codes").await).await.expect(201);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM guesses").await, 0);
}

#[tokio::test]
async fn a_network_that_guesses_is_locked_out_alone_and_logged_and_its_recovery_codes_still_work() {
    let (server, log) = Server::with_log(Database::new().await, FLAGS).await;
    let ada = server.guest("Ada").await;
    set_wrong_codes(&server, "2001:db8:0:100::/56", 190).await;
    let addresses: Vec<_> = (0..60).map(|subnet| format!("2001:db8:0:1{subnet:02x}::1")).collect();
    let guesses = join_all(addresses.iter().map(|address| redeem_from(&server, address, WRONG_LINK_CODE))).await;
    let count = |status| guesses.iter().filter(|answer| answer.status == status).count();
    // Ten more, if a period has ended meanwhile.
    assert!((10..=20).contains(&count(404)) && count(404) + count(429) == 60, "{}", count(404));
    assert!(log().contains("200 wrong link codes came from 2001:db8:0:100::/56"), "{}", log());

    set_wrong_codes(&server, "2001:db8:0:100::/56", 200).await;
    let (link, recovery) = (server.code(&ada, "link-codes").await, server.code(&ada, "recovery-code").await);
    assert!(redeem_from(&server, &addresses[0], &link).await.headers.contains_key("retry-after"));
    redeem_from(&server, &addresses[0], &recovery).await.expect(201);
    redeem_from(&server, "2001:db8:0:200::1", &link).await.expect(201);
}

#[tokio::test]
async fn a_flood_from_many_networks_is_logged_and_stops_only_those_who_have_guessed() {
    let (server, log) = Server::with_log(Database::new().await, FLAGS).await;
    let ada = server.guest("Ada").await;
    set_wrong_codes(&server, "all", 2_999).await;
    redeem_from(&server, "192.0.2.1", WRONG_LINK_CODE).await.expect(404);
    assert!(log().contains("3000 wrong link codes came within ten minutes"), "{}", log());

    set_wrong_codes(&server, "all", 3_000).await;
    set_wrong_codes(&server, "192.0.2.1/32", 5).await;
    redeem_from(&server, "192.0.2.1", WRONG_LINK_CODE).await.problem(429, "rate_limited");
    redeem_from(&server, "192.0.2.2", &server.code(&ada, "link-codes").await).await.expect(201);
}
