//! Uploaded pictures. Nothing of the file is kept but its pixels, so no location or other metadata is.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, Rgba, RgbaImage, imageops};
use jpeg_decoder::{CodingProcess, PixelFormat};
use uuid::Uuid;

use super::SetError;
use super::quota::{Quota, Upload};
use crate::base::hash_secret;
use crate::store::{Footprint, Store, Uploader};

/// A phone's camera gives 12 million, or 48 to 50 million at its full size.
const MAX_PIXELS: u64 = 52_000_000;
/// For decoding one picture. That is 13 million pixels of WebP, 18 of progressive JPEG, or 36 of plain PNG.
const MAX_MEMORY_BYTES: u64 = 110_000_000;
const WEBP_BYTES_A_PIXEL: u64 = 8;
const PROGRESSIVE_JPEG_BYTES_A_PIXEL: u64 = 6;
/// A progressive JPEG has about ten. Each is a pass over the whole picture, however few bytes it has.
const MAX_JPEG_SCANS: usize = 32;
/// Sharp on the largest tile of a phone.
const SIDE: u32 = 320;
const MAX_BYTES: usize = 59_000;
/// They are tried in order, until the picture is small enough. At the last quality, even noise fits.
const QUALITIES: [u8; 5] = [80, 60, 40, 20, 5];

/// An upright JPEG for a tile. A large picture takes tenths of a second.
pub(crate) fn shrink(file: &[u8]) -> Result<Vec<u8>, SetError> {
    let format = image::guess_format(file).ok().filter(ImageFormat::reading_enabled);
    let format =
        format.ok_or(SetError::BadPicture("send a JPEG, PNG or WebP picture; save HEIC or SVG as one of those"))?;
    let mut header = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    let ((width, height), plain_bytes) = (header.dimensions(), header.total_bytes());
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS {
        return Err(SetError::HugePicture);
    }
    let orientation = header.orientation().map_err(damaged)?;
    drop(header);
    let mut picture = if format == ImageFormat::Jpeg {
        decode_jpeg_small(file, pixels)?
    } else {
        check_memory(if format == ImageFormat::WebP { pixels * WEBP_BYTES_A_PIXEL } else { plain_bytes })?;
        image::load_from_memory_with_format(file, format).map_err(damaged)?
    };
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

/// Decodes a JPEG at as little as an eighth of its width, so that a camera's largest photo takes little memory.
/// The `image` crate cannot do that.
fn decode_jpeg_small(file: &[u8], pixels: u64) -> Result<DynamicImage, SetError> {
    let is_scan = |bytes: &&[u8]| matches!(bytes, [0xFF, 0xDA, 0, 8..=14, 1..=4]);
    if file.windows(5).filter(is_scan).count() > MAX_JPEG_SCANS {
        return Err(SetError::BadPicture("this JPEG has too many scans; save it again"));
    }
    let mut decoder = jpeg_decoder::Decoder::new(file);
    let (width, height) = decoder.scale(SIDE as u16, SIDE as u16).map_err(damaged)?;
    let info = decoder.info().ok_or(()).map_err(damaged)?;
    if !matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24)
        || info.coding_process == CodingProcess::Lossless
    {
        return Err(SetError::BadPicture("this kind of JPEG cannot be read; save it as an ordinary RGB one"));
    }
    if info.coding_process == CodingProcess::DctProgressive {
        check_memory(pixels * PROGRESSIVE_JPEG_BYTES_A_PIXEL)?;
    }
    let (width, height, samples) = (width.into(), height.into(), decoder.decode().map_err(damaged)?);
    let picture = match info.pixel_format {
        PixelFormat::L8 => GrayImage::from_raw(width, height, samples).map(DynamicImage::from),
        _ => RgbImage::from_raw(width, height, samples).map(DynamicImage::from),
    };
    picture.ok_or(()).map_err(damaged)
}

fn check_memory(bytes: u64) -> Result<(), SetError> {
    if bytes > MAX_MEMORY_BYTES { Err(SetError::HugePicture) } else { Ok(()) }
}

fn damaged<E>(_: E) -> SetError {
    SetError::BadPicture("the picture's file is damaged, or is too large to read")
}

pub(crate) async fn save(store: &Store, quota: &Quota, by: &Uploader, jpeg: Vec<u8>) -> Result<Uuid, SetError> {
    quota.check(store, by, Upload::Image, Footprint::of_row(jpeg.len())).await?;
    let mut tx = store.begin_write().await?;
    tx.lock_players(vec![by.player]).await?;
    let id = tx.save_image(by, hash_secret(&jpeg), jpeg).await?;
    tx.commit().await?;
    Ok(id)
}
