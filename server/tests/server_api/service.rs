use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Server};

#[tokio::test]
async fn the_healthcheck_passes_only_while_the_server_is_up() {
    let mut server = Server::start().await;
    for path in ["/healthz", "/readyz"] {
        Answer::to(server.request(Method::GET, path)).await.ok();
    }
    let mut healthcheck = Server::command(&server.database);
    healthcheck.args(["healthcheck", "--listen", server.origin.strip_prefix("http://").unwrap()]);
    assert!(healthcheck.output().await.unwrap().status.success());
    assert!(server.stop("TERM").await.success());
    assert!(!healthcheck.output().await.unwrap().status.success());
}

#[tokio::test]
async fn every_error_is_a_problem_that_names_its_cause() {
    let server = Server::start().await;
    let post = async |body: String| Answer::to(server.request(Method::POST, "/api/v1/players").body(body)).await;
    assert!(post("{\"name\": ".into()).await.problem(400, "bad_request").contains("EOF"));
    assert!(post("{\"nmae\": \"x\"}".into()).await.problem(400, "bad_request").contains("nmae"));
    assert!(post("{\"name\": 7}".into()).await.problem(400, "bad_request").contains("name"));
    assert!(post("[\"x\"]".into()).await.problem(400, "bad_request").contains("object"));
    post(" ".repeat(20_000)).await.problem(413, "too_large");
    assert_eq!(server.database.number("SELECT COUNT(*) FROM players").await, 0);

    for path in
        ["/nothing", "/games/1", "/games/%00", "/players/x", "/rooms/%00", "/leaderboards/huge", "/ladders/coop"]
    {
        server.get(path).await.problem(404, "not_found");
    }
    server.get("/rooms/%ff").await.problem(400, "bad_request");
    server.get("/rooms/CCCCCC/socket").await.problem(400, "bad_request");
    let score = Some(json!({"time_ms": 1}));
    server.call(Method::POST, "/leaderboards/timed-small", None, score).await.problem(405, "method_not_allowed");
}

#[tokio::test]
async fn other_sites_may_read_but_not_write() {
    let server = Server::start().await;
    let from_elsewhere = |method, path| server.request(method, path).header("origin", "https://blog.example");
    let read = Answer::to(from_elsewhere(Method::GET, "/api/v1/leaderboards/daily")).await;
    assert_eq!(read.headers["access-control-allow-origin"], "*");
    let preflight =
        from_elsewhere(Method::OPTIONS, "/api/v1/players/me").header("access-control-request-method", "DELETE");
    assert_eq!(Answer::to(preflight).await.headers["access-control-allow-methods"], "GET");
}

#[tokio::test]
async fn the_openapi_document_is_whole_and_has_a_viewer() {
    let server = Server::start().await;
    let document = server.get("/openapi.json").await.ok();
    for path in ["players", "players/me", "players/{id}", "rooms", "rooms/{code}", "leaderboards/{board}", "games/{id}"]
    {
        assert!(document["paths"][format!("/api/v1/{path}")].is_object(), "{path}");
    }
    assert_eq!(document["components"]["schemas"]["SettingsRequest"]["properties"]["seats"]["maximum"], 6);
    let viewer = Answer::to(server.request(Method::GET, "/api/docs")).await.ok();
    assert!(viewer.as_str().unwrap().contains("swagger-ui"));
}

#[tokio::test]
async fn pages_are_revalidated_and_their_assets_cached_for_ever() {
    let server = Server::start().await;
    let page = Answer::to(server.request(Method::GET, "/r/CCCCCC")).await;
    assert!(page.headers["cache-control"].to_str().unwrap().contains("no-cache"));
    assert!(page.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
    let script = page.body.as_str().unwrap().split('"').find(|text| text.ends_with("/main.js")).unwrap();
    let script = Answer::to(server.request(Method::GET, script).header("accept-encoding", "gzip")).await;
    assert_eq!(script.headers["content-encoding"], "gzip");
    assert!(script.headers["cache-control"].to_str().unwrap().contains("immutable"));
    let lost = Answer::to(server.request(Method::GET, "/nowhere").header("accept", "text/html")).await;
    assert!(lost.expect(404).as_str().unwrap().contains("main.js"));
}

#[tokio::test]
async fn a_page_may_open_sockets_to_its_own_host_and_a_forged_host_adds_nothing() {
    let server = Server::start().await;
    let allowed = async |path, headers: &[(&str, &str)]| {
        let request = server.request(Method::GET, path);
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let answer = Answer::to(request).await;
        let policy = answer.headers["content-security-policy"].to_str().unwrap();
        policy.split_once("connect-src ").unwrap().1.to_owned()
    };
    let own = "'self' ws://game.example:8443 wss://game.example:8443";
    assert_eq!(allowed("/", &[("host", "game.example:8443")]).await, own);
    let rewritten = [("host", "game_1:8080"), ("x-forwarded-host", "game.example:8443, inner.example")];
    assert_eq!(allowed("/r/CCCCCC", &rewritten).await, own);
    for forged in ["a; script-src *", "a b", "*", "*.example", "a:*", "a/b", "u@a", "a'", "[::1]:80", ""] {
        assert_eq!(allowed("/", &[("host", forged), ("x-forwarded-host", forged)]).await, "'self'", "{forged}");
    }
    // A shared cache may keep these, and give them to someone else.
    assert_eq!(allowed("/assets/none.js", &[("host", "game.example")]).await, "'self'");
}
