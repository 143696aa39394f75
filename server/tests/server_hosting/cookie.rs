//! The device cookie behind a proxy.

use reqwest::Method;

use crate::support::{Answer, Server};

#[tokio::test]
async fn the_cookie_is_secure_if_the_public_url_or_the_proxy_says_https() {
    for (public_url, reported, is_secure) in [
        ("https://game.example", None, true),
        ("https://game.example", Some("http"), true),
        ("http://game.example", Some("HTTPS, http"), true),
        ("http://game.example", None, false),
    ] {
        let server = Server::with_flags(&["--public-url", public_url]).await;
        let mut request = server.request(Method::POST, "/api/v1/players/me/presence");
        if let Some(scheme) = reported {
            request = request.header("x-forwarded-proto", scheme);
        }
        let answer = Answer::to(request.bearer_auth(server.guest("Ada").await.token)).await;
        let cookie = answer.headers["set-cookie"].to_str().unwrap();
        assert_eq!(cookie.contains("; Secure"), is_secure, "{public_url} {reported:?}");
    }
}
