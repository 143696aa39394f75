//! What a request has to pass: its address's limits, its client's pace, and a deadline.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{MatchedPath, Request, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;

use super::app::App;
use super::limits::{Address, Slot, rates};
use super::problem::{Problem, ProblemCode};
use super::upload;
use super::{extract, headers, paths, refusal, security};
use crate::base::{CostAccount, WorkPermit};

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
    let language = headers::language(request.headers());
    let (is_page, cost_account) =
        (headers::wants_page(request.uri(), request.headers()), app.limits.cost_account(client, request.headers()));
    // A socket has limits of its own, which let a player return to their seat.
    let is_socket = request.extensions().get::<MatchedPath>().is_some_and(|path| paths::is_socket(path.as_str()));
    let time_limit =
        if paths::is_upload(request.method(), request.uri().path()) { upload::TIMEOUT } else { REQUEST_TIMEOUT };
    let answer = async {
        cost_account.keep_pace().await;
        cost_account.charge_serving(REQUEST_COST);
        if !is_socket {
            slot.check_is_within_limit()?;
            count_request(&app, client, request.headers()).await?;
        }
        request.extensions_mut().insert(cost_account);
        Ok(next.run(request).await)
    };
    let timed_out = |_| Err(Problem::new(ProblemCode::Unavailable, "the request took too long; try again"));
    let answer = tokio::time::timeout(time_limit, answer).await.unwrap_or_else(timed_out);
    let mut response = answer.unwrap_or_else(|problem| refusal::answer(problem, is_page, language));
    security::add_headers(response.headers_mut());
    response
}

/// Made-up tokens can use up an address's requests. A real player still gets through, within their own.
async fn count_request(app: &App, client: Address, headers: &HeaderMap) -> Result<(), Problem> {
    let Some(hash) = app.limits.token_hash(headers) else { return app.limits.check(rates::REQUESTS, (client, false)) };
    app.limits.check(rates::OWN_REQUESTS, hash)?;
    match app.limits.check(rates::REQUESTS, (client, true)) {
        Err(refusal) => app.token_holder(extract::token(headers)?).await.map(drop).or(Err(refusal)),
        counted => counted,
    }
}

/// For the API. A client has few requests under way at a time, so it cannot fill the queue for the database.
/// The body is read first, so that a slow upload does not count as under way.
pub(super) async fn limit_concurrent_requests(
    Extension(cost_account): Extension<CostAccount>,
    parts: Parts,
    body: Result<Bytes, BytesRejection>,
    next: Next,
) -> Result<Response, Problem> {
    let request = Request::from_parts(parts, body?.into());
    let _under_way = cost_account.begin_request().await;
    cost_account.keep_pace().await;
    Ok(next.run(request).await)
}

/// Waits for the client's work permit. Refuses a client that has used up its allowance.
pub(super) async fn permit_for_costly_work(cost_account: &CostAccount) -> Result<WorkPermit, Problem> {
    let permit = cost_account.work_permit().await;
    cost_account.overdraft().map_or(Ok(permit), |wait| Err(Problem::rate_limited("costly requests", wait)))
}
