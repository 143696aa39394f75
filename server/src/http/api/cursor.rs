//! Cursors: a place in one list, as text for a URL. Each names its list, so that no other list takes it.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::{DateTime, Utc};

use crate::http::problem::{Problem, ProblemCode};
use crate::store::{HistoryKey, RankingKey};

/// A place in a list, written as words with spaces between.
pub(super) trait Place: Sized {
    fn to_words(&self) -> String;
    fn from_words(words: &[&str]) -> Option<Self>;
}

pub(super) fn encode(list: &str, place: &impl Place) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(format!("{list} {}", place.to_words()))
}

/// A blank cursor is no cursor, since a form sends the fields that were left empty too.
pub(super) fn decode<P: Place>(list: &str, cursor: Option<&str>) -> Result<Option<P>, Problem> {
    let read = |cursor| {
        let text = String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()?;
        P::from_words(text.split(' ').collect::<Vec<_>>().strip_prefix(&[list])?)
    };
    let foreign = || Problem::new(ProblemCode::BadCursor, "`cursor` must come from another page of this same list");
    let cursor = cursor.map(str::trim).filter(|cursor| !cursor.is_empty());
    cursor.map(|cursor| read(cursor).ok_or_else(foreign)).transpose()
}

/// A position, or the number of a line.
impl Place for u32 {
    fn to_words(&self) -> String {
        self.to_string()
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let [number] = words else { return None };
        number.parse().ok()
    }
}

/// An entry's place in the order, and not its rank, so that new runs neither repeat nor hide an entry.
impl Place for RankingKey {
    fn to_words(&self) -> String {
        format!("{} {} {}", self.score, self.achieved_at.timestamp_millis(), self.player.simple())
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let [score, achieved_at, player] = words else { return None };
        Some(Self { score: score.parse().ok()?, achieved_at: instant(achieved_at)?, player: player.parse().ok()? })
    }
}

impl Place for HistoryKey {
    fn to_words(&self) -> String {
        format!("{} {}", self.finished_at.timestamp_millis(), self.game_id.simple())
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let [finished_at, game_id] = words else { return None };
        Some(Self { finished_at: instant(finished_at)?, game_id: game_id.parse().ok()? })
    }
}

fn instant(unix_ms: &str) -> Option<DateTime<Utc>> {
    DateTime::from_timestamp_millis(unix_ms.parse().ok()?)
}
