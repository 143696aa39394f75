//! What a request has to pass: its address's limits, its client's pace, and a deadline.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;

use super::app::App;
use super::limits::{Address, Slot, rates};
use super::problem::{Problem, ProblemCode};
use super::{headers, paths, refusal, security};
use crate::base::{Payer, Turn};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// On the async workers, before the reply's bytes.
const REQUEST_COST: Duration = Duration::from_micros(50);

/// For every request. It also gives every response the security headers.
pub(super) async fn admit(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Extension(slot): Extension<Arc<Slot>>,
    mut request: Request,
    next: Next,
) -> Response {
    let (is_page, payer) =
        (headers::wants_page(request.uri(), request.headers()), app.limits.payer(client, request.headers()));
    // A socket has limits of its own, which let a player return to their seat.
    let is_socket = request.extensions().get::<MatchedPath>().is_some_and(|path| paths::is_socket(path.as_str()));
    let answer = async {
        payer.keep_pace().await;
        payer.charge_serving(REQUEST_COST);
        if !is_socket {
            slot.check_is_within_limit()?;
            app.limits.check(rates::REQUESTS, client)?;
        }
        request.extensions_mut().insert(payer);
        Ok(next.run(request).await)
    };
    let timed_out = |_| Err(Problem::new(ProblemCode::Unavailable, "the request took too long; try again"));
    let answer = tokio::time::timeout(REQUEST_TIMEOUT, answer).await.unwrap_or_else(timed_out);
    let mut response = answer.unwrap_or_else(|problem| refusal::answer(problem, is_page));
    security::add_headers(response.headers_mut());
    response
}

/// For the API. A client has few requests under way at a time, so the queue for the database is never all its own.
/// The body is read first, or a slow one would keep the place.
pub(super) async fn take_turns(
    Extension(payer): Extension<Payer>,
    parts: Parts,
    body: Result<Bytes, BytesRejection>,
    next: Next,
) -> Result<Response, Problem> {
    let request = Request::from_parts(parts, body?.into());
    let _under_way = payer.begin_request().await;
    payer.keep_pace().await;
    Ok(next.run(request).await)
}

/// The payer's turn in the pool, unless it has had its share of that.
pub(super) async fn turn_to_work(payer: &Payer) -> Result<Turn, Problem> {
    let turn = payer.turn().await;
    payer.overdraft().map_or(Ok(turn), |wait| Err(Problem::rate_limited("costly requests", wait)))
}
