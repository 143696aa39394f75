use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use lianliankan_shared::board::LayoutError;
use lianliankan_shared::contest::ContestRefusal;
use lianliankan_shared::settings::SettingsError;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::features::challenges::ChallengeError;
use crate::features::contests::ContestError;
use crate::features::devices::codes::CodeError;
use crate::features::players::name::BadName;
use crate::rooms::CreateError;
use crate::store;

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

/// An error, as in RFC 9457.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub(crate) struct Problem {
    title: &'static str,
    status: u16,
    /// Stable, for programs.
    pub(super) code: ProblemCode,
    /// Names the cause, for people.
    detail: String,
    /// With `bad_layout`: what is at fault, and in which row.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    layout: Option<LayoutError>,
    /// With `rate_limited`, when waiting will not help: the path of a room of yours to finish or leave first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    room_url: Option<String>,
    /// Why a contest refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    reason: Option<ContestRefusal>,
    #[serde(skip)]
    retry_after: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum ProblemCode {
    BadRequest,
    BadLayout,
    BadCursor,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    Stale,
    Conflict,
    TooLarge,
    RateLimited,
    Internal,
    Unavailable,
}

impl ProblemCode {
    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest | Self::BadLayout | Self::BadCursor => StatusCode::BAD_REQUEST,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::Stale | Self::Conflict => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl Problem {
    pub(super) fn new(code: ProblemCode, detail: impl Into<String>) -> Self {
        let (status, title) = (code.status().as_u16(), code.status().canonical_reason().unwrap_or_default());
        Self {
            title,
            status,
            code,
            detail: detail.into(),
            layout: None,
            room_url: None,
            reason: None,
            retry_after: None,
        }
    }

    pub(super) fn bad_request(detail: impl Into<String>) -> Self {
        Self::new(ProblemCode::BadRequest, detail)
    }

    pub(super) fn rate_limited(what: &str, retry_after: Duration) -> Self {
        let detail = format!("too many {what}; try again shortly");
        Self { retry_after: Some(retry_after), ..Self::new(ProblemCode::RateLimited, detail) }
    }

    pub(super) fn too_many_rooms(max: usize, url: &str) -> Self {
        let detail = format!("you have {max} unfinished rooms; finish, resign or leave one, such as {url}");
        Self { room_url: Some(url.into()), ..Self::new(ProblemCode::RateLimited, detail) }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let challenge = (self.code == ProblemCode::Unauthorized).then_some((header::WWW_AUTHENTICATE, "Bearer"));
        let retry_after = self.retry_after.map(|wait| (header::RETRY_AFTER, wait.as_secs() + 1));
        let content_type = [(header::CONTENT_TYPE, CONTENT_TYPE)];
        (self.code.status(), content_type, AppendHeaders(challenge), AppendHeaders(retry_after), axum::Json(self))
            .into_response()
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "a query failed");
        if store::is_bad_data(&error) {
            Self::new(ProblemCode::Internal, "the server cannot read what it has stored")
        } else {
            Self::new(ProblemCode::Unavailable, "the database is not answering; try again shortly")
        }
    }
}

impl From<BadName> for Problem {
    fn from(error: BadName) -> Self {
        Self::bad_request(error.to_string())
    }
}

impl From<LayoutError> for Problem {
    fn from(error: LayoutError) -> Self {
        Self { layout: Some(error.clone()), ..Self::new(ProblemCode::BadLayout, error.to_string()) }
    }
}

impl From<SettingsError> for Problem {
    fn from(error: SettingsError) -> Self {
        match error {
            SettingsError::Layout(error) => error.into(),
            other => Self::bad_request(other.to_string()),
        }
    }
}

impl From<ContestRefusal> for Problem {
    fn from(refusal: ContestRefusal) -> Self {
        use ContestRefusal::{Locked, NotJoined, NotOrganiser, Removed, SecretBoard, Stale};
        let code = match refusal {
            NotOrganiser | Removed | Locked | SecretBoard => ProblemCode::Forbidden,
            NotJoined => ProblemCode::NotFound,
            Stale => ProblemCode::Stale,
            _ => ProblemCode::Conflict,
        };
        Self { reason: Some(refusal), ..Self::new(code, refusal.to_string()) }
    }
}

impl From<ContestError> for Problem {
    fn from(error: ContestError) -> Self {
        match error {
            ContestError::Missing => Self::new(ProblemCode::NotFound, "there is no contest with this code"),
            ContestError::Refused(refusal) => refusal.into(),
            ContestError::Unavailable => {
                Self::new(ProblemCode::Unavailable, "the contest is not answering; try again shortly")
            }
        }
    }
}

impl From<CreateError> for Problem {
    fn from(error: CreateError) -> Self {
        match error {
            CreateError::Layout(error) => error.into(),
            CreateError::Store(error) => error.into(),
        }
    }
}

impl From<CodeError> for Problem {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Malformed => Self::bad_request(error.to_string()),
            CodeError::Wrong => Self::new(ProblemCode::NotFound, error.to_string()),
            CodeError::TooManyGuesses { wait } => Self::rate_limited("wrong codes", wait),
            CodeError::Store(error) => error.into(),
        }
    }
}

impl From<ChallengeError> for Problem {
    fn from(error: ChallengeError) -> Self {
        let code = match error {
            ChallengeError::Missing => ProblemCode::NotFound,
            ChallengeError::Strangers | ChallengeError::Blocked | ChallengeError::NotYours(_) => ProblemCode::Forbidden,
            ChallengeError::Over => ProblemCode::Conflict,
            ChallengeError::Unsuitable(_) => ProblemCode::BadRequest,
            ChallengeError::TooMany { wait } => return Self::rate_limited("unanswered challenges", wait),
            ChallengeError::Store(error) => return error.into(),
        };
        Self::new(code, error.to_string())
    }
}
