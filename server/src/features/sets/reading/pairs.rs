//! Makes a pair of each row, or says why it cannot.

use super::heading::{self, Heading};
use super::outcome::{Row, SkipReason, Skipped};
use super::table::{Record, Table, excerpt};
use super::{MAX_CHARACTERS, MAX_PAIRS, Reading};

/// The most skipped lines that are listed one by one.
pub(super) const MAX_SKIPPED: usize = 1_000;

type Sides<'a> = (&'a str, Option<&'a str>);

pub(super) fn collect(table: &Table, heading: &Heading, a: usize, b: Option<usize>, reading: &mut Reading) {
    reading.header = heading.body > 0;
    let mut overflow = table.overflow.as_ref().map(|(record, count)| (record, *count));
    for (index, record) in table.records.iter().enumerate() {
        let is_heading =
            index < heading.body || !heading.is_own && heading.row.as_ref().is_some_and(|row| row.text == record.text);
        let sides = if is_heading { Err(SkipReason::Heading) } else { sides(record, a, b, heading.is_own) };
        match sides {
            Ok(_) if reading.rows.len() == MAX_PAIRS => {
                overflow = Some((record, table.records.len() - index + overflow.map_or(0, |(_, count)| count)));
                break;
            }
            Ok((a, b)) => reading.rows.push(Row { line: record.line, a: a.into(), b: b.map(String::from) }),
            Err(_) if reading.skipped.len() == MAX_SKIPPED => reading.more_skipped += 1,
            Err(reason) => reading.skipped.push(skipped(record, reason, 1)),
        }
    }
    reading.skipped.extend(overflow.map(|(record, count)| skipped(record, SkipReason::TooMany, count)));
}

fn sides(record: &Record, a: usize, b: Option<usize>, is_own: bool) -> Result<Sides<'_>, SkipReason> {
    // A download puts a `'` before text that a spreadsheet would change.
    let side = |column| {
        let cell = record.cell(column);
        Some(cell.strip_prefix('\'').filter(|_| is_own).map_or(cell, str::trim_start)).filter(|side| !side.is_empty())
    };
    let sides = (side(a), b.and_then(side));
    let any = |test: fn(&str) -> bool| [sides.0, sides.1].into_iter().flatten().any(test);
    match sides {
        _ if record.is_too_wide() => Err(SkipReason::TooWide),
        _ if any(|side| side.chars().nth(MAX_CHARACTERS).is_some()) => Err(SkipReason::TooLong),
        _ if any(|side| side.contains(char::REPLACEMENT_CHARACTER)) && !is_own => Err(SkipReason::Garbled),
        (Some(first), second) if second.is_some() || b.is_none() || is_own => Ok((first, second)),
        _ if heading::is_section(record.text.trim_start()) => Err(SkipReason::Heading),
        (None, None) => Err(SkipReason::NoText),
        _ => Err(SkipReason::OneSide),
    }
}

fn skipped(record: &Record, reason: SkipReason, count: usize) -> Skipped {
    Skipped { line: record.line, reason, text: excerpt(&record.text), count }
}
