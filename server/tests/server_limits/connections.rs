use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::support::{Answer, Database, Server, Socket, eventually, in_time};

async fn connect(server: &Server) -> TcpStream {
    TcpStream::connect(server.origin.strip_prefix("http://").unwrap()).await.unwrap()
}

/// A websocket that stays open until it joins, or the status that refused it.
async fn socket_for(server: &Server, forwarded_for: &str) -> Result<Socket, u16> {
    let url = format!("{}/api/v1/quick-match/duel/socket", server.origin.replacen("http", "ws", 1));
    let mut request = url.into_client_request().unwrap();
    request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
    match tokio_tungstenite::connect_async(request).await {
        Ok((socket, _)) => Ok(Socket(socket)),
        Err(Error::Http(response)) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn a_full_server_says_so_until_a_connection_ends() {
    let server = Server::with_flags(&["--max-connections=2", "--no-rate-limit"]).await;
    let (socket, _silent) = (socket_for(&server, "").await.unwrap(), connect(&server).await);
    assert!(server.get("/rooms").await.problem(503, "unavailable").contains("full"));
    drop(socket);
    eventually("a free place", async || server.get("/rooms").await.status == 200).await;
}

#[tokio::test]
async fn an_address_has_only_so_many_connections_whoever_it_claims_to_speak_for() {
    let server = Server::with_flags(&["--max-connections-per-address=2"]).await;
    let (_socket, silent) = (socket_for(&server, "192.0.2.1").await.unwrap(), connect(&server).await);
    assert_eq!(socket_for(&server, "192.0.2.2").await.err(), Some(429));
    assert!(server.get("/rooms").await.problem(429, "rate_limited").contains("connections from this address"));
    drop(silent);
    eventually("a free place", async || socket_for(&server, "").await.is_ok()).await;
}

#[tokio::test]
async fn behind_a_trusted_proxy_each_client_has_sockets_of_their_own() {
    let server = Server::with_flags(&["--max-connections-per-address=1", "--trusted-proxy=::1,127.0.0.0/8"]).await;
    let first = socket_for(&server, "192.0.2.1").await.unwrap();
    let _second = socket_for(&server, "2001:db8::1").await.unwrap();
    assert_eq!(socket_for(&server, "192.0.2.99, 192.0.2.1").await.err(), Some(429));
    assert_eq!(socket_for(&server, "2001:db8::2").await.err(), Some(429));
    drop(first);
    eventually("a free place", async || socket_for(&server, "192.0.2.1").await.is_ok()).await;
}

#[tokio::test]
async fn no_rate_limit_lifts_the_count_of_connections_from_one_address() {
    let server = Server::with_flags(&["--max-connections-per-address=1", "--no-rate-limit"]).await;
    let _first = socket_for(&server, "").await.unwrap();
    socket_for(&server, "").await.unwrap();
}

#[tokio::test]
async fn a_connection_that_is_silent_slow_or_idle_is_closed_but_a_websocket_stays() {
    let server = Server::with_flags(&["--header-timeout-ms=1000"]).await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
    let mut streams = Vec::new();
    for sent in ["", "GET /healthz HTTP/1.1\r\nHost:", "GET /healthz HTTP/1.1\r\nHost: game\r\n\r\n"] {
        let mut stream = connect(&server).await;
        stream.write_all(sent.as_bytes()).await.unwrap();
        streams.push(stream);
    }
    for mut stream in streams {
        in_time("the server to close", stream.read_to_end(&mut Vec::new())).await.unwrap();
    }
    client.link().await;
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn an_old_connection_ends_with_a_response_that_says_so_and_loses_no_request() {
    let folder = tempfile::tempdir().unwrap();
    let (clock, next) = (folder.path().join("clock"), folder.path().join("next"));
    std::fs::write(&clock, "+0").unwrap();
    let variables = [
        ("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1"),
        ("FAKETIME_TIMESTAMP_FILE", clock.to_str().unwrap()),
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "0"),
    ];
    let (server, _log) =
        Server::with_environment(Database::sqlite(), &variables, &["--header-timeout-ms=600000"]).await;
    let request = b"HEAD /healthz HTTP/1.1\r\nhost: game\r\n\r\n";
    let (mut stream, mut young, mut old) = (connect(&server).await, String::new(), String::new());
    stream.write_all(request).await.unwrap();
    while !young.ends_with("\r\n\r\n") {
        young.push(stream.read_u8().await.unwrap().into());
    }
    assert!(!young.contains("connection: close"), "{young}");

    std::fs::write(&next, "+130").unwrap();
    std::fs::rename(next, &clock).unwrap();
    // Wakes the server, so that whatever has fallen due is done.
    server.guest("Ada").await;
    stream.write_all(request).await.unwrap();
    in_time("the server to close", stream.read_to_string(&mut old)).await.unwrap();
    assert!(old.starts_with("HTTP/1.1 200") && old.contains("connection: close"), "{old}");
}

#[tokio::test]
async fn oversized_headers_and_bodies_are_refused() {
    let server = Server::start().await;
    let padded = |bytes| server.request(Method::GET, "/healthz").header("cookie", "x".repeat(bytes));
    assert_eq!(Answer::to(padded(16_000)).await.status, 200);
    // The rest of the request may reset the connection before the answer is read.
    assert!(padded(100_000).send().await.ok().is_none_or(|response| response.status() == 431));
    let posted = |bytes| server.request(Method::POST, "/api/v1/players").body(" ".repeat(bytes));
    Answer::to(posted(16 * 1024)).await.expect(201);
    Answer::to(posted(16 * 1024 + 1)).await.problem(413, "too_large");
}
