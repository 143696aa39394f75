//! What a reply costs. tower-http compresses a body as it is read, which would be on the async workers and for every
//! request anew. So here a long one is read in the pool, and a file only once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::IntoResponse;
use axum::response::Response;
use http_body_util::BodyExt;
use percent_encoding::percent_decode_str;
use tokio::runtime::Handle;
use tokio::sync::{OnceCell, OwnedSemaphorePermit};

use super::paths;
use super::problem::Problem;
use crate::base::{CostAccount, ThreadPool};

/// Compressing this much takes under a millisecond, and the system's buffer takes it even if the client does not read.
const SHORT_BYTES: usize = 32 * 1024;
const MAKING_A_BYTE: Duration = Duration::from_nanos(40);
const SENDING_A_BYTE: Duration = Duration::from_nanos(1);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// By path. Only files that exist get in, and gzip is the only encoding.
static COMPRESSED_FILES: Mutex<BTreeMap<String, Arc<OnceCell<Bytes>>>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy)]
struct PlainLength(usize);

/// Counts against its client until the connection has written it, or has ended.
struct Unsent {
    bytes: Bytes,
    _held: Vec<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Goes inside the compression, which hides the length.
pub(super) async fn note_length(mut response: Response) -> Response {
    let length = PlainLength(response.body().size_hint().lower() as usize);
    response.extensions_mut().insert(length);
    response
}

/// Goes outside it.
pub(super) async fn prepare(
    Extension(cost_account): Extension<CostAccount>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
    let (parts, body) = next.run(request).await.into_parts();
    let length = parts.extensions.get().map_or(0, |&PlainLength(length)| length);
    let is_compressed = parts.headers.contains_key(header::CONTENT_ENCODING);
    let body = if paths::is_file(&path) && parts.status.is_success() {
        if is_compressed { compressed_file(path, body).await.into() } else { body }
    } else {
        cost_account.charge_serving(MAKING_A_BYTE * length.min(2 * SHORT_BYTES) as u32);
        if length > SHORT_BYTES { long_reply(&cost_account, body, length).await?.into() } else { body }
    };
    cost_account.charge_serving(SENDING_A_BYTE * body.size_hint().lower() as u32);
    Ok(Response::from_parts(parts, body))
}

async fn compressed_file(path: String, body: Body) -> Bytes {
    let file = COMPRESSED_FILES.lock().unwrap_or_else(PoisonError::into_inner).entry(path).or_default().clone();
    file.get_or_init(|| read_in_pool(&CostAccount::NOBODY, body)).await.clone()
}

async fn long_reply(cost_account: &CostAccount, body: Body, length: usize) -> Result<Bytes, Problem> {
    let held =
        cost_account.hold_unsent(length).ok_or_else(|| Problem::rate_limited("long replies unread", RETRY_AFTER))?;
    Ok(Bytes::from_owner(Unsent { bytes: read_in_pool(cost_account, body).await, _held: held }))
}

/// For a long part of a stream, which [`prepare`] cannot see. It waits until the client has read enough of the earlier
/// parts. The connection's cutoff ends that wait.
pub(super) async fn unsent(cost_account: &CostAccount, bytes: Bytes) -> Bytes {
    cost_account.charge_serving(SENDING_A_BYTE * bytes.len() as u32);
    loop {
        match cost_account.hold_unsent(bytes.len()) {
            Some(held) => return Bytes::from_owner(Unsent { bytes, _held: held }),
            None => tokio::time::sleep(RETRY_AFTER).await,
        }
    }
}

/// `name` has only characters that need no quoting.
pub(super) fn attachment(name: &str, content_type: &str, content: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, &disposition)], content.into())
        .into_response()
}

async fn read_in_pool(cost_account: &CostAccount, body: Body) -> Bytes {
    let runtime = Handle::current();
    let read = || runtime.block_on(body.collect()).expect("a body of known length is in memory").to_bytes();
    cost_account.work(ThreadPool::Heavy, read).await
}
