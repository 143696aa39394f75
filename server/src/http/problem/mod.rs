mod causes;

use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use lianliankan_shared::board::LayoutError;
use lianliankan_shared::contest::ContestRefusal;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::features::access::sign_on::SignOnRefusal;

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
    layout: Option<Box<LayoutError>>,
    /// With `rate_limited`, when waiting will not help: the path of a room of yours to finish or leave first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    room_url: Option<String>,
    /// Why a contest refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    reason: Option<ContestRefusal>,
    /// With `forbidden`: why an account cannot sign on. Without it, the attempt was stale, and can be begun again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    sign_on: Option<Box<SignOnRefusal>>,
    #[serde(skip)]
    retry_after: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum ProblemCode {
    BadRequest,
    BadLayout,
    BadCursor,
    BadPicture,
    ListIsPicture,
    ListIsDocument,
    ListIsAnkiPackage,
    UnreadableList,
    Unauthorized,
    Forbidden,
    Suspended,
    NotFound,
    MethodNotAllowed,
    Stale,
    Conflict,
    LastAdmin,
    SetNotApproved,
    StorageFull,
    TooLarge,
    RateLimited,
    Internal,
    Unavailable,
}

impl ProblemCode {
    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest
            | Self::BadLayout
            | Self::BadCursor
            | Self::BadPicture
            | Self::ListIsPicture
            | Self::ListIsDocument
            | Self::ListIsAnkiPackage
            | Self::UnreadableList => StatusCode::BAD_REQUEST,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::Forbidden | Self::Suspended | Self::SetNotApproved => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::Stale | Self::Conflict | Self::LastAdmin | Self::StorageFull => StatusCode::CONFLICT,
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
            sign_on: None,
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
