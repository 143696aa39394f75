//! A contest's standings, for a spreadsheet.

use lianliankan_shared::contest::{ContestFormat, ContestStanding, Scoreboard};

use crate::base::spreadsheet::{self, as_text};

pub(crate) fn write(scoreboard: &Scoreboard) -> Vec<u8> {
    let rounds = scoreboard.contest.rounds_scored() as usize;
    let is_arena = scoreboard.info.plan.format == ContestFormat::Arena;

    let mut heading = Vec::from(["name", "place", "points"].map(String::from));
    heading.extend((1..=rounds).map(|round| format!("round {round}")));
    heading.extend(["wins", "draws", "losses"].map(String::from).into_iter().filter(|_| is_arena));
    heading.extend(["id", "number"].map(String::from));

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
