//! The kinds of link that a player passes over, more than a liking for easy links explains.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::eye::{Candidate, Choice, Eye};
use super::open_link::is_covered;
use super::waits::Waits;
use super::{LinkKind, OpenLink, for_each_link};
use crate::SeatNo;
use crate::game::TimedEvent;
use crate::settings::Settings;

/// About three `medium` games.
const FEWEST_CHOICES: usize = 100;
/// With these two, a player's habits take a bounded time to weigh, whatever they have played.
const MOST_CHOICES: usize = 1_500;
const MOST_OPEN_LINKS: usize = 60;
/// A blind spot must make the choices e⁷ times as likely. Chance does that for one kind in about 10,000.
const EVIDENCE: f64 = 7.0;
/// A kind that is taken more than this share as often as it is open is not passed over, whatever a model says.
const MOST_TAKEN: f64 = 0.7;
const MOST_BLIND_SPOTS: usize = 3;

/// What one player chose, over any number of games.
#[derive(Debug, Default)]
pub struct Habits {
    games: usize,
    choices: Vec<Choice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct BlindSpots {
    /// How many games the choices were made in.
    pub games: usize,
    /// The links that were made without a hint, while another was open.
    pub choices: usize,
    /// With fewer choices than this there is too little to go on, and `spots` is empty.
    pub choices_needed: usize,
    /// Up to three, the surest first.
    pub spots: Vec<BlindSpot>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct BlindSpot {
    pub kind: LinkKind,
    /// The share of the open links that were of this kind, from 0 to 1, on average over the choices.
    pub open_share: f64,
    /// The share of the links taken that were.
    pub taken_share: f64,
}

impl Habits {
    /// Adds a seat's choices in one game. Give the newest game first, since only so many are kept.
    pub fn observe(&mut self, settings: &Settings, events: &[TimedEvent], seat: SeatNo) {
        let (before, edge_paths) = (self.choices.len(), settings.edge_paths);
        let mut waits = Waits::of(settings, events, seat).for_links.into_iter();
        for_each_link(events, seat, |_, board, link| {
            if waits.next().is_some_and(|wait| wait.hinted) || self.choices.len() == MOST_CHOICES {
                return;
            }
            // Nobody passes over a link whose faces they cannot see.
            let candidate = |pair| {
                OpenLink::of(board, pair, edge_paths).filter(|_| !is_covered(board, pair)).as_ref().map(Candidate::of)
            };
            let open: Vec<_> = board.links(edge_paths).take(MOST_OPEN_LINKS + 1).filter_map(candidate).collect();
            if (2..=MOST_OPEN_LINKS).contains(&open.len()) {
                self.choices.extend(candidate([link.a, link.b]).map(|taken| Choice { open, taken }));
            }
        });
        self.games += usize::from(self.choices.len() > before);
    }

    pub fn blind_spots(&self) -> BlindSpots {
        let spots = if self.choices.len() < FEWEST_CHOICES { Vec::new() } else { self.overlooked() };
        BlindSpots { games: self.games, choices: self.choices.len(), choices_needed: FEWEST_CHOICES, spots }
    }

    /// Kinds overlap: every link round the edge has two corners. So each next one has to explain what those before it
    /// have left unexplained.
    fn overlooked(&self) -> Vec<BlindSpot> {
        let mut suspects = Vec::from(LinkKind::ALL.map(|kind| self.shares(kind)));
        suspects.retain(|spot| spot.taken_share < MOST_TAKEN * spot.open_share);
        let (mut eye, mut spots) = (Eye::default(), Vec::new());
        while spots.len() < MOST_BLIND_SPOTS {
            let eyes = suspects.iter().enumerate().flat_map(|(index, suspect)| {
                eye.also_overlooking(suspect.kind).map(|eye| (eye.fit(&self.choices), index, eye))
            });
            match eyes.max_by(|(a, ..), (b, ..)| a.total_cmp(b)) {
                Some((fit, index, better)) if fit >= eye.fit(&self.choices) + EVIDENCE => {
                    spots.push(suspects.remove(index));
                    eye = better;
                }
                _ => break,
            }
        }
        spots
    }

    fn shares(&self, kind: LinkKind) -> BlindSpot {
        let share = |links: &[Candidate]| links.iter().filter(|link| link.is(kind)).count() as f64 / links.len() as f64;
        let mean = |of: &dyn Fn(&Choice) -> f64| self.choices.iter().map(of).sum::<f64>() / self.choices.len() as f64;
        BlindSpot {
            kind,
            open_share: mean(&|choice| share(&choice.open)),
            taken_share: mean(&|choice| share(&[choice.taken])),
        }
    }
}
