//! What one game of words shows of what a player knows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Face, TileId};
use crate::game::{GameEvent, TimedEvent};
use crate::{Ms, SeatNo};

/// After this long without a move, the player has put the phone down.
const LONGEST_THOUGHT_MS: Ms = 60_000;

/// Pairs are named by their places in the set.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardWords {
    pub(super) dealt: Vec<u32>,
    pub(super) linked: Vec<u32>,
    /// The pair that was linked when no other was left.
    pub(super) free: Option<u32>,
    pub(super) hinted: Vec<u32>,
    pub(super) confusions: Vec<Confusion>,
    /// With the board on screen.
    pub(super) time_ms: Ms,
}

/// Side `a` of one pair was matched with side `b` of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confusion {
    pub a: u32,
    pub b: u32,
    pub count: u32,
}

impl BoardWords {
    /// `None` if the game had no set.
    pub(crate) fn of(events: &[TimedEvent], own: SeatNo) -> Option<Self> {
        let GameEvent::Started { set, .. } = &events.first()?.event else { return None };
        let dealt = Some(&set.face_indexes).filter(|dealt| !dealt.is_empty())?;
        let pair_of = |Face(face)| dealt.get(face as usize).copied();
        let pair_at = |board: Option<&Board>, tile: TileId| pair_of(board?.tile(tile)?.face);
        let mut words = Self { dealt: dealt.clone(), time_ms: time_on_screen(events, own), ..Self::default() };
        let (mut boards, mut confusions, mut has_secret_hint) = (Vec::<Board>::new(), BTreeMap::new(), false);
        for TimedEvent { event, .. } in events {
            match *event {
                GameEvent::Removed(ref link) if link.seat == own => {
                    let board = boards.get(link.board);
                    let pair = pair_at(board, link.a);
                    words.linked.extend(pair);
                    words.hinted.extend(pair.filter(|_| std::mem::take(&mut has_secret_hint)));
                    words.free = pair.filter(|_| dealt.len() > 1 && board.is_some_and(|board| board.tile_count() == 2));
                }
                GameEvent::HintUsed { seat, pair: Some([tile, _]), .. } if seat == own => {
                    words.hinted.extend(pair_at(boards.first(), tile));
                }
                // A live contest does not record which pair a hint showed. It is taken to be the next link.
                GameEvent::HintUsed { seat, .. } if seat == own => has_secret_hint = true,
                GameEvent::Mistake { seat, a, b, .. } if seat == own => {
                    *confusions.entry((pair_of(a)?, pair_of(b)?)).or_insert(0) += 1;
                }
                _ => {}
            }
            event.apply_to_boards(&mut boards);
        }
        words.hinted.sort_unstable();
        words.hinted.dedup();
        words.confusions = confusions.into_iter().map(|((a, b), count)| Confusion { a, b, count }).collect();
        Some(words)
    }

    /// A wrong match is a mistake on both of its pairs.
    pub(super) fn is_missed(&self, pair: u32) -> bool {
        self.confusions.iter().any(|confusion| confusion.a == pair || confusion.b == pair)
    }
}

fn time_on_screen(events: &[TimedEvent], own: SeatNo) -> Ms {
    let (mut total, mut is_away) = (0, false);
    for (before, after) in events.iter().zip(&events[1..]) {
        match before.event {
            GameEvent::SeatAway { seat } if seat == own => is_away = true,
            GameEvent::SeatBack { seat } if seat == own => is_away = false,
            _ => {}
        }
        if !is_away {
            total += after.at_ms.saturating_sub(before.at_ms).min(LONGEST_THOUGHT_MS);
        }
    }
    total
}
