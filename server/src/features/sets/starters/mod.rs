//! The sets that come with the game, so that a visitor can try one at once.
//!
//! Replays name a pair by its place in the list. So never change a released list; add a new set instead.

use chrono::DateTime;
use lianliankan_client::Language;
use lianliankan_shared::set::{Content, SetKind, SetPair};
use uuid::{Uuid, uuid};

use crate::store::SetRow;

pub(crate) struct Starter {
    /// Also the id of its only version.
    pub(crate) id: Uuid,
    pub(crate) name: fn(&Language) -> String,
    list: &'static str,
}

pub(crate) const ALL: &[Starter] = &[
    Starter {
        id: uuid!("00000000-0000-4000-8000-000000000001"),
        name: |language| language.text.starter_first_words.into(),
        list: include_str!("first-words.tsv"),
    },
    Starter {
        id: uuid!("00000000-0000-4000-8000-000000000002"),
        name: |language| language.text.starter_times_tables.into(),
        list: include_str!("times-tables.tsv"),
    },
    Starter {
        id: uuid!("00000000-0000-4000-8000-000000000003"),
        name: |language| language.text.starter_pinyin.into(),
        list: include_str!("pinyin.tsv"),
    },
];

pub(crate) fn find(id: Uuid) -> Option<&'static Starter> {
    ALL.iter().find(|starter| starter.id == id)
}

impl Starter {
    pub(super) fn pairs(&self) -> Vec<SetPair> {
        let pair = |(a, b): (&str, &str)| SetPair { a: Content::Text(a.into()), b: Some(Content::Text(b.into())) };
        self.list.lines().filter_map(|line| line.split_once('\t')).map(pair).collect()
    }

    /// With its name in English.
    pub(crate) fn row(&self) -> SetRow {
        SetRow {
            id: self.id,
            owner: None,
            version: self.id,
            name: (self.name)(Language::english()),
            kind: SetKind::Words,
            total: self.list.lines().count() as u32,
            has_images: false,
            is_approved: true,
            is_played: true,
            changed_at: DateTime::UNIX_EPOCH,
        }
    }
}
