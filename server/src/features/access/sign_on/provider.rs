//! The talk with an OpenID Connect provider: the code flow, with PKCE.
//!
//! An attempt is one secret that its browser keeps. The verifier, the state and the nonce all follow from it, so
//! nothing is stored, and any node can finish what another began.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use openidconnect::{IssuerUrl, PkceCodeChallenge, PkceCodeVerifier};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout, timeout_at};
use url::Url;
use url::form_urlencoded::byte_serialize;

use super::admission::{self, Rule, Verdict};
use super::claims::{Claims, Object, values};
use super::discovery::Discovery;
use super::fetch::{self, excerpt};
use super::flags::Prompt;
use super::id_token::{self, Signed};
use super::keys::Keys;
use super::{SignOnError, SignOnFlags, names};
use crate::base::{hash_secret, random_secret};
use crate::store::AccountRow;

/// For all the requests of one step together. A request to this site has 5 s, and must also store the outcome.
const TIMEOUT: Duration = Duration::from_secs(4);
/// From the start of the step, too. After it, the sign-on goes on without the userinfo endpoint's claims.
const USERINFO_TIMEOUT: Duration = Duration::from_millis(3_500);
/// The provider's settings are cached, so that a hall which signs on together fetches them once.
const DISCOVERY_LIFETIME: Duration = Duration::from_secs(60);

pub(crate) struct Provider {
    pub(crate) name: String,
    pub(crate) issuer: IssuerUrl,
    client_id: String,
    client_secret: Option<String>,
    redirect: String,
    rules: Vec<Rule>,
    extra_scopes: Vec<String>,
    prompt: Option<Prompt>,
    http: reqwest::Client,
    discovered: Mutex<Option<(Arc<Discovery>, Instant)>>,
    keys: Keys,
}

/// Someone whom the provider vouches for.
pub(crate) struct Account {
    pub(super) row: AccountRow,
    /// If it has one that a player can have.
    pub(super) name: Option<String>,
    pub(super) verdict: Verdict,
    /// False if the userinfo endpoint failed.
    pub(super) is_complete: bool,
}

impl Provider {
    /// `None` if the flags name none. `redirect` is the address of the page that people come back to.
    pub(crate) fn new(flags: &SignOnFlags, redirect: String) -> anyhow::Result<Option<Self>> {
        let Some((issuer, client_id)) = flags.oidc_issuer.clone().zip(flags.oidc_client_id.clone()) else {
            return Ok(None);
        };
        let http = reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Some(Self {
            name: flags.oidc_name.clone().unwrap_or_else(|| issuer.url().authority().into()),
            issuer,
            client_id,
            client_secret: flags.oidc_client_secret.clone(),
            redirect,
            rules: flags.oidc_admit.clone(),
            extra_scopes: flags
                .oidc_scope
                .iter()
                .flat_map(|scopes| scopes.split_whitespace())
                .map(Into::into)
                .collect(),
            prompt: flags.oidc_prompt,
            keys: Keys::new(http.clone(), flags.oidc_client_secret.as_deref()),
            http,
            discovered: Mutex::default(),
        }))
    }

    /// Tells the operator whom the provider lets in, and whether it can be used.
    pub(crate) async fn log_state(&self, members_only: bool) {
        let rules = self.rules.iter().map(Rule::to_string).collect::<Vec<_>>().join(" or ");
        match (members_only, self.rules.is_empty()) {
            (true, true) => tracing::warn!("there is no --oidc-admit, so a new account needs an invitation to sign on"),
            (true, false) => tracing::info!("a new account needs an invitation, or must match --oidc-admit {rules}"),
            (false, false) => tracing::warn!("--oidc-admit keeps nobody out, because of --members-only=false"),
            (false, true) => {}
        }
        if let Err(error) = async { self.keys.check(&self.discovery().await?.jwks_uri).await }.await {
            tracing::warn!("{:?}", SignOnError::Provider(error).to_string());
        }
    }

    /// Where to send the browser, and the secret for it to keep.
    pub(crate) async fn begin(&self) -> Result<(String, String), SignOnError> {
        let (secret, discovery) = (random_secret(), in_time(async { Ok(self.discovery().await?) }).await?);
        let (mut scopes, mut seen) = (discovery.scopes_for(&self.rules), HashSet::new());
        scopes.extend(self.extra_scopes.iter().map(String::as_str));
        scopes.retain(|scope| seen.insert(*scope));
        let challenge =
            PkceCodeChallenge::from_code_verifier_sha256(&PkceCodeVerifier::new(derive("verifier", &secret)));
        let mut url = discovery.authorization_endpoint.clone();
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &self.client_id),
            ("redirect_uri", &self.redirect),
            ("scope", &scopes.join(" ")),
            // Without it, a shared computer silently gives the account of whoever used it last.
            ("prompt", self.prompt.unwrap_or_else(|| discovery.prompt()).as_str()),
            ("state", &derive("state", &secret)),
            ("nonce", &derive("nonce", &secret)),
            ("code_challenge", challenge.as_str()),
            ("code_challenge_method", challenge.method()),
        ]);
        Ok((url.into(), secret))
    }

    /// From what the provider sent the browser back with.
    pub(crate) async fn finish(&self, secret: &str, state: &str, code: &str) -> Result<Account, SignOnError> {
        if state != derive("state", secret) {
            return Err(SignOnError::NotThisAttempt);
        }
        let userinfo_deadline = Instant::now() + USERINFO_TIMEOUT;
        let (discovery, tokens, (subject, mut claims)) = in_time(async {
            let discovery = self.discovery().await?;
            let tokens = self.exchange(&discovery, secret, code).await?;
            let id_token = values(&tokens, "id_token").pop().context("it gave no ID token")?;
            let vouched = self.read_id_token(&discovery, &id_token, secret).await;
            Ok((discovery, tokens, vouched.context("its ID token is not valid")?))
        })
        .await?;

        // The standard has most claims left out of the ID token, and many providers follow that.
        let is_settled =
            self.rules.is_empty() || matches!(admission::judge(&self.rules, &claims, false), Verdict::Admitted);
        let mut is_complete = true;
        if let Some(endpoint) =
            discovery.userinfo_endpoint.as_ref().filter(|_| !is_settled || !names::are_known(&claims))
        {
            let userinfo = timeout_at(userinfo_deadline, self.userinfo(&discovery, endpoint, &tokens, &subject)).await;
            match userinfo.unwrap_or_else(|_| Err(anyhow!("it did not answer in time"))) {
                Ok(userinfo) => claims.add(userinfo),
                Err(error) => {
                    tracing::warn!("the sign-on provider's userinfo endpoint failed: {:?}", format!("{error:#}"));
                    is_complete = false;
                }
            }
        }
        Ok(Account {
            row: AccountRow { issuer: self.issuer.to_string(), subject, label: names::label(&claims) },
            name: names::public_name(&claims),
            verdict: admission::judge(&self.rules, &claims, is_complete),
            is_complete,
        })
    }

    /// Spends the code.
    async fn exchange(&self, discovery: &Discovery, secret: &str, code: &str) -> Result<Object, SignOnError> {
        let (mut request, verifier) = (self.http.post(discovery.token_endpoint.clone()), derive("verifier", secret));
        let mut form = vec![
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", &self.redirect),
            ("code_verifier", &verifier),
        ];
        match self.client_secret.as_deref() {
            Some(client_secret) if discovery.takes_basic_auth => {
                // RFC 6749 (2.3.1) has both parts form-encoded first.
                let encode = |part: &str| byte_serialize(part.as_bytes()).collect::<String>();
                request = request.basic_auth(encode(&self.client_id), Some(encode(client_secret)));
            }
            client_secret => {
                form.push(("client_id", &self.client_id));
                form.extend(client_secret.map(|client_secret| ("client_secret", client_secret)));
            }
        }
        let (status, body) = fetch::answer(request.form(&form)).await.context("its token endpoint cannot be read")?;
        let answer = fetch::object(&body).with_context(|| format!("its token endpoint answered {status}"))?;
        let (error, description) = (values(&answer, "error").concat(), values(&answer, "error_description").concat());
        if status.is_success() && error.is_empty() {
            return Ok(answer);
        }
        let said = excerpt(format!("{error} {description}").trim());
        if error == "invalid_grant" {
            tracing::warn!(
                "the sign-on provider refused a code with {said}; if it refuses every code, check that it has the \
                 redirect URI {} and supports PKCE",
                self.redirect
            );
            return Err(SignOnError::NotThisAttempt);
        }
        Err(anyhow!("it gave no tokens, but {status} {said}; check --oidc-client-id and --oidc-client-secret").into())
    }

    /// Returns the subject too.
    async fn read_id_token(
        &self,
        discovery: &Discovery,
        token: &str,
        secret: &str,
    ) -> anyhow::Result<(String, Claims)> {
        let claims = self.verified(discovery, token).await?;
        let subject = id_token::check(&claims, &self.issuer, &self.client_id, &derive("nonce", secret))?;
        Ok((subject, Claims::new(claims)))
    }

    async fn userinfo(
        &self,
        discovery: &Discovery,
        endpoint: &Url,
        tokens: &Object,
        subject: &str,
    ) -> anyhow::Result<Object> {
        let access_token = values(tokens, "access_token").pop().context("the provider gave no access token")?;
        let body = fetch::body(self.http.get(endpoint.clone()).bearer_auth(access_token)).await?;
        // OpenID Connect Core (5.3.2) allows plain JSON or a signed JWT, and requires the check of the subject.
        let claims = match body.trim_ascii_start() {
            [b'{', ..] => fetch::object(&body)?,
            _ => self.verified(discovery, &String::from_utf8_lossy(&body)).await?,
        };
        ensure!(values(&claims, "sub") == [subject], "its `sub` is not that of the ID token");
        Ok(claims)
    }

    async fn verified(&self, discovery: &Discovery, token: &str) -> anyhow::Result<Object> {
        let token = Signed::parse(token)?;
        self.keys.verify(&token, &discovery.jwks_uri).await?;
        Ok(token.claims)
    }

    async fn discovery(&self) -> anyhow::Result<Arc<Discovery>> {
        let mut discovered = self.discovered.lock().await;
        if let Some((discovery, _)) = discovered.as_ref().filter(|(_, at)| at.elapsed() < DISCOVERY_LIFETIME) {
            return Ok(discovery.clone());
        }
        let discovery = Arc::new(Discovery::fetch(&self.http, &self.issuer).await?);
        Ok(discovered.insert((discovery, Instant::now())).0.clone())
    }
}

async fn in_time<T>(step: impl Future<Output = Result<T, SignOnError>>) -> Result<T, SignOnError> {
    timeout(TIMEOUT, step).await.unwrap_or_else(|_| Err(anyhow!("it did not answer within {TIMEOUT:?}").into()))
}

fn derive(purpose: &str, secret: &str) -> String {
    hash_secret(format!("{purpose} {secret}"))
}
