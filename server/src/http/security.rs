//! The headers that tell a browser what a response may do.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use regex::Regex;

/// `data:` images are QR codes and the API viewer's icons, and `blob:` ones are photos that are being cropped.
/// `connect-src` comes last, for [`page_policy`] to add to.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'";

/// One host and port as a policy can name them, with no wildcard or separator. It has no form for an IPv6 address.
static HOST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?$").expect("valid"));

/// Adds those that a response has not set for itself.
pub(super) fn add_headers(response: &mut HeaderMap) {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        // A room's address is its invitation.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (HeaderName::from_static("permissions-policy"), "camera=(), microphone=(), geolocation=()"),
    ] {
        response.entry(name).or_insert(HeaderValue::from_static(value));
    }
}

/// The policy, with the page's own websockets named: older WebKit does not count them as `'self'`.
///
/// A proxy that rewrites `Host` gives the browser's in `X-Forwarded-Host`. Both are the sender's own words, so this is
/// only for a response that no shared cache keeps.
pub(super) fn page_policy(request: &HeaderMap) -> String {
    let first_in = |name| request.get(name)?.to_str().ok()?.split(',').next().map(str::trim);
    let hosts: BTreeSet<&str> = ["host", "x-forwarded-host"].into_iter().filter_map(first_in).collect();
    let sockets = hosts.into_iter().filter(|host| HOST.is_match(host)).map(|host| format!(" ws://{host} wss://{host}"));
    POLICY.to_owned() + &sockets.collect::<String>()
}
