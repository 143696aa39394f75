//! Addresses for files that need a token. A link cannot send one, and the browsers inside apps drop a file that a script
//! has made. They often hand a download to another program, so the address must work without a cookie too.

use axum::body::Body as FileBody;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use chrono::{DateTime, TimeDelta, Utc};
use lianliankan_client::Language;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::contests::words;
use super::contests::{Caller, roster};
use super::history::replays;
use super::sets::lists;
use crate::base::{Address, CostAccount};
use crate::http::app::App;
use crate::http::cutoff::Cutoff;
use crate::http::extract::{self, Body, ContestCode, DataOwner, Query};
use crate::http::problem::{Problem, ProblemCode};
use crate::http::replies::attachment;
use crate::http::{cookie, paths};

const LIFETIME: TimeDelta = TimeDelta::minutes(5);

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "file", rename_all = "snake_case")]
pub(in crate::http) enum Download {
    /// All of your games in full, one on each line.
    Games,
    /// As `/contests/{code}/results.csv`.
    ContestResults { code: String },
    /// As `/contests/{code}/report.csv`.
    ContestReport { code: String },
    /// As `/sets/{id}/pairs.csv`.
    Set { id: Uuid },
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct DownloadLink {
    /// A path that needs no token. It gives this one file, for five minutes.
    url: String,
}

/// It travels encrypted, so nothing is stored, and it dies with the device that asked for it.
#[derive(Serialize, Deserialize)]
struct Ticket {
    download: Download,
    language: Option<String>,
    token: String,
    expires_at: DateTime<Utc>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct TicketQuery {
    ticket: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wording {
    /// A language tag, such as `zh-Hant`, for a spreadsheet's headings. The default is English.
    language: Option<String>,
}

/// Make an address for a download
#[utoipa::path(
    post,
    path = "/downloads",
    operation_id = "create_download",
    tag = "Players",
    security(("token" = [])),
    params(Wording),
    request_body = Download,
    responses((status = CREATED, body = DownloadLink)),
)]
pub(super) async fn create(
    State(app): State<App>,
    _: DataOwner,
    headers: HeaderMap,
    Query(Wording { language }): Query<Wording>,
    Body(download): Body<Download>,
) -> Result<(StatusCode, Json<DownloadLink>), Problem> {
    let language = language.as_deref().and_then(Language::find).map(|language| language.code.into());
    let ticket =
        Ticket { download, language, token: extract::token(&headers)?.into(), expires_at: Utc::now() + LIFETIME };
    let sealed = cookie::seal(&app, &ticket).await?;
    let url =
        format!("{}/downloads?ticket={}", paths::address(paths::API), utf8_percent_encode(&sealed, NON_ALPHANUMERIC));
    Ok((StatusCode::CREATED, Json(DownloadLink { url })))
}

/// Download a file
///
/// Use the `url` from `POST /downloads`.
#[utoipa::path(
    get,
    path = "/downloads",
    operation_id = "get_download",
    tag = "Players",
    params(TicketQuery),
    responses((status = OK, content_type = "application/octet-stream", body = String)),
)]
pub(super) async fn fetch(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Extension(address): Extension<Address>,
    Extension(cutoff): Extension<Cutoff>,
    Query(TicketQuery { ticket }): Query<TicketQuery>,
) -> Result<Response, Problem> {
    let ticket = cookie::unseal::<Ticket>(&app, ticket).await?.filter(|ticket| Utc::now() < ticket.expires_at);
    let Ticket { download, language, token, .. } = ticket
        .ok_or_else(|| Problem::new(ProblemCode::NotFound, "this download's address is wrong, or has expired"))?;
    let text = &language.as_deref().and_then(Language::find).unwrap_or(Language::english()).text;
    let organiser = async |code| {
        let (player, code) = (app.credential(&token).await?.player, ContestCode(code).found()?);
        Ok::<_, Problem>(Caller { app: app.clone(), code, player, address, cost_account: cost_account.clone() })
    };
    match download {
        Download::Games => {
            let player = app.token_holder(&token).await?.player.id;
            let lines = FileBody::from_stream(replays::lines(app, cost_account, cutoff, player));
            // Compressing a stream would be done on the async workers.
            let plain = [(header::CONTENT_ENCODING, "identity")];
            Ok((plain, attachment("lianliankan-games.jsonl", "application/jsonl", lines)).into_response())
        }
        Download::Set { id } => {
            app.credential(&token).await?;
            lists::as_csv(text, &app, &cost_account, id).await
        }
        Download::ContestResults { code } => roster::results_in(text, organiser(code).await?).await,
        Download::ContestReport { code } => words::report_in(text, organiser(code).await?).await,
    }
}
