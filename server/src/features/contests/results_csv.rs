//! A contest's standings, for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use lianliankan_shared::contest::{ContestFormat, ContestStanding, Scoreboard};
use lianliankan_shared::typed;

/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Names are quoted and come first, so that one stays a single cell even where a `;` separates them.
pub(crate) fn write(scoreboard: &Scoreboard) -> csv::Result<Vec<u8>> {
    let mut file = Vec::from(BYTE_ORDER_MARK);
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF).from_writer(&mut file);
    let rounds = scoreboard.contest.rounds_scored() as usize;
    let is_arena = scoreboard.info.plan.format == ContestFormat::Arena;
    let mut heading = Vec::from(["name", "place", "points"].map(String::from));
    heading.extend((1..=rounds).map(|round| format!("round {round}")));
    heading.extend(["wins", "draws", "losses"].map(String::from).into_iter().filter(|_| is_arena));
    writer.write_record(heading.into_iter().chain(["id".into()]))?;
    for ContestStanding { player, place, points, duels, .. } in &scoreboard.standings {
        let id = scoreboard.real_id(player);
        let entrant = &scoreboard.contest.entrants[&id];
        let by_round = (0..rounds).map(|round| entrant.round_points.get(round).copied().unwrap_or(0));
        let record = [duels.wins, duels.draws, duels.losses].into_iter().filter(|_| is_arena);
        let mut row = vec![as_text(&entrant.name), place.to_string(), points.to_string()];
        row.extend(by_round.chain(record).map(|count| count.to_string()));
        writer.write_record(row.into_iter().chain([id.to_string()]))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}

/// A spreadsheet runs a cell that begins with one of these signs, even quoted or in full width.
fn as_text(name: &str) -> String {
    if typed::fold(name).starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.into() }
}
