//! The keys that a provider signs with.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Context, ensure};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use openidconnect::JsonWebKey;
use openidconnect::core::CoreJsonWebKey;
use serde::Deserialize;
use tokio::sync::Mutex;
use tokio::time::Instant;
use url::Url;

use super::fetch;
use super::id_token::Signed;

/// How long a key that the provider has withdrawn is still trusted.
const LIFETIME: Duration = Duration::from_secs(60);
/// For fetches within that time, which a token that no known key has signed sets off.
const EARLY_FETCHES: Quota =
    Quota::per_minute(NonZeroU32::new(6).expect("not zero")).allow_burst(NonZeroU32::new(2).expect("not zero"));

pub(super) struct Keys {
    http: reqwest::Client,
    client_secret: Option<CoreJsonWebKey>,
    published: Mutex<Option<(Vec<CoreJsonWebKey>, Instant)>>,
    early_fetches: DefaultDirectRateLimiter,
}

impl Keys {
    pub(super) fn new(http: reqwest::Client, client_secret: Option<&str>) -> Self {
        let client_secret = client_secret.map(|secret| CoreJsonWebKey::new_symmetric(secret.into()));
        Self { http, client_secret, published: Mutex::default(), early_fetches: RateLimiter::direct(EARLY_FETCHES) }
    }

    /// Fails if no token of this provider could be verified.
    pub(super) async fn check(&self, jwks_uri: &Url) -> anyhow::Result<()> {
        ensure!(
            !self.fetch(jwks_uri).await?.is_empty() || self.client_secret.is_some(),
            "it publishes no signing keys; give this client a signing key at the provider, or set --oidc-client-secret"
        );
        Ok(())
    }

    pub(super) async fn verify(&self, token: &Signed, jwks_uri: &Url) -> anyhow::Result<()> {
        if token.is_signed_with_secret() {
            let secret = self.client_secret.as_ref();
            let secret =
                secret.context("it is signed with the client's secret, and there is no --oidc-client-secret")?;
            ensure!(token.is_signed_by(secret), "it is not signed with the --oidc-client-secret");
            return Ok(());
        }
        // Held during a fetch, so that a whole class which meets a new key together causes one.
        let mut published = self.published.lock().await;
        if let Some((keys, _)) = published.as_ref().filter(|(_, at)| at.elapsed() < LIFETIME) {
            let outcome = verify_with(keys, token);
            if outcome.is_ok() || self.early_fetches.check().is_err() {
                return outcome;
            }
        }
        let keys = self.fetch(jwks_uri).await?;
        verify_with(&published.insert((keys, Instant::now())).0, token)
    }

    /// Keys of unknown kinds are skipped. A provider that signs with the client's secret may publish `{}`.
    async fn fetch(&self, jwks_uri: &Url) -> anyhow::Result<Vec<CoreJsonWebKey>> {
        let set = fetch::body(self.http.get(jwks_uri.clone())).await.and_then(|body| fetch::object(&body));
        let set = set.with_context(|| format!("its signing keys cannot be read from {jwks_uri}"))?;
        let keys = set.get("keys").and_then(|keys| keys.as_array()).into_iter().flatten();
        Ok(keys.filter_map(|key| CoreJsonWebKey::deserialize(key).ok()).collect())
    }
}

fn verify_with(keys: &[CoreJsonWebKey], token: &Signed) -> anyhow::Result<()> {
    ensure!(!keys.is_empty(), "the provider publishes no signing keys; give this client a signing key there");
    ensure!(keys.iter().any(|key| token.may_use(key) && token.is_signed_by(key)), "no published key has signed it");
    Ok(())
}
