use lianliankan_shared::game::Finish;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::features::multiplayer::finish::{finish_of_runs, lower_wins};
use crate::store::Encounter;

/// Your games with one other player. Of several players, each has won against those who placed lower.
#[derive(Debug, Default, Serialize, TS, ToSchema)]
pub(crate) struct HeadToHead {
    won: u32,
    lost: u32,
    drawn: u32,
    /// In co-op, or on one side.
    together: u32,
}

impl FromIterator<Encounter> for HeadToHead {
    fn from_iter<All: IntoIterator<Item = Encounter>>(encounters: All) -> Self {
        let mut record = Self::default();
        for encounter in encounters {
            *match finish_of(&encounter) {
                Some(Finish::Won) => &mut record.won,
                Some(Finish::Lost) => &mut record.lost,
                Some(Finish::Drawn) => &mut record.drawn,
                None => &mut record.together,
            } += 1;
        }
        record
    }
}

/// `None` for partners.
fn finish_of(encounter: &Encounter) -> Option<Finish> {
    match encounter {
        Encounter::InRoom { mode, outcomes: [own, theirs] } => {
            let are_partners = own.team.is_some() && own.team == theirs.team;
            own.finish(*mode, theirs.place).filter(|_| !are_partners).map(|_| lower_wins(own.place, theirs.place))
        }
        Encounter::OfRuns { times } => Some(finish_of_runs(*times)),
    }
}
