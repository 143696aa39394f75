//! A site with a place of its own.

use reqwest::Method;
use serde_json::json;

use super::{assert_fails_with, run};
use crate::support::{Answer, Database, Server};

async fn get(server: &Server, path: &str) -> Answer {
    Answer::to(server.request(Method::GET, path)).await
}

#[tokio::test]
async fn everything_lies_under_the_base_path_however_that_is_written() {
    for flag in ["--base-path=game", "--base-path=/game", "--base-path=/game/", "--public-url=https://a.test/game/"] {
        let mut server = Server::with_flags(&[flag]).await;
        for outside in ["/", "/levels", "/api/v1/levels", "/api/docs/", "/gamelevels", "/Game/"] {
            assert!(get(&server, outside).await.problem(404, "not_found").contains("under /game/"), "{outside}");
        }
        assert!(server.is_ready().await);

        server.origin += "/game";
        assert!(server.is_ready().await);
        assert_eq!(server.site("?from=chat").await["base_path"], "/game");
        assert_eq!(server.get("/openapi.json").await.ok()["servers"], json!([{"url": "/game"}]));
        let ada = server.guest("Ada").await;
        let (code, _playing) = server.play([&ada], json!({"mode": "timed"})).await;
        assert_eq!(server.get(&format!("/rooms/{code}")).await.ok()["url"], format!("/game/r/{code}"));
        assert!(server.get("/nowhere").await.problem(404, "not_found").ends_with(" /game/api/docs"));
    }
}

#[tokio::test]
async fn a_base_path_may_look_like_one_of_the_sites_own_routes() {
    let mut server = Server::with_flags(&["--base-path=/api/v1"]).await;
    server.origin += "/api/v1";
    assert!(server.get("/levels").await.ok()["levels"].is_array());
    assert_eq!(server.site("/levels").await["base_path"], "/api/v1");
}

#[tokio::test]
async fn a_link_previews_at_the_public_address() {
    let server = Server::with_flags(&["--public-url=HTTPS://Example.test:443", "--base-path=game"]).await;
    let page = get(&server, "/game/r/K7M2XQ").await.ok();
    assert!(page.as_str().unwrap().contains(r#""og:image" content="https://example.test/game/assets/"#), "{page}");
}

#[tokio::test]
async fn a_site_that_cannot_be_as_asked_says_why() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let logo = |name: &str| format!("--logo={}", folder.path().join(name).display());
    std::fs::write(folder.path().join("huge.PNG"), vec![0; 300_000]).unwrap();
    for (flags, cause) in [
        (&[&logo("huge.PNG")[..]][..], "over 256 KiB"),
        (&[&logo("missing.svg")], "as the --logo"),
        (&[&logo("crest.docx")], "must end in .png"),
        (&["--public-url=https://a.test/play", "--base-path=game"], "make them agree"),
        (&["--seat-hold-ms=30s"], "--seat-hold-ms cannot take \"30s\""),
    ] {
        assert_fails_with(run(&database, flags, "").await, cause);
    }
}
