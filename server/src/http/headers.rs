//! What a request says of itself.

use axum::http::{HeaderMap, Uri};
use lianliankan_client::Language;

use super::paths;

/// Whether a person will see the answer as a page.
pub(super) fn wants_page(uri: &Uri, headers: &HeaderMap) -> bool {
    text(headers, "accept").contains("text/html") && !paths::is_for_programs(uri.path())
}

/// The language that the sender prefers, if it accepts any of the game's.
pub(super) fn language(headers: &HeaderMap) -> Option<&'static Language> {
    Language::accepted(text(headers, "accept-language"))
}

/// By the sender's word. A chain of proxies may send a list, which starts with the browser's scheme.
pub(super) fn is_https(headers: &HeaderMap) -> bool {
    text(headers, "x-forwarded-proto")
        .split(',')
        .next()
        .is_some_and(|scheme| scheme.trim().eq_ignore_ascii_case("https"))
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
