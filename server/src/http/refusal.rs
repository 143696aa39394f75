//! Turning a request away before any route has seen it.

use axum::body::Body;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use lianliankan_client::{Language, Refusal};

use super::problem::{Problem, ProblemCode};

const PAGE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/// The problem, or a page that says it in words and tries again by itself.
pub(super) fn answer(problem: Problem, as_page: bool, language: Option<&'static Language>) -> Response {
    let refusal = if problem.code == ProblemCode::RateLimited { Refusal::RateLimited } else { Refusal::Busy };
    let mut response = problem.into_response();
    if as_page {
        *response.body_mut() = Body::from(refusal.page(language));
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
    }
    response
}
