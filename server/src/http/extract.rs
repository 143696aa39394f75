//! Extractors whose rejections are [`Problem`]s.

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection, PathRejection, QueryRejection};
use axum::extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use lianliankan_shared::wire::Player;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::app::App;
use super::headers;
use super::problem::{Problem, ProblemCode};
use crate::base::RoomCode;
use crate::features::contests::ContestError;
use crate::features::players::devices::Credential;

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(Problem))]
pub(super) struct Path<T>(pub(super) T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(Problem))]
pub(super) struct Query<T>(pub(super) T);

/// A JSON body, whatever its `Content-Type` says, since `curl -d` says otherwise. No body, or `null`, counts as `{}`.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let bytes = Bytes::from_request(request, app).await?;
        // serde would also read a struct from an array of its fields.
        match bytes.trim_ascii() {
            [] | b"null" => Ok(Self(axum::Json::from_bytes(b"{}")?.0)),
            json @ [b'{', ..] => Ok(Self(axum::Json::from_bytes(json)?.0)),
            _ => Err(Problem::bad_request("the body must be a JSON object")),
        }
    }
}

/// A name in a path, in any letter case. One that names nothing is `not_found`.
pub(super) struct Named<T>(Result<T, String>);

impl<T> Named<T> {
    pub(super) fn found(self) -> Result<T, Problem> {
        self.0.map_err(|fault| Problem::new(ProblemCode::NotFound, format!("nothing has this name or id ({fault})")))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = serde_json::Value::String(String::deserialize(deserializer)?);
        Ok(Self(lianliankan_shared::typed::keyword(text).map_err(|error| error.to_string())))
    }
}

/// A yes or a no in a query, which has only text. `bool` would take it in only one spelling.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Switch {
    #[serde(alias = "1")]
    True,
    #[serde(alias = "0", alias = "")]
    False,
}

/// A contest's code in a path, as people type it. One that cannot be a code is `not_found`.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct ContestCode(pub(super) String);

impl ContestCode {
    pub(super) fn found(self) -> Result<RoomCode, Problem> {
        self.0.parse().map_err(|_| ContestError::Missing.into())
    }
}

/// The player whose token the request bears.
pub(super) struct Bearer(pub(super) Player);

/// As [`Bearer`], but the player may be suspended. Their data is still theirs to download and to erase.
pub(super) struct DataOwner(pub(super) Player);

impl FromRequestParts<App> for DataOwner {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Ok(Self(app.token_holder(token(&parts.headers)?).await?.player))
    }
}

impl OptionalFromRequestParts<App> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>, Problem> {
        let credential = Option::<Credential>::from_request_parts(parts, app).await?;
        Ok(credential.map(|credential| Self(credential.player)))
    }
}

impl OptionalFromRequestParts<App> for Credential {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>, Problem> {
        if !parts.headers.contains_key(header::AUTHORIZATION) {
            return Ok(None);
        }
        <Self as FromRequestParts<App>>::from_request_parts(parts, app).await.map(Some)
    }
}

impl FromRequestParts<App> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Ok(Self(<Credential as FromRequestParts<App>>::from_request_parts(parts, app).await?.player))
    }
}

impl FromRequestParts<App> for Credential {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        // A layer may have looked it up.
        if let Some(known) = parts.extensions.get::<Self>() {
            return Ok(known.clone());
        }
        let credential = app.credential(token(&parts.headers)?).await?;
        parts.extensions.insert(credential.clone());
        Ok(credential)
    }
}

pub(super) fn token(headers: &HeaderMap) -> Result<&str, Problem> {
    let credentials = headers::text(headers, "authorization").split_once(' ');
    let (_, token) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or_else(no_token)?;
    Ok(token.trim())
}

pub(super) fn user_agent(headers: &HeaderMap) -> &str {
    headers::text(headers, "user-agent")
}

fn no_token() -> Problem {
    Problem::new(ProblemCode::Unauthorized, "send the header `Authorization: Bearer TOKEN`")
}

macro_rules! rejections_are_problems {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for Problem {
            fn from(rejection: $rejection) -> Self {
                let too_large = rejection.status() == StatusCode::PAYLOAD_TOO_LARGE;
                Self::new(if too_large { ProblemCode::TooLarge } else { ProblemCode::BadRequest }, rejection.body_text())
            }
        }
    )*};
}

rejections_are_problems!(BytesRejection, JsonRejection, PathRejection, QueryRejection);
