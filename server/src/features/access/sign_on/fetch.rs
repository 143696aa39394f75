//! Reading a provider's answers.

use anyhow::{Context, ensure};
use reqwest::{RequestBuilder, StatusCode, header};
use url::{Host, Url};

use super::claims::Object;

const MAX_BYTES: usize = 1 << 20;
const MAX_EXCERPT: usize = 300;

/// Whether nobody on the network can read or change what is sent there.
pub(super) fn is_private_channel(url: &Url) -> bool {
    let is_this_machine = match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    url.scheme() == "https" || url.scheme() == "http" && is_this_machine
}

pub(super) async fn answer(request: RequestBuilder) -> anyhow::Result<(StatusCode, Vec<u8>)> {
    let (mut response, mut body) = (request.header(header::ACCEPT, "application/json").send().await?, Vec::new());
    while let Some(chunk) = response.chunk().await? {
        ensure!(body.len() + chunk.len() <= MAX_BYTES, "the answer is longer than {MAX_BYTES} bytes");
        body.extend_from_slice(&chunk);
    }
    Ok((response.status(), body))
}

/// The body of a successful answer.
pub(super) async fn body(request: RequestBuilder) -> anyhow::Result<Vec<u8>> {
    let (status, body) = answer(request).await?;
    ensure!(status.is_success(), "the answer was {status}");
    Ok(body)
}

/// The error leaves the text out, since that may hold a token.
pub(super) fn object(json: &[u8]) -> anyhow::Result<Object> {
    serde_json::from_slice(json).ok().context("the answer is not a JSON object")
}

/// The start of a provider's text, quoted so that it stays on one line of the log.
pub(super) fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(MAX_EXCERPT).collect::<String>())
}
