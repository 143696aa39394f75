//! The cookie from which a browser gets its token back, since Safari deletes a script's storage after a week away
//! and keeps what a server has set.
//!
//! It is the token, encrypted. So it is no bearer token itself, nothing more is stored, and it dies with its device.

use axum::http::HeaderMap;
use axum_extra::extract::PrivateCookieJar;
use axum_extra::extract::cookie::{Cookie, Key, SameSite};
use cookie::CookieJar;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use sha2::{Digest, Sha512};

use super::app::App;
use super::{headers, paths};
use crate::base::random_secret;
use crate::store;

const NAME: &str = "lianliankan_device";
const SEALED: &str = "sealed";

/// Only for a request that bears the token, which another site cannot make a browser send.
pub(super) async fn keep(app: &App, request: &HeaderMap, token: &str) -> store::Result<PrivateCookieJar> {
    let cookie = Cookie::build((NAME, token.to_owned())).path(paths::restore_route()).permanent();
    let cookie = cookie.http_only(true).same_site(SameSite::Lax).secure(uses_https(app, request));
    Ok(PrivateCookieJar::new(key(app).await?).add(cookie))
}

pub(super) async fn token_in(app: &App, request: &HeaderMap) -> store::Result<Option<String>> {
    let jar = PrivateCookieJar::from_headers(request, key(app).await?);
    Ok(jar.get(NAME).map(|cookie| cookie.value().to_owned()))
}

/// Encrypts a value with the cookies' key. It is sealed under another name, so it cannot pass for a device's cookie.
pub(super) async fn seal(app: &App, value: &impl Serialize) -> store::Result<String> {
    let mut jar = CookieJar::new();
    jar.private_mut(&key(app).await?).add((SEALED, json!(value).to_string()));
    Ok(jar.iter().map(Cookie::value).collect())
}

pub(super) async fn unseal<T: DeserializeOwned>(app: &App, sealed: String) -> store::Result<Option<T>> {
    let opened = CookieJar::new().private(&key(app).await?).decrypt(Cookie::new(SEALED, sealed));
    Ok(opened.and_then(|cookie| serde_json::from_str(cookie.value()).ok()))
}

/// An `https` public URL is enough, because not every proxy reports the scheme.
fn uses_https(app: &App, request: &HeaderMap) -> bool {
    let public_origin = app.site.settings.public_origin.as_deref();
    public_origin.is_some_and(|origin| origin.starts_with("https:")) || headers::is_https(request)
}

async fn key(app: &App) -> store::Result<Key> {
    let load = async || Ok(Key::from(&Sha512::digest(app.store.secret("cookies", random_secret()).await?)));
    app.cookie_key.get_or_try_init(load).await.cloned()
}
