//! A contest's standings, for a spreadsheet.

use lianliankan_client::ServerText;
use lianliankan_shared::contest::{ContestFormat, ContestStanding, Scoreboard};

use crate::base::spreadsheet::{self, as_text};

pub(crate) fn write(scoreboard: &Scoreboard, text: &ServerText) -> Vec<u8> {
    let rounds = scoreboard.contest.rounds_scored() as usize;
    let is_arena = scoreboard.info.plan.format == ContestFormat::Arena;

    let mut heading = Vec::from([text.sheet_name, text.sheet_place, text.sheet_points].map(String::from));
    heading.extend((1..=rounds).map(|round| (text.sheet_round)(&round.to_string())));
    heading.extend(
        [text.sheet_wins, text.sheet_draws, text.sheet_losses].map(String::from).into_iter().filter(|_| is_arena),
    );
    heading.extend([text.sheet_id, text.sheet_number].map(String::from));

    let row = |ContestStanding { player, place, points, duels, .. }: &ContestStanding| {
        let id = scoreboard.real_id(player);
        let entrant = &scoreboard.contest.entrants[&id];
        let by_round = (0..rounds).map(|round| entrant.round_points.get(round).copied().unwrap_or(0));
        let record = [duels.wins, duels.draws, duels.losses].into_iter().filter(|_| is_arena);
        let mut row = vec![as_text(&entrant.name), place.to_string(), points.to_string()];
        row.extend(by_round.chain(record).map(|count| count.to_string()));
        row.extend([id.to_string(), player.number.to_string()]);
        row
    };
    spreadsheet::write([heading].into_iter().chain(scoreboard.standings.iter().map(row)))
}
