//! Request bodies that are too long for the usual limit, and that a phone may take minutes to send.

use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use futures_util::StreamExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::app::App;
use super::cutoff::Cutoff;
use super::limits::Address;
use super::problem::{Problem, ProblemCode};

/// For the whole request. A photo of 5 MB then needs 70 kbit/s.
pub(super) const TIMEOUT: Duration = Duration::from_secs(10 * 60);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

/// A body of up to `MB` megabytes. Its route must be one of `paths::is_upload`.
pub(super) struct Upload<const MB: usize> {
    pub(super) bytes: Vec<u8>,
    _held: Vec<OwnedSemaphorePermit>,
}

impl<const MB: usize> FromRequest<App> for Upload<MB> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        let address = *parts.extensions.get::<Address>().expect("set for the connection");
        parts.extensions.get::<Cutoff>().expect("set for the connection").set(TIMEOUT + LONGEST_SILENCE);
        let too_large = || Problem::new(ProblemCode::TooLarge, format!("the body can have {MB} MB"));
        let most = body.size_hint().exact().map_or(MB << 20, |length| length as usize);
        if most > MB << 20 {
            return Err(too_large());
        }
        // All at once, so that an upload that has begun is never refused halfway.
        let _held = app.limits.uploads.admit(address, most)?;
        let (mut bytes, mut chunks) = (Vec::with_capacity(most), body.into_data_stream());
        let broken = || Problem::bad_request("the body stopped before its end; send it again");
        while let Some(chunk) = timeout(LONGEST_SILENCE, chunks.next()).await.map_err(|_| broken())? {
            let chunk = chunk.map_err(|_| broken())?;
            if bytes.len() + chunk.len() > most {
                return Err(too_large());
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(Self { bytes, _held })
    }
}
