//! A stand-in OpenID Connect provider, which a test can make misbehave.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use openidconnect::core::{CoreEdDsaPrivateSigningKey, CoreHmacKey, CoreJwsSigningAlgorithm};
use openidconnect::{JsonWebKeyId, PrivateSigningKey};
use reqwest::Method;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;
use url::Url;
use uuid::Uuid;

use super::{Answer, Guest, Server};

const CLIENT_ID: &str = "game";
const CLIENT_SECRET: &str = "hush";

type Fields = HashMap<String, String>;
type Shared = Arc<Mutex<Behaviour>>;

pub(crate) struct Provider {
    pub(crate) issuer: String,
    behaviour: Shared,
    _task: AbortOnDropHandle<()>,
}

/// The JSON objects are laid over what a correct provider would send.
#[derive(Default)]
pub(crate) struct Behaviour {
    pub(crate) discovery: Value,
    pub(crate) tokens: Value,
    pub(crate) token_delay: Duration,
    pub(crate) userinfo: Userinfo,
    pub(crate) signing: Signing,
    /// The number of the key that it publishes.
    pub(crate) key: u8,
    pub(crate) publishes_no_keys: bool,
    pub(crate) key_fetches: usize,
    issuer: String,
    /// By code: the authorization request, and the claims of the ID token.
    grants: HashMap<String, (Fields, Value)>,
}

#[derive(Default, Clone)]
pub(crate) enum Userinfo {
    #[default]
    OnlySubject,
    Json(Value),
    Signed(Value),
    Fails,
    Hangs,
}

#[derive(Default, Clone, Copy)]
pub(crate) enum Signing {
    #[default]
    PublishedKey,
    /// It has the published key's id.
    OtherKey,
    ClientSecret,
    OtherSecret,
    Unsigned,
}

impl Provider {
    pub(crate) async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let issuer = format!("http://{}", listener.local_addr().unwrap());
        let behaviour = Arc::new(Mutex::new(Behaviour { issuer: issuer.clone(), ..Behaviour::default() }));
        let routes = Router::new()
            .route("/.well-known/openid-configuration", get(discovery))
            .route("/keys", get(keys))
            .route("/token", post(token))
            .route("/userinfo", get(userinfo))
            .with_state(behaviour.clone());
        let task = tokio::spawn(async { axum::serve(listener, routes).await.unwrap() });
        Self { issuer, behaviour, _task: AbortOnDropHandle::new(task) }
    }

    pub(crate) fn behaviour(&self) -> MutexGuard<'_, Behaviour> {
        self.behaviour.lock().unwrap()
    }

    /// What a server needs to trust it.
    pub(crate) fn variables(&self) -> Vec<(&str, &str)> {
        vec![
            ("LIANLIANKAN_LOG", "info,sqlx=warn"),
            ("LIANLIANKAN_PUBLIC_URL", "https://example.org"),
            ("LIANLIANKAN_OIDC_ISSUER", &self.issuer),
            ("LIANLIANKAN_OIDC_CLIENT_ID", CLIENT_ID),
            ("LIANLIANKAN_OIDC_CLIENT_SECRET", CLIENT_SECRET),
        ]
    }

    /// Returns the attempt's secret, and the query that the browser would bring to the provider.
    pub(crate) async fn begin(&self, server: &Server) -> (Value, Fields) {
        let mut attempt = server.call(Method::POST, "/sign-on/attempts", None, None).await.ok();
        let url = Url::parse(attempt["url"].as_str().unwrap()).unwrap();
        (attempt["secret"].take(), url.query_pairs().into_owned().collect())
    }

    /// Logs someone in whose ID token will have `claims`. Returns the body for `POST /sign-on`.
    pub(crate) async fn authorize(&self, server: &Server, claims: Value) -> Value {
        let ((secret, request), code) = (self.begin(server).await, Uuid::new_v4().to_string());
        let body = json!({"secret": secret, "code": code, "state": request["state"]});
        self.behaviour().grants.insert(code, (request, claims));
        body
    }

    pub(crate) async fn sign_on(&self, server: &Server, guest: Option<&Guest>, claims: Value) -> Answer {
        server.call(Method::POST, "/sign-on", guest, Some(self.authorize(server, claims).await)).await
    }
}

impl Behaviour {
    fn sign(&self, claims: &Value) -> String {
        let (alg, kid) = match self.signing {
            Signing::PublishedKey | Signing::OtherKey => ("EdDSA", Some(self.key.to_string())),
            Signing::ClientSecret | Signing::OtherSecret => ("HS256", None),
            Signing::Unsigned => ("none", None),
        };
        let encode = |part: &Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
        let message = format!("{}.{}", encode(&json!({"alg": alg, "kid": kid})), encode(claims));
        let with_key = |number| key(number).sign(&CoreJwsSigningAlgorithm::EdDsa, message.as_bytes());
        let with_secret =
            |secret| CoreHmacKey::new(secret).sign(&CoreJwsSigningAlgorithm::HmacSha256, message.as_bytes());
        let signature = match self.signing {
            Signing::PublishedKey => with_key(self.key),
            Signing::OtherKey => with_key(!self.key),
            Signing::ClientSecret => with_secret(CLIENT_SECRET),
            Signing::OtherSecret => with_secret("another"),
            Signing::Unsigned => Ok(Vec::new()),
        };
        format!("{message}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature.unwrap()))
    }
}

/// Ed25519, since RSA is slow in a debug build. The browser tests' provider signs with RSA.
fn key(number: u8) -> CoreEdDsaPrivateSigningKey {
    const PKCS8_HEADER: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";
    let der = BASE64_STANDARD.encode([PKCS8_HEADER, &[number; 32]].concat());
    let pem = format!("-----BEGIN PRIVATE KEY-----\n{der}\n-----END PRIVATE KEY-----\n");
    CoreEdDsaPrivateSigningKey::from_ed25519_pem(&pem, Some(JsonWebKeyId::new(number.to_string()))).unwrap()
}

/// A null in `changes` removes the field.
fn overlaid(mut base: Value, changes: &Value) -> Value {
    let fields = base.as_object_mut().unwrap();
    fields.extend(changes.as_object().cloned().unwrap_or_default());
    fields.retain(|_, value| !value.is_null());
    base
}

async fn discovery(State(shared): State<Shared>) -> Json<Value> {
    let behaviour = shared.lock().unwrap();
    let issuer = &behaviour.issuer;
    let document = json!({
        "issuer": issuer,
        "authorization_endpoint": format!("{issuer}/authorize"),
        "token_endpoint": format!("{issuer}/token"),
        "userinfo_endpoint": format!("{issuer}/userinfo"),
        "jwks_uri": format!("{issuer}/keys"),
        "response_types_supported": ["code"],
        "subject_types_supported": ["public"],
        "id_token_signing_alg_values_supported": ["EdDSA", "HS256"],
        "scopes_supported": ["openid", "profile", "email"],
    });
    Json(overlaid(document, &behaviour.discovery))
}

async fn keys(State(shared): State<Shared>) -> Json<Value> {
    let mut behaviour = shared.lock().unwrap();
    behaviour.key_fetches += 1;
    Json(if behaviour.publishes_no_keys {
        json!({})
    } else {
        json!({"keys": [key(behaviour.key).as_verification_key()]})
    })
}

async fn token(State(shared): State<Shared>, headers: HeaderMap, Form(form): Form<Fields>) -> Response {
    let delay = shared.lock().unwrap().token_delay;
    tokio::time::sleep(delay).await;
    let mut behaviour = shared.lock().unwrap();
    let basic = format!("Basic {}", BASE64_STANDARD.encode(format!("{CLIENT_ID}:{CLIENT_SECRET}")));
    let is_client = match headers.get("authorization") {
        Some(given) => *given == *basic,
        None => form["client_id"] == CLIENT_ID && form.get("client_secret").is_none_or(|given| given == CLIENT_SECRET),
    };
    let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&form["code_verifier"]));
    let grant = behaviour.grants.remove(&form["code"]).filter(|(request, _)| {
        is_client && request["code_challenge"] == challenge && request["redirect_uri"] == form["redirect_uri"]
    });
    let Some((request, claims)) = grant else {
        let refusal = json!({"error": "invalid_grant", "error_description": "the code is spent"});
        return (StatusCode::BAD_REQUEST, Json(refusal)).into_response();
    };
    let now = chrono::Utc::now().timestamp();
    let usual =
        json!({"iss": behaviour.issuer, "aud": CLIENT_ID, "iat": now, "exp": now + 600, "nonce": request["nonce"]});
    let id_token = behaviour.sign(&overlaid(usual, &claims));
    let tokens =
        json!({"access_token": claims["sub"], "token_type": "Bearer", "expires_in": 600, "id_token": id_token});
    Json(overlaid(tokens, &behaviour.tokens)).into_response()
}

/// The access token is the subject.
async fn userinfo(State(shared): State<Shared>, headers: HeaderMap) -> Response {
    let subject = json!({"sub": headers["authorization"].to_str().unwrap().strip_prefix("Bearer ")});
    let userinfo = shared.lock().unwrap().userinfo.clone();
    match userinfo {
        Userinfo::OnlySubject => Json(subject).into_response(),
        Userinfo::Json(claims) => Json(overlaid(subject, &claims)).into_response(),
        Userinfo::Signed(claims) => {
            let token = shared.lock().unwrap().sign(&overlaid(subject, &claims));
            ([("content-type", "application/jwt")], token).into_response()
        }
        Userinfo::Fails => StatusCode::BAD_GATEWAY.into_response(),
        Userinfo::Hangs => std::future::pending().await,
    }
}
