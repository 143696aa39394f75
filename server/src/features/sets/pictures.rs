//! Uploaded pictures. Nothing of the file is kept but its pixels, so no location or other metadata is.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};
use uuid::Uuid;

use super::SetError;
use super::quota::{Quota, Upload};
use crate::base::hash_secret;
use crate::store::{Footprint, Store, Uploader};

/// A phone's camera gives 12 million, or 48 to 50 million at its full size.
pub(super) const MAX_PIXELS: u64 = 52_000_000;
/// As much as that takes in plain colour. Transparency and 16-bit colour take more for each pixel.
const MAX_DECODED_BYTES: u64 = 3 * MAX_PIXELS;
/// Sharp on the largest tile of a phone.
const SIDE: u32 = 320;
const MAX_BYTES: usize = 59_000;
/// Each is tried until the picture is small enough. Even noise is at the last.
const QUALITIES: [u8; 5] = [80, 60, 40, 20, 5];

/// An upright JPEG for a tile. A large picture takes tenths of a second.
pub(crate) fn shrink(file: &[u8]) -> Result<Vec<u8>, SetError> {
    let format = image::guess_format(file).ok().filter(ImageFormat::reading_enabled);
    let format =
        format.ok_or(SetError::BadPicture("send a JPEG, PNG or WebP picture; save HEIC or SVG as one of those"))?;
    let damaged = |_| SetError::BadPicture("the picture's file is damaged, or is too large to read");
    let mut header = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    let (width, height) = header.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS || header.total_bytes() > MAX_DECODED_BYTES {
        return Err(SetError::HugePicture);
    }
    let orientation = header.orientation().map_err(damaged)?;
    drop(header);
    let mut picture = image::load_from_memory_with_format(file, format).map_err(damaged)?;
    if width.max(height) > SIDE {
        picture = picture.thumbnail(SIDE, SIDE);
    }
    picture.apply_orientation(orientation);
    // JPEG has no transparency.
    let mut flat = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([255; 4]));
    imageops::overlay(&mut flat, &picture, 0, 0);
    let flat = DynamicImage::from(flat).into_rgb8();
    let encode = |quality| {
        let mut jpeg = Vec::new();
        flat.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, quality)).ok().map(|()| jpeg)
    };
    QUALITIES.into_iter().filter_map(encode).find(|jpeg| jpeg.len() <= MAX_BYTES).ok_or(SetError::HugePicture)
}

pub(crate) async fn save(store: &Store, quota: &Quota, by: &Uploader, jpeg: Vec<u8>) -> Result<Uuid, SetError> {
    quota.check(store, by, Upload::Image, Footprint::of_row(jpeg.len())).await?;
    let mut tx = store.begin_write().await?;
    tx.lock_players(vec![by.player]).await?;
    let id = tx.save_image(by, hash_secret(&jpeg), jpeg).await?;
    tx.commit().await?;
    Ok(id)
}
