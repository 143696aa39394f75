//! Runs that no person could have played, judged by when each link arrived and how hard it was to see.
//!
//! The thresholds are reasoned, and checked against simulated players. They were not fitted to real people.

use super::{GameEvent, State, TimedEvent};
use crate::bot::effort;
use crate::settings::Settings;

/// Two aimed taps of 300 ms, with no time to look. A slower run is never flagged.
const SUSPECT_PAIR_MS: f64 = 600.0;
/// Two taps of 220 ms, about a bare reaction time each. A faster run has to show that it looked at the board.
const INCREDIBLE_PAIR_MS: f64 = 440.0;
/// A person's pauses vary by far more than this share of their length.
const EVEN_SPREAD: f64 = 0.15;
/// How many standard errors make a slope certain.
const CERTAINTY: f64 = 3.0;
/// Below this, a pause tells of the network and not of the player.
const SHORTEST_PAUSE_MS: f64 = 50.0;
/// Fewer show no rhythm. The smallest ranked board has 23.
const FEWEST_PAUSES: usize = 16;

/// Whether a solo run has a pace far beyond people's, with too even a rhythm or no more time for hard pairs than for
/// easy ones.
pub fn looks_scripted(settings: &Settings, events: &[TimedEvent]) -> bool {
    let pauses = pauses(settings, events);
    let pair_ms = mean(pauses.iter().map(|pause| pause.ms));
    if pauses.len() < FEWEST_PAUSES || pair_ms >= SUSPECT_PAIR_MS {
        return false;
    }
    let Rhythm { spread, slope, slope_error } = Rhythm::of(&pauses);
    let surely_follows_effort = slope > CERTAINTY * slope_error;
    spread < EVEN_SPREAD || (pair_ms < INCREDIBLE_PAIR_MS && !surely_follows_effort)
}

/// The time between two links, and how hard the second was to see.
struct Pause {
    ms: f64,
    effort: f64,
}

/// The wait for the first link is left out, or a script could pass by waiting and then making every link at once.
fn pauses(settings: &Settings, events: &[TimedEvent]) -> Vec<Pause> {
    let (mut state, mut last_link_ms, mut pauses) = (State::fold(settings.mode, []), None, Vec::new());
    for timed in events {
        if let GameEvent::Removed(removal) = &timed.event
            && let Some(since) = last_link_ms.replace(timed.at_ms)
            && let Some(board) = state.boards.get(removal.board)
            && let Some(effort) = effort(board, [removal.a, removal.b], settings.edge_paths)
        {
            pauses.push(Pause { ms: timed.at_ms.saturating_sub(since) as f64, effort });
        }
        state.apply(timed);
    }
    pauses
}

/// A least-squares line through the logarithms of effort and pause, so that it is the same at any pace.
struct Rhythm {
    /// The standard deviation of the pauses.
    spread: f64,
    slope: f64,
    slope_error: f64,
}

impl Rhythm {
    fn of(pauses: &[Pause]) -> Self {
        let efforts = centred(pauses.iter().map(|pause| pause.effort.ln()));
        let times = centred(pauses.iter().map(|pause| pause.ms.max(SHORTEST_PAUSE_MS).ln()));
        let covariance = |a: &[f64], b: &[f64]| mean(a.iter().zip(b).map(|(a, b)| a * b));
        // If every pair was as hard as every other, the error is then vast, and the slope proves nothing.
        let effort_variance = covariance(&efforts, &efforts).max(f64::EPSILON);
        let time_variance = covariance(&times, &times);
        let slope = covariance(&efforts, &times) / effort_variance;
        let unexplained = (time_variance - slope * slope * effort_variance).max(0.0);
        let slope_error = (unexplained / effort_variance / (pauses.len() - 2) as f64).sqrt();
        Self { spread: time_variance.sqrt(), slope, slope_error }
    }
}

fn centred(values: impl ExactSizeIterator<Item = f64> + Clone) -> Vec<f64> {
    let mean = mean(values.clone());
    values.map(|value| value - mean).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.sum::<f64>() / count as f64
}
