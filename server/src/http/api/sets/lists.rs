//! Sets as files: reading a list, and writing one.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use lianliankan_client::{Language, ServerText};
use lianliankan_shared::set::{Content, SetPair};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::with_pairs;
use crate::base::{CostAccount, ThreadPool, spreadsheet};
use crate::features::sets::reading::{self, Choices, Reading};
use crate::features::sets::{self, SetError};
use crate::http::app::App;
use crate::http::extract::{Named, Path, Query};
use crate::http::guard::permit_for_costly_work;
use crate::http::paths;
use crate::http::problem::Problem;
use crate::http::replies::attachment;
use crate::http::upload::Upload;

/// The bytes of a file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub(super) struct FileBytes(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ReadList {
    pairs: Vec<SetPair>,
    /// The line or row that each pair is from.
    lines: Vec<usize>,
    #[serde(flatten)]
    reading: Reading,
}

/// Read a word list
///
/// The body is pasted text, or a text, CSV or .xlsx file of up to 8 MB. Nothing is stored. Every line that gave no
/// pair is in `skipped`, and `questions` names what had to be guessed.
#[utoipa::path(
    post,
    path = "/sets/read",
    operation_id = "read_list",
    tag = "Sets",
    params(Choices),
    request_body(content = FileBytes, content_type = "application/octet-stream"),
    responses((status = OK, body = ReadList)),
)]
pub(in crate::http::api) async fn read(
    Extension(cost_account): Extension<CostAccount>,
    Query(choices): Query<Choices>,
    file: Upload<8>,
) -> Result<Response, Problem> {
    let answer = || {
        let mut reading = reading::read(&file.bytes, &choices).map_err(Problem::from)?;
        let pair = |row: reading::Row| (row.line, SetPair { a: Content::Text(row.a), b: row.b.map(Content::Text) });
        let (lines, pairs) = std::mem::take(&mut reading.rows).into_iter().map(pair).unzip();
        Ok(Json(ReadList { pairs, lines, reading }).into_response())
    };
    permit_for_costly_work(&cost_account).await?.run(ThreadPool::Heavy, answer).await
}

/// Download a set
///
/// As CSV that `/sets/read` takes back. A picture is given as its path.
#[utoipa::path(
    get,
    path = "/sets/{id}/pairs.csv",
    operation_id = "get_set_csv",
    tag = "Sets",
    params(("id" = Uuid, Path)),
    responses((status = OK, content_type = "text/csv", body = String)),
)]
pub(in crate::http::api) async fn csv(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Response, Problem> {
    as_csv(&Language::english().text, &app, &cost_account, id.found()?).await
}

pub(in crate::http::api) async fn as_csv(
    text: &ServerText,
    app: &App,
    cost_account: &CostAccount,
    id: Uuid,
) -> Result<Response, Problem> {
    let set = sets::find(&app.store, id, None).await?.ok_or(SetError::Missing)?;
    let cell = |side: Option<&Content>| match side {
        // Reading takes one `'` off, so text that begins with its own needs another.
        Some(Content::Text(text)) if text.starts_with('\'') => format!("'{text}"),
        Some(Content::Text(text)) => spreadsheet::as_text(text),
        Some(Content::Image(id)) => paths::image(*id),
        None => String::new(),
    };
    with_pairs(app, cost_account, set.version, |pairs| {
        let rows = pairs.iter().map(|pair| vec![cell(Some(&pair.a)), cell(pair.b.as_ref())]);
        let file = spreadsheet::write([reading::own_heading(text).map(String::from).to_vec()].into_iter().chain(rows));
        attachment(&format!("set-{}.csv", &id.to_string()[..8]), spreadsheet::CONTENT_TYPE, file)
    })
    .await
}
