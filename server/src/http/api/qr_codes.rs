use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::extract::{Bearer, Body};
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
/// The text is sent in the body because a link that carries an identity must stay out of URLs and logs.
#[utoipa::path(
    post,
    path = "/qr-codes",
    operation_id = "draw_qr_code",
    tag = "Rooms",
    security(("token" = [])),
    request_body = QrText,
    responses((status = OK, content_type = "image/svg+xml", body = String)),
)]
pub(super) async fn draw(_: Bearer, Body(QrText { text }): Body<QrText>) -> Result<impl IntoResponse, Problem> {
    let code = (text.len() <= MAX_BYTES).then(|| QrCode::new(&text).ok()).flatten();
    let code = code.ok_or_else(|| Problem::bad_request(format!("`text` must be at most {MAX_BYTES} bytes")))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}
