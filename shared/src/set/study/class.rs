//! The studies of many players, added up.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Confusion, Study};

#[derive(Debug)]
pub struct ClassStudy {
    /// Every pair of the set, the hardest first.
    pub pairs: Vec<PairCounts>,
    /// The most frequent first.
    pub confusions: Vec<Confusion>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct PairCounts {
    /// The pair's place in the set, from 0.
    pub index: u32,
    /// On how many boards it was dealt.
    pub dealt: u32,
    /// On how many of those it was part of a wrong match.
    pub missed: u32,
    /// On how many of those a hint showed it.
    pub hinted: u32,
    /// How many players have learnt it.
    pub learnt: u32,
}

impl ClassStudy {
    /// `total` is the number of pairs in the set that they have all studied.
    pub fn of<'a>(studies: impl IntoIterator<Item = &'a Study>, total: u32) -> Self {
        let mut pairs: Vec<_> = (0..total).map(|index| PairCounts { index, ..PairCounts::default() }).collect();
        let mut confusions = HashMap::new();
        for study in studies {
            study.dealt.iter().for_each(|(&pair, count)| pairs[pair as usize].dealt += count);
            study.missed.iter().for_each(|(&pair, count)| pairs[pair as usize].missed += count);
            study.hinted.iter().for_each(|(&pair, count)| pairs[pair as usize].hinted += count);
            study.learnt.iter().for_each(|&pair| pairs[pair as usize].learnt += 1);
            for &Confusion { a, b, count } in &study.confusions {
                *confusions.entry((a, b)).or_insert(0) += count;
            }
        }
        pairs.sort_by_key(|pair| Reverse((pair.missed, pair.hinted)));
        let mut confusions: Vec<_> = confusions.into_iter().map(|((a, b), count)| Confusion { a, b, count }).collect();
        confusions.sort_unstable_by_key(|&Confusion { a, b, count }| (Reverse(count), a, b));
        Self { pairs, confusions }
    }
}
