//! The links after which a board could no longer be cleared without a shuffle.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::OpenLink;
use super::stretch::{Proof, Prover, Stretch};
use crate::SeatNo;
use crate::board::{Board, Gravity, Pair, Physics};
use crate::game::{Cause, GameEvent, TimedEvent};
use crate::settings::Settings;

/// For each seat.
const MOST_JAMS: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Jam {
    pub verdict: JamVerdict,
    /// The first of the seat's links that the verdict is about, as an index in its `links`.
    pub link: usize,
    /// The last of them.
    pub last_link: usize,
    /// Null unless the verdict is `found`.
    pub found: Option<JammingMove>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum JamVerdict {
    /// The board could be cleared before this link, and not after it.
    Found,
    /// The board was jammed, and the solver cannot tell whether by one of these links, or by which.
    Untraced,
    /// The solver cannot tell whether these links left the board clearable.
    Unknown,
    /// Fixed faces or an item had jammed the board before this link.
    Inherited,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct JammingMove {
    /// Just before the link.
    pub board: Board,
    pub played: OpenLink,
    /// A link that would have kept the board clearable.
    pub instead: OpenLink,
}

/// Each with the seat whose links it is about.
pub(super) fn find(settings: &Settings, events: &[TimedEvent]) -> Vec<(SeatNo, Jam)> {
    let (mut prover, mut jams) = (Prover::new(settings.physics()), Vec::new());
    for_each_stretch(events, |stretch| {
        for (seat, jam) in jams_in(&stretch, prover.examine(&stretch), settings.physics()) {
            if jams.iter().filter(|(owner, _)| *owner == seat).count() < MOST_JAMS {
                jams.push((seat, jam));
            }
        }
    });
    jams
}

/// Visits those that have a link, each as it ends.
fn for_each_stretch<'a>(events: &'a [TimedEvent], mut visit: impl FnMut(Stretch<'a>)) {
    let (mut boards, mut under_way) = (Vec::<Board>::new(), BTreeMap::new());
    let (mut links_made, mut follows_undo) = (BTreeMap::new(), false);
    for TimedEvent { event, .. } in events {
        match event {
            GameEvent::Removed(link) if link.board < boards.len() => {
                let begin = || Stretch { start: boards[link.board].clone(), links: Vec::new(), follows_undo };
                let made = links_made.entry(link.seat).or_insert(0);
                under_way.entry(link.board).or_insert_with(begin).links.push((*made, link));
                *made += 1;
            }
            GameEvent::Rearranged(change) => {
                under_way.remove(&change.board).into_iter().for_each(&mut visit);
                follows_undo = change.cause == Cause::Undo;
            }
            _ => {}
        }
        event.apply_to_boards(&mut boards);
    }
    under_way.into_values().for_each(visit);
}

fn jams_in(stretch: &Stretch, Proof { clearable, lost }: Proof, physics: Physics) -> BTreeMap<SeatNo, Jam> {
    let first = clearable.as_ref().map_or(0, |(at, _)| *at);
    let (verdict, links, found) = match (clearable, lost) {
        (_, Some(0)) if stretch.follows_undo => return BTreeMap::new(),
        (_, Some(0)) => (JamVerdict::Inherited, 0..1, None),
        (Some((at, order)), Some(lost)) if lost == at + 1 => {
            (JamVerdict::Found, at..lost, jamming_move(stretch, at, &order, physics))
        }
        (_, Some(lost)) => (JamVerdict::Untraced, first..lost, None),
        (_, None) => (JamVerdict::Unknown, first..stretch.links.len(), None),
    };
    let mut jams = BTreeMap::new();
    for &(link, removal) in &stretch.links[links] {
        let jam = || Jam { verdict, link, last_link: link, found: found.clone() };
        jams.entry(removal.seat).or_insert_with(jam).last_link = link;
    }
    jams
}

/// `order` clears the position `at`, and the link that was played there does not.
fn jamming_move(stretch: &Stretch, at: usize, order: &[Pair], physics: Physics) -> Option<JammingMove> {
    let (board, (_, link)) = (stretch.position(at), stretch.links[at]);
    let open = |&pair: &Pair| OpenLink::of(&board, pair, physics.edge_paths);
    // Without gravity, any pair of the order that is open can go first. One that takes a tile of the jamming link
    // shows the mistake best.
    let rivals_it =
        |pair: &&Pair| physics.gravity == Gravity::None && (pair.contains(&link.a) || pair.contains(&link.b));
    let instead = order.iter().filter(rivals_it).chain(order.first()).find_map(open)?;
    Some(JammingMove { played: open(&[link.a, link.b])?, instead, board })
}
