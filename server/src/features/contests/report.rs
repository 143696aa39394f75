//! Who has learnt what, and which words are hard: for the organiser of homework, or of a live contest with words.

use chrono::{DateTime, SecondsFormat, Utc};
use lianliankan_client::ServerText;
use lianliankan_shared::Ms;
use lianliankan_shared::contest::{Attendance, Contest, Contestant, Entrant};
use lianliankan_shared::set::{ClassStudy, Confusion, Content, PairCounts, SetPair};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::spreadsheet::{self, as_text};

const MAX_CONFUSIONS: usize = 500;

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct WordReport {
    /// In order of arrival, without removed and suspended players.
    players: Vec<PupilRow>,
    /// Every pair of the set, the most often missed first.
    pairs: Vec<PairRow>,
    /// Up to 500, the most frequent first.
    confusions: Vec<ConfusionRow>,
}

#[derive(Serialize, TS, ToSchema)]
struct PupilRow {
    /// With their name, even if it is `hidden`.
    player: Contestant,
    status: PupilStatus,
    /// How many pairs.
    learnt: usize,
    mistakes: u32,
    boards: u32,
    /// With a board on screen.
    #[schema(value_type = u64)]
    time_ms: Ms,
    last_played_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PupilStatus {
    /// They came with an earlier contest's roster, and have not joined.
    NotOpened,
    NotStarted,
    Started,
    Done,
}

#[derive(Serialize, TS, ToSchema)]
struct PairRow {
    a: Content,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    b: Option<Content>,
    #[serde(flatten)]
    counts: PairCounts,
}

/// Side `a` of one pair, and side `b` of another that it was matched with.
#[derive(Serialize, TS, ToSchema)]
struct ConfusionRow {
    a: Content,
    b: Content,
    count: u32,
}

impl WordReport {
    /// Of everyone, or of `only` one player. `set` is the contest's.
    pub(crate) fn of(contest: &Contest, set: &[SetPair], only: Option<Uuid>) -> Self {
        let is_wanted =
            |(id, entrant): &(&Uuid, &Entrant)| entrant.is_in_standings() && only.is_none_or(|only| only == **id);
        let mut entrants: Vec<_> = contest.entrants.iter().filter(is_wanted).collect();
        entrants.sort_unstable_by_key(|(_, entrant)| entrant.number);
        let class = ClassStudy::of(entrants.iter().map(|(_, entrant)| &*entrant.study), set.len() as u32);
        let pair = |counts: PairCounts| {
            let SetPair { a, b } = set[counts.index as usize].clone();
            PairRow { a, b, counts }
        };
        let confusion = |Confusion { a, b, count }| {
            Some(ConfusionRow { a: set[a as usize].a.clone(), b: set[b as usize].b.clone()?, count })
        };
        Self {
            players: entrants.into_iter().map(|(&id, entrant)| PupilRow::of(contest, id, entrant)).collect(),
            pairs: class.pairs.into_iter().map(pair).collect(),
            confusions: class.confusions.into_iter().filter_map(confusion).take(MAX_CONFUSIONS).collect(),
        }
    }

    /// Three tables, one below another. `path_of` gives a picture's path.
    pub(crate) fn as_csv(&self, text: &ServerText, path_of: fn(Uuid) -> String) -> Vec<u8> {
        let heading = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
        let side = |side: &Content| match side {
            Content::Text(text) => as_text(text),
            Content::Image(id) => path_of(*id),
        };
        let mut rows = vec![heading(&[
            text.sheet_name,
            text.sheet_status,
            text.sheet_learnt,
            text.sheet_mistakes,
            text.sheet_boards,
            text.sheet_seconds,
            text.sheet_last_played,
            text.sheet_number,
        ])];
        rows.extend(self.players.iter().map(|row| row.cells(text)));
        rows.extend([
            heading(&[""]),
            heading(&[
                text.sheet_side_a,
                text.sheet_side_b,
                text.sheet_dealt,
                text.sheet_missed,
                text.sheet_hinted,
                text.sheet_learnt_by,
            ]),
        ]);
        rows.extend(self.pairs.iter().map(|PairRow { a, b, counts }| {
            let counts = [counts.dealt, counts.missed, counts.hinted, counts.learnt].map(|count| count.to_string());
            [side(a), b.as_ref().map(side).unwrap_or_default()].into_iter().chain(counts).collect()
        }));
        rows.extend([heading(&[""]), heading(&[text.sheet_side_a, text.sheet_confused_with, text.sheet_times])]);
        rows.extend(self.confusions.iter().map(|row| vec![side(&row.a), side(&row.b), row.count.to_string()]));
        spreadsheet::write(rows)
    }
}

impl PupilRow {
    fn of(contest: &Contest, id: Uuid, entrant: &Entrant) -> Self {
        let study = &entrant.study;
        Self {
            player: entrant.for_organiser(id),
            status: match study.last_played_at {
                Some(_) if contest.state.is_done(study) => PupilStatus::Done,
                Some(_) => PupilStatus::Started,
                None if entrant.attendance == Attendance::Invited => PupilStatus::NotOpened,
                None => PupilStatus::NotStarted,
            },
            learnt: study.learnt.len(),
            mistakes: study.mistakes,
            boards: study.boards,
            time_ms: study.time_ms,
            last_played_at: study.last_played_at.and_then(|at| DateTime::from_timestamp_millis(at as i64)),
        }
    }

    fn cells(&self, text: &ServerText) -> Vec<String> {
        let status = match self.status {
            PupilStatus::NotOpened => text.sheet_not_opened,
            PupilStatus::NotStarted => text.sheet_not_started,
            PupilStatus::Started => text.sheet_started,
            PupilStatus::Done => text.sheet_done,
        };
        vec![
            as_text(&self.player.name),
            status.into(),
            self.learnt.to_string(),
            self.mistakes.to_string(),
            self.boards.to_string(),
            self.time_ms.div_ceil(1_000).to_string(),
            self.last_played_at.map(|at| at.to_rfc3339_opts(SecondsFormat::Secs, true)).unwrap_or_default(),
            self.player.number.to_string(),
        ]
    }
}
