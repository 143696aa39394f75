use axum::Extension;
use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::base::{Lane, Payer};
use crate::http::extract::{Bearer, Body};
use crate::http::guard::turn_to_work;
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
pub(super) async fn draw(
    Extension(payer): Extension<Payer>,
    _: Bearer,
    Body(QrText { text }): Body<QrText>,
) -> Result<impl IntoResponse, Problem> {
    let too_long = || Problem::bad_request(format!("`text` must be at most {MAX_BYTES} bytes"));
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    let draw = || QrCode::new(&text).map(|code| code.render::<svg::Color>().build());
    let picture = turn_to_work(&payer).await?.run(Lane::Heavy, draw).await.map_err(|_| too_long())?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}
