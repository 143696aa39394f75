use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Guest, Server, encoded, in_time};

async fn stored(server: &Server, guest: &Guest, file: Vec<u8>) -> Vec<u8> {
    let url = server.upload(guest, "/images", file).await.expect(201)["url"].take();
    let response = server.request(Method::GET, url.as_str().unwrap()).send().await.unwrap();
    assert_eq!(response.headers()["cross-origin-resource-policy"], "same-origin");
    response.bytes().await.unwrap().into()
}

#[tokio::test]
async fn a_photo_is_stored_upright_and_without_its_metadata() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let white_corner = RgbImage::from_fn(800, 400, |x, y| Rgb([if x < 400 && y < 200 { 255 } else { 0 }; 3]));
    // Where the stored top left corner belongs, in quarters of the upright picture.
    for (orientation, size, corner) in
        [(1, (320, 160), (1, 1)), (3, (320, 160), (3, 3)), (6, (160, 320), (3, 1)), (8, (160, 320), (1, 3))]
    {
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], b"\0\0\0\0\0\0Elm Street"]
            .concat();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        white_corner.write_with_encoder(encoder).unwrap();
        assert!(String::from_utf8_lossy(&file).contains("Elm Street"));

        let jpeg = stored(&server, &ada, file).await;
        assert!(["Elm Street", "Exif"].iter().all(|trace| !String::from_utf8_lossy(&jpeg).contains(trace)));
        let picture = image::load_from_memory(&jpeg).unwrap().into_luma8();
        assert_eq!(picture.dimensions(), size);
        assert!(picture[(size.0 * corner.0 / 4, size.1 * corner.1 / 4)][0] > 200, "orientation {orientation}");
    }
}

#[tokio::test]
async fn noise_stays_under_60_kb_and_transparency_becomes_white() {
    let server = Server::start().await;
    let (ada, mut rng) = (server.guest("Ada").await, ChaCha8Rng::seed_from_u64(1));
    let noise = RgbImage::from_fn(320, 320, |_, _| Rgb([(); 3].map(|()| if rng.random() { 255 } else { 0 })));
    assert!(stored(&server, &ada, encoded(noise, ImageFormat::Png)).await.len() < 60_000);
    let clear = stored(&server, &ada, encoded(RgbaImage::from_pixel(9, 9, Rgba([0; 4])), ImageFormat::WebP)).await;
    assert!(image::load_from_memory(&clear).unwrap().into_luma8()[(4, 4)][0] > 250);
}

#[tokio::test]
async fn what_is_no_photo_or_has_too_many_pixels_is_refused() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let png = encoded(RgbImage::new(64, 64), ImageFormat::Png);
    for file in [&b"<svg xmlns='http://www.w3.org/2000/svg'/>"[..], b"\0\0\0\x18ftypheic", b"GIF89a", b"", &png[..60]] {
        server.upload(&ada, "/images", file).await.problem(400, "bad_picture");
    }
    let mut claim = encoded(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let scan = claim.windows(2).position(|marker| marker == b"\xFF\xDA").unwrap();
    let endless = [&claim[..scan], &claim[scan..claim.len() - 2].repeat(100), b"\xFF\xD9"].concat();
    assert!(server.upload(&ada, "/images", endless).await.problem(400, "bad_picture").contains("scans"));
    let frame = claim.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
    claim[frame + 5..frame + 9].copy_from_slice(&[0x3E, 0x80, 0x3E, 0x80]);
    assert!(server.upload(&ada, "/images", claim).await.problem(413, "too_large").contains("pixels"));
}

#[tokio::test]
async fn a_slow_upload_outlasts_the_deadline_of_other_requests() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let file = encoded(RgbImage::new(8, 8), ImageFormat::Png);
    let begin = async |path: &str| {
        let mut stream = TcpStream::connect(server.origin.trim_start_matches("http://")).await.unwrap();
        let (token, length) = (&ada.token, file.len());
        let head = format!(
            "POST {path} HTTP/1.1\r\nhost: game\r\nauthorization: Bearer {token}\r\ncontent-length: {length}\r\n\r\n"
        );
        stream.write_all(&[head.as_bytes(), &file[..10]].concat()).await.unwrap();
        stream
    };
    let (mut upload, mut other) = (begin("/api/v1/images").await, begin("/api/v1/rooms").await);
    let mut status = [0; 12];
    let _ = in_time("the other request to be cut off", other.read(&mut status)).await;
    upload.write_all(&file[10..]).await.unwrap();
    in_time("an answer", upload.read_exact(&mut status)).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 201");
}
