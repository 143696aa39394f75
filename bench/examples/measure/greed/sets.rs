//! With tile sets and pictures.

use std::io::Cursor;

use anyhow::{Context, Result};
use chrono::{TimeDelta, Utc};
use futures_util::future::{join_all, try_join_all};
use image::{ImageFormat, RgbImage};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::Guest;
use super::requests::{AT_A_TIME, repeat};
use crate::protocol::{fetch, text};

/// Of the most pixels, in each format. One colour makes the files small, so that many can wait at once.
pub(super) async fn pictures(guest: &Guest) -> Result<()> {
    let encode = || {
        let (mut jpeg, mut png, mut webp) = (Cursor::default(), Cursor::default(), Cursor::default());
        RgbImage::new(8_300, 6_250).write_to(&mut jpeg, ImageFormat::Jpeg)?;
        RgbImage::new(6_050, 6_050).write_to(&mut png, ImageFormat::Png)?;
        RgbImage::new(3_700, 3_700).write_to(&mut webp, ImageFormat::WebP)?;
        anyhow::Ok([jpeg, png, webp].map(Cursor::<Vec<u8>>::into_inner))
    };
    let _unfinished = begin_uploads(guest, 4).await?;
    let files = tokio::task::spawn_blocking(encode).await??;
    let send = files.iter().map(|file| repeat(AT_A_TIME / 3, || guest.post("/api/v1/images").body(file.clone())));
    try_join_all(send).await.map(drop)
}

/// The longest lists to read, beside uploads that never end.
pub(super) async fn word_lists(guest: &Guest) -> Result<()> {
    let _unfinished = begin_uploads(guest, 3).await?;
    let lists = ["1. ice cream [aɪs] n.冰淇淋\n", "a,b,c,d,e,f,g,h\n"].map(|line| line.repeat((8 << 20) / line.len()));
    let send = lists.iter().map(|list| repeat(1, || guest.post("/api/v1/sets/read").body(list.clone())));
    try_join_all(send).await.map(drop)
}

/// Saves, reads, downloads and deals from the largest set.
pub(super) async fn sets(guest: &Guest) -> Result<()> {
    let (set, body) = largest_set(guest).await?;
    let path = format!("/api/v1/sets/{}", set["id"].as_str().context("a set has an id")?);
    let room = guest.room(&json!({"mode": "casual", "set": set["id"]})).await;
    let paths = [path.clone(), format!("{path}/pairs.csv"), format!("/api/v1/rooms/{}/images", room.code)];
    let read = try_join_all(paths.iter().map(|path| repeat(AT_A_TIME / 3, || guest.get(path))));
    let put = || guest.http.put(format!("http://{}{path}", guest.address)).bearer_auth(&guest.token).body(body.clone());
    tokio::try_join!(read, repeat(4, put)).map(drop)
}

/// Gives itself homework with the largest set, as often as it may, and asks for boards and reports.
pub(super) async fn homework(guest: &Guest) -> Result<()> {
    let (set, _) = largest_set(guest).await?;
    let due_at = Utc::now() + TimeDelta::days(1);
    let plan = json!({"name": "Words", "format": "homework", "size": "large", "set": set["id"], "due_at": due_at});
    let assign = async |_| {
        let path =
            format!("/api/v1/contests/{}", text(&fetch(guest.post("/api/v1/contests").json(&plan)).await?, "code")?);
        fetch(guest.post(&format!("{path}/players"))).await?;
        let read = |part| guest.get(&format!("{path}/{part}")).bearer_auth(&guest.token);
        let boards = repeat(1, || guest.post(&format!("{path}/boards")));
        tokio::try_join!(boards, repeat(1, || read("report")), repeat(1, || read("report.csv")))
    };
    join_all((0..AT_A_TIME).map(assign)).await.into_iter().try_for_each(|outcome| outcome.map(drop))
}

/// The set, and the request that made it.
async fn largest_set(guest: &Guest) -> Result<(Value, String)> {
    let side = |number| json!({"text": format!("{number:0>180}")});
    let pairs: Value = (0..10_000).map(|number| json!({"a": side(number), "b": side(number + 10_000)})).collect();
    let body = json!({"name": "Largest", "pairs": pairs}).to_string();
    Ok((fetch(guest.post("/api/v1/sets").body(body.clone())).await?, body))
}

/// Each of 8 MB, and never ended.
async fn begin_uploads(guest: &Guest, count: usize) -> Result<Vec<TcpStream>> {
    let never_end = async |_| {
        let mut stream = TcpStream::connect(&guest.address).await?;
        let head = format!("POST /api/v1/sets/read HTTP/1.1\r\nhost: game\r\ncontent-length: {}\r\n\r\n", 8 << 20);
        stream.write_all(&[head.as_bytes(), &vec![b'a'; 7 << 20]].concat()).await?;
        anyhow::Ok(stream)
    };
    try_join_all((0..count).map(never_end)).await
}
