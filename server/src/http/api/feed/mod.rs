//! The feed, as server-sent events.

mod batch;
mod events;
mod latest;
mod reader;

use std::convert::Infallible;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use lianliankan_shared::typed::fold;
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::Instant;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::CostAccount;
use crate::http::app::App;
use crate::http::cutoff::Cutoff;
use crate::http::extract::{self, Query};
use crate::http::limits::Address;
use crate::http::problem::Problem;
pub(super) use events::FeedEvent;
use latest::LatestBatch;
use reader::Reader;

pub(in crate::http) const LAST_EVENT_ID: HeaderName = HeaderName::from_static("last-event-id");
const NOW: &str = "now";
const HEADERS: [(HeaderName, &str); 2] = [
    (header::CONTENT_TYPE, "text/event-stream"),
    // nginx would otherwise hold events back until it had a buffer full.
    (HeaderName::from_static("x-accel-buffering"), "no"),
];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Resume {
    /// The same as the `Last-Event-ID` header, which a browser cannot send the first time. The header wins.
    /// `now` starts from now, with a `start` event.
    after: Option<String>,
}

impl Resume {
    fn position(&self, headers: &HeaderMap) -> Result<Option<i64>, Problem> {
        let in_header = headers.get(LAST_EVENT_ID).map(|id| String::from_utf8_lossy(id.as_bytes()));
        let mut given = [in_header.as_deref(), self.after.as_deref()].into_iter().flatten().map(fold);
        let position = |id: String| id.parse().ok().filter(|&position: &i64| position >= 0);
        let bad = || Problem::bad_request("`Last-Event-ID` or `after` must be the `id` of an event, or 0");
        given.find(|id| !id.is_empty() && id != NOW).map(|id| position(id).ok_or_else(bad)).transpose()
    }
}

pub(super) fn routes(app: &App) -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(follow)).route_layer(Extension(LatestBatch::start(app)))
}

/// Follow what happens in public
///
/// An endless stream of server-sent events: results, records, rooms and contests. Each has an `id`, and its `data` is a
/// `FeedEvent`. Without `Last-Event-ID` it starts from now. A reader who stops reading is dropped.
#[utoipa::path(
    get,
    path = "/feed",
    operation_id = "follow_feed",
    tag = "Feed",
    params(
        ("Last-Event-ID" = Option<u64>, Header, nullable = false, description = "Resumes after this event. 0 is for all that are kept."),
        Resume,
    ),
    responses((status = OK, content_type = "text/event-stream", body = String)),
)]
async fn follow(
    State(app): State<App>,
    Extension(LatestBatch(latest)): Extension<LatestBatch>,
    Extension(client): Extension<Address>,
    Extension(cost_account): Extension<CostAccount>,
    Extension(cutoff): Extension<Cutoff>,
    Query(resume): Query<Resume>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    let (asked, _place) = (resume.position(&headers)?, app.limits.feed_readers.admit(client)?);
    let member = watch_member(&app, &headers).await?;
    let end = app.store.last_feed_position().await?;
    let (position, opening) = match asked {
        None if resume.after.is_some_and(|after| fold(&after) == NOW) => (end, batch::frame(end, &FeedEvent::Start)),
        // An `id` alone is no event, but lets a reader resume who is cut off before the first.
        None => (end, format!("id: {end}\n\n")),
        // The position is from another database, or from before this database was restored.
        Some(asked) if asked > end => (end, batch::frame(end, &FeedEvent::Gap)),
        Some(asked) => (asked, ":\n\n".into()),
    };
    let reader = Reader {
        latest: watch::Receiver::clone(&latest),
        app,
        cost_account,
        cutoff,
        position,
        since: Instant::now(),
        member,
        _place,
    };
    let events = stream::unfold(reader, async |mut reader| Some((reader.next().await?, reader)));
    Ok((HEADERS, Body::from_stream(stream::iter([Bytes::from(opening)]).chain(events).map(Ok::<_, Infallible>))))
}

/// On a site for members, it changes when the reader may no longer be one.
async fn watch_member(app: &App, headers: &HeaderMap) -> Result<Option<watch::Receiver<()>>, Problem> {
    if !app.site.settings.members_only {
        return Ok(None);
    }
    let token = extract::token(headers)?;
    let changes = app.devices.listen_for_change(token);
    // Again, now that no change can be missed.
    app.credential(token).await.map(|_| Some(changes))
}
