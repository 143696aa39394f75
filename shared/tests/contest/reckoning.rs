//! The rules of scoring, worked out plainly from the games that were stored.

use std::collections::BTreeMap;

use lianliankan_shared::game::Outcome;
use uuid::Uuid;

/// One player's part in a game.
#[derive(Clone)]
pub(crate) struct Played {
    pub(crate) player: Uuid,
    pub(crate) room: String,
    pub(crate) round: u32,
    pub(crate) came: bool,
    pub(crate) outcome: Outcome,
    pub(crate) rival: Option<Outcome>,
}

pub(crate) fn rounds(games: &[Played]) -> BTreeMap<Uuid, u32> {
    let mut points = BTreeMap::new();
    for game in games.iter().filter(|game| game.came) {
        let did_worse = |other: &&Played| match (game.outcome.time_ms, other.outcome.time_ms) {
            (Some(own), Some(theirs)) => theirs > own,
            (Some(_), None) => true,
            (None, Some(_)) => false,
            (None, None) => other.outcome.tiles_left > game.outcome.tiles_left,
        };
        let beaten = games.iter().filter(|other| other.came && other.round == game.round).filter(did_worse).count();
        *points.entry(game.player).or_default() += 1 + beaten as u32;
    }
    points
}

/// `games` are in the order in which they ended.
pub(crate) fn arena(games: &[Played]) -> BTreeMap<Uuid, u32> {
    let (mut points, mut wins) = (BTreeMap::new(), BTreeMap::<Uuid, Vec<bool>>::new());
    for Played { player, came, outcome, rival, .. } in games {
        let rival = rival.as_ref().unwrap();
        let has_won = *came && outcome.place < rival.place;
        let has_drawn = *came && outcome.place == rival.place && outcome.score + rival.score > 0;
        let history = wins.entry(*player).or_default();
        let factor = if history.ends_with(&[true, true]) { 2 } else { 1 };
        *points.entry(*player).or_default() += factor * (2 * u32::from(has_won) + u32::from(has_drawn));
        history.push(has_won);
    }
    points
}
