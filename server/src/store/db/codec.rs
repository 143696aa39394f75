//! Between Rust's types and those that are stored, BIGINT and TEXT.

use std::collections::HashSet;
use std::str::FromStr;

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{Error, Row};
use uuid::Uuid;

use crate::store::{FORMAT, Result};

pub(in crate::store) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Encode(error.into()))
}

pub(in crate::store) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(Error::decode)
}

/// Refuses a row that a later version wrote in a form unknown here, rather than misread it.
pub(in crate::store) fn check_format(format: i64) -> Result<()> {
    if format <= FORMAT { Ok(()) } else { Err(Error::Decode(format!("format {format} needs a newer server").into())) }
}

/// The JSON name of a variant that has no fields.
pub(crate) fn to_keyword(value: &impl Serialize) -> Result<String> {
    Ok(to_json(value)?.trim_matches('"').to_owned())
}

/// The variant of that JSON name.
pub(crate) fn from_keyword<T: DeserializeOwned>(text: String) -> Result<T> {
    serde_json::from_value(text.into()).map_err(Error::decode)
}

pub(in crate::store) fn parse<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::decode)
}

/// From the columns of `players`.
pub(in crate::store) fn token_holder(id: &str, name: String, declared_bot: i64) -> Result<Player> {
    Ok(Player::new(parse(id)?, name, declared_bot != 0))
}

/// The first column of each row.
pub(in crate::store) fn ids_in(rows: Vec<AnyRow>) -> Result<HashSet<Uuid>> {
    rows.iter().map(|row| parse(row.try_get(0)?)).collect()
}

pub(in crate::store) fn instant(unix_ms: i64) -> DateTime<Utc> {
    DateTime::from_timestamp_millis(unix_ms).unwrap_or_default()
}

pub(in crate::store) fn now_ms() -> i64 {
    Utc::now().timestamp_millis()
}
