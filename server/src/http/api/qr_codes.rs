use axum::Extension;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::base::{CostAccount, ThreadPool};
use crate::http::extract::{Bearer, Body};
use crate::http::guard::permit_for_costly_work;
use crate::http::problem::Problem;

const MAX_BYTES: usize = 400;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct QrText {
    /// At most 400 bytes.
    #[schema(max_length = 400)]
    text: String,
}

/// Draw a QR code
///
/// The text is sent in the body because a link that carries an identity must stay out of URLs and logs. With
/// `Accept: text/plain`, the same SVG comes as text, for clients that take no pictures.
#[utoipa::path(
    post,
    path = "/qr-codes",
    operation_id = "draw_qr_code",
    tag = "Rooms",
    security(("token" = [])),
    request_body = QrText,
    responses((status = OK, content((String = "image/svg+xml"), (String = "text/plain")))),
)]
pub(super) async fn draw(
    Extension(cost_account): Extension<CostAccount>,
    _: Bearer,
    headers: HeaderMap,
    Body(QrText { text }): Body<QrText>,
) -> Result<impl IntoResponse, Problem> {
    let too_long = || Problem::bad_request(format!("`text` must be at most {MAX_BYTES} bytes"));
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    let draw = || QrCode::new(&text).map(|code| code.render::<svg::Color>().build());
    let picture =
        permit_for_costly_work(&cost_account).await?.run(ThreadPool::Heavy, draw).await.map_err(|_| too_long())?;
    let wants_text = headers.get(header::ACCEPT).is_some_and(|accept| accept == "text/plain");
    Ok(([(header::CONTENT_TYPE, if wants_text { "text/plain" } else { "image/svg+xml" })], picture))
}
