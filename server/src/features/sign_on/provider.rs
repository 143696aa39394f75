//! The talk with an OpenID Connect provider: the code flow, with PKCE.
//!
//! An attempt is one secret that its browser keeps. The verifier, the state and the nonce all follow from it, so
//! nothing is stored, and any node can finish what another began.

use std::time::Duration;

use anyhow::Context;
use openidconnect::core::{
    CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreProviderMetadata, CoreUserInfoClaims,
};
use openidconnect::{
    AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet, EndpointSet,
    IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, RequestTokenError, Scope,
    TokenResponse,
};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::{SignOnError, SignOnFlags};
use crate::base::text;
use crate::base::{hash_secret, random_secret};

/// Within the time that a request has.
const TIMEOUT: Duration = Duration::from_secs(4);
/// So that a hall which signs on together asks for the provider's settings and keys once.
const DISCOVERY_LIFETIME: Duration = Duration::from_secs(60);

type Client =
    CoreClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointMaybeSet, EndpointMaybeSet>;

pub(crate) struct Provider {
    pub(crate) name: String,
    pub(crate) issuer: IssuerUrl,
    client_id: ClientId,
    client_secret: Option<ClientSecret>,
    redirect: RedirectUrl,
    http: oidc_http::Client,
    discovered: Mutex<Option<(Client, Instant)>>,
}

/// Someone whom the provider vouches for.
pub(crate) struct Account {
    pub(super) issuer: String,
    pub(super) subject: String,
    /// If it has one that a player can have.
    pub(crate) name: Option<String>,
}

impl Provider {
    /// `None` if the flags name none. `redirect` is the address of the page that people come back to.
    pub(crate) fn new(flags: &SignOnFlags, redirect: String) -> anyhow::Result<Option<Self>> {
        let Some((issuer, client_id)) = flags.oidc_issuer.clone().zip(flags.oidc_client_id.clone()) else {
            return Ok(None);
        };
        Ok(Some(Self {
            name: flags.oidc_name.clone().unwrap_or_else(|| issuer.url().authority().into()),
            issuer,
            client_id: ClientId::new(client_id),
            client_secret: flags.oidc_client_secret.clone().map(ClientSecret::new),
            redirect: RedirectUrl::new(redirect)?,
            http: oidc_http::Client::builder()
                .timeout(TIMEOUT)
                .redirect(oidc_http::redirect::Policy::none())
                .build()?,
            discovered: Mutex::default(),
        }))
    }

    /// Where to send the browser, and the secret for it to keep.
    pub(crate) async fn begin(&self) -> Result<(String, String), SignOnError> {
        let secret = random_secret();
        let (state, nonce) = (CsrfToken::new(derive("state", &secret)), Nonce::new(derive("nonce", &secret)));
        let (url, ..) = (self.client().await?)
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || state, || nonce)
            .add_scope(Scope::new("profile".into()))
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&verifier(&secret)))
            .url();
        Ok((url.into(), secret))
    }

    /// From what the provider sent the browser back with.
    pub(crate) async fn finish(&self, secret: &str, state: &str, code: String) -> Result<Account, SignOnError> {
        if state != derive("state", secret) {
            return Err(SignOnError::NotThisAttempt);
        }
        let client = self.client().await?;
        let exchange = client.exchange_code(AuthorizationCode::new(code)).context("it has no token endpoint")?;
        let tokens = match exchange.set_pkce_verifier(verifier(secret)).request_async(&self.http).await {
            Err(RequestTokenError::ServerResponse(refusal)) if refusal.error().as_ref() == "invalid_grant" => {
                return Err(SignOnError::NotThisAttempt);
            }
            answer => answer.context("it gave no tokens; check --oidc-client-id and --oidc-client-secret")?,
        };
        // Some providers name a project among the audience. The token came straight from them, with our nonce.
        let checks = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
        let id_token = tokens.id_token().context("it gave no ID token")?;
        let claims =
            id_token.claims(&checks, &Nonce::new(derive("nonce", secret))).context("its ID token is not valid")?;
        let mut name = usable_name(
            claims.name().and_then(|name| name.get(None)).map(|name| name.as_str()),
            claims.preferred_username().map(|name| name.as_str()),
        );
        // The standard has a name left out of the ID token, and many providers follow that.
        if name.is_none()
            && let Ok(request) = client.user_info(tokens.access_token().clone(), Some(claims.subject().clone()))
            && let Ok::<CoreUserInfoClaims, _>(info) = request.request_async(&self.http).await
        {
            name = usable_name(
                info.name().and_then(|name| name.get(None)).map(|name| name.as_str()),
                info.preferred_username().map(|name| name.as_str()),
            );
        }
        Ok(Account { issuer: self.issuer.to_string(), subject: claims.subject().to_string(), name })
    }

    async fn client(&self) -> anyhow::Result<Client> {
        let mut discovered = self.discovered.lock().await;
        if let Some((client, _)) = discovered.as_ref().filter(|(_, at)| at.elapsed() < DISCOVERY_LIFETIME) {
            return Ok(client.clone());
        }
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &self.http).await;
        let metadata = metadata.context("its settings cannot be read; check --oidc-issuer")?;
        let takes_basic = (metadata.token_endpoint_auth_methods_supported())
            .is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let client = CoreClient::from_provider_metadata(metadata, self.client_id.clone(), self.client_secret.clone())
            .set_redirect_uri(self.redirect.clone())
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody });
        Ok(discovered.insert((client, Instant::now())).0.clone())
    }
}

fn derive(purpose: &str, secret: &str) -> String {
    hash_secret(format!("{purpose} {secret}"))
}

fn verifier(secret: &str) -> PkceCodeVerifier {
    PkceCodeVerifier::new(derive("verifier", secret))
}

/// Everyone sees it, and some providers' usernames are mail addresses.
fn usable_name(full: Option<&str>, username: Option<&str>) -> Option<String> {
    [full, username].into_iter().flatten().find_map(|given| text::clean_name(given.split('@').next()?).ok())
}
