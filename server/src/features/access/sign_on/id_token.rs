//! The checks of OpenID Connect Core 3.1.3.7.
//!
//! The library's own type refuses a whole token for one claim of an unusual shape, so it only verifies the signature.

use anyhow::{Context, bail, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::Utc;
use openidconnect::core::{CoreJsonWebKey, CoreJwsSigningAlgorithm};
use openidconnect::{JsonWebKey, JwsSigningAlgorithm};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::claims::{Object, as_text, values};
use super::fetch::{self, excerpt};

const MAX_SUBJECT_BYTES: usize = 255;

/// A JSON Web Token whose signature has yet to be verified.
pub(super) struct Signed {
    header: Header,
    signed_part: String,
    signature: Vec<u8>,
    pub(super) claims: Object,
}

#[derive(Deserialize)]
struct Header {
    alg: CoreJwsSigningAlgorithm,
    kid: Option<String>,
    crit: Option<IgnoredAny>,
}

impl Signed {
    pub(super) fn parse(token: &str) -> anyhow::Result<Self> {
        let [header, claims, signature] = token.trim().split('.').collect::<Vec<_>>()[..] else {
            bail!("it is not a signed JWT; turn token encryption off at the provider");
        };
        let decode = |part: &str| BASE64_URL_SAFE_NO_PAD.decode(part).context("it is not in base64url");
        let signed_part = format!("{header}.{claims}");
        let header: Header = serde_json::from_slice(&decode(header)?).context("its header cannot be read")?;
        ensure!(header.alg != CoreJwsSigningAlgorithm::None, "it is not signed");
        ensure!(header.crit.is_none(), "its header requires an extension");
        Ok(Self { header, signed_part, signature: decode(signature)?, claims: fetch::object(&decode(claims)?)? })
    }

    pub(super) fn is_signed_with_secret(&self) -> bool {
        self.header.alg.uses_shared_secret()
    }

    /// Whether the token names this key, or names none.
    pub(super) fn may_use(&self, key: &CoreJsonWebKey) -> bool {
        self.header.kid.as_ref().is_none_or(|named| key.key_id().is_some_and(|id| **id == *named))
    }

    /// The library also checks that the key is meant for signatures of this algorithm.
    pub(super) fn is_signed_by(&self, key: &CoreJsonWebKey) -> bool {
        key.verify_signature(&self.header.alg, self.signed_part.as_bytes(), &self.signature).is_ok()
    }
}

/// Checks that an ID token was made for this attempt at this site. Returns its subject.
pub(super) fn check(claims: &Object, issuer: &str, client_id: &str, nonce: &str) -> anyhow::Result<String> {
    let text = |name: &str| claims.get(name).and_then(as_text).unwrap_or_default();
    ensure!(text("iss") == issuer, "its issuer is {}", excerpt(&text("iss")));
    // Some providers name a project among the audience too. The token came straight from them, with our nonce.
    ensure!(values(claims, "aud").iter().any(|audience| audience == client_id), "its audience lacks this client");
    let other_party = values(claims, "azp").into_iter().find(|party| party != client_id);
    if let Some(party) = other_party {
        bail!("its `azp` names another client, {}", excerpt(&party));
    }
    let is_current = text("exp").parse().is_ok_and(|expiry: f64| expiry > Utc::now().timestamp() as f64);
    ensure!(is_current, "it has expired; check the clocks of this server and the provider");
    ensure!(text("nonce") == nonce, "its nonce is not that of this sign-on");
    let subject = text("sub");
    let is_usable = (1..=MAX_SUBJECT_BYTES).contains(&subject.len()) && !subject.contains(char::is_control);
    ensure!(is_usable, "its `sub` must have 1 to {MAX_SUBJECT_BYTES} characters");
    Ok(subject)
}
