//! The pictures of sets.

use axum::extract::State;
use axum::http::{HeaderName, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use lianliankan_shared::set::SetPair;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::{CostAccount, ThreadPool};
use crate::features::sets::{self, pictures, quota};
use crate::features::solo::same_deal;
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::limits::{Address, rates};
use crate::http::paths;
use crate::http::problem::{Problem, ProblemCode};
use crate::http::upload::Upload;

const HEADERS: [(HeaderName, &str); 3] = [
    (header::CONTENT_TYPE, "image/jpeg"),
    // No shared cache may keep a picture that has been erased.
    (header::CACHE_CONTROL, "private, max-age=86400"),
    // Other sites cannot show it, so this is no image host.
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct StoredImage {
    id: Uuid,
    /// Its path, which needs no token.
    url: String,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ImageList {
    images: Vec<StoredImage>,
}

impl From<Uuid> for StoredImage {
    fn from(id: Uuid) -> Self {
        Self { id, url: paths::image(id) }
    }
}

/// Upload a picture
///
/// The body is a JPEG, PNG or WebP file of up to 32 MB. It is stored upright and small, without its metadata.
/// It is deleted after a day unless a set has it.
#[utoipa::path(
    post,
    path = "/images",
    operation_id = "create_image",
    tag = "Sets",
    security(("token" = [])),
    request_body(content = super::lists::FileBytes, content_type = "application/octet-stream"),
    responses((status = CREATED, body = StoredImage)),
)]
pub(in crate::http::api) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(player): Bearer,
    file: Upload<32>,
) -> Result<(StatusCode, Json<StoredImage>), Problem> {
    app.quota().check_is_on(quota::Upload::Image)?;
    app.limits.check(rates::UPLOADS, client)?;
    let _under_way = cost_account.begin_request().await;
    let jpeg =
        permit_for_costly_work(&cost_account).await?.run(ThreadPool::Heavy, || pictures::shrink(&file.bytes)).await?;
    let uploader = quota::uploader(&app.store, player.id, client).await?;
    Ok((StatusCode::CREATED, Json(pictures::save(&app.store, &app.quota(), &uploader, jpeg).await?.into())))
}

/// Read a picture
///
/// It needs no token on any site, because an `<img>` cannot send one. Its id cannot be guessed.
#[utoipa::path(
    get,
    path = "/images/{id}",
    operation_id = "get_image",
    tag = "Sets",
    params(("id" = Uuid, Path)),
    // Generators of clients know no type for an image.
    responses((status = OK, description = "A JPEG", content_type = "application/octet-stream", body = super::lists::FileBytes)),
)]
pub(in crate::http::api) async fn one(
    State(app): State<App>,
    Path(id): Path<Named<Uuid>>,
) -> Result<impl IntoResponse, Problem> {
    let jpeg = app.store.image(id.found()?).await?;
    Ok((HEADERS, jpeg.ok_or_else(|| Problem::new(ProblemCode::NotFound, "there is no such picture"))?))
}

/// List the pictures of a room's next game
///
/// So that they can be loaded before the countdown ends. It says nothing of where the tiles will be.
#[utoipa::path(
    get,
    path = "/rooms/{code}/images",
    operation_id = "list_room_images",
    tag = "Sets",
    security((), ("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = ImageList)),
)]
pub(in crate::http::api) async fn of_room(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(code): Path<String>,
) -> Result<Json<ImageList>, Problem> {
    let ((_, room), viewer) = (app.room(&code).await?, viewer.map(|Bearer(player)| player));
    app.check_room_access(&room, viewer.as_ref()).await?;
    drop(permit_for_costly_work(&cost_account).await?);
    let set = match same_deal::dealt_again(&app.store, &room.settings, &cost_account).await? {
        Some((_, set)) => set,
        None => sets::faces_for(&app.store, &room.settings, room.games_finished, &cost_account).await?,
    };
    Ok(Json(ImageList { images: set.faces.iter().flat_map(SetPair::images).map(StoredImage::from).collect() }))
}
