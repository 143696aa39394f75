//! Turns a file or pasted text into pairs.
//!
//! Every form first becomes a [`Table`](table::Table). The heading row, the columns and the pairs are then found in the
//! same way for all of them.

mod anki;
mod choices;
mod columns;
mod delimited;
mod file;
mod heading;
mod outcome;
mod pairs;
mod script;
mod separator;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod workbook;

pub(crate) use choices::Choices;
use heading::Heading;
use lianliankan_client::ServerText;
use outcome::Question;
pub(crate) use outcome::{ReadError, Reading, Row};

use crate::base::text::pattern;

pub(crate) const MAX_PAIRS: usize = 10_000;
/// Of one side.
pub(crate) const MAX_CHARACTERS: usize = 1_000;

/// The heading row of a downloaded set.
pub(crate) fn own_heading(text: &ServerText) -> [&'static str; 2] {
    [text.sheet_side_a, text.sheet_side_b]
}

pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, ReadError> {
    let mut reading = Reading::default();
    let mut table = if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, choices.sheet, &mut reading)?
    } else {
        text::read(&file::decode(bytes, choices, &mut reading)?, choices, &mut reading)
    };
    let mut heading = Heading::find(&table, choices);
    // A typed list that was pasted into a spreadsheet, or numbered by a word processor, fills only one column.
    if let [only] = columns::candidates(&table, &heading)[..]
        && !(table.is_typed || table.is_anki || heading.is_own)
        && choices.separator().is_none()
    {
        table = typed::split(table.narrow(only), None, &mut reading);
        heading = Heading::find(&table, choices);
    }
    reading.ask_if(heading.is_doubtful, Question::Header);
    let (a, b) = columns::choose(&table, &heading, choices, &mut reading)?;
    pairs::collect(&table, &heading, a, b, &mut reading);
    Ok(reading)
}
