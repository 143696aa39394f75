//! Turning a request away before any route has seen it.

use axum::body::Body;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use super::problem::{Problem, ProblemCode};

/// It stands alone, since a script or a stylesheet would be refused too.
const PAGE: &str = include_str!("refusal.html");
const PAGE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/// The problem, or a page that says it in words and tries again by itself.
pub(super) fn answer(problem: Problem, as_page: bool) -> Response {
    let (english, chinese) = match problem.code {
        ProblemCode::RateLimited => {
            ("Too much is coming from your network at once.", "你所在的网络同时发来的请求太多。")
        }
        _ => ("The server is busy.", "服务器正忙。"),
    };
    let mut response = problem.into_response();
    if as_page {
        *response.body_mut() = Body::from(PAGE.replace("{english}", english).replace("{chinese}", chinese));
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
    }
    response
}
