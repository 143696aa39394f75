//! Chooses the columns that give the two sides.

use super::choices::fold;
use super::heading::{Heading, Label};
use super::outcome::Column;
use super::script::Script;
use super::table::{MAX_COLUMNS, SAMPLE, Table, excerpt};
use super::typed;
use super::{Choices, Question, ReadError, Reading};

/// Each column that has text below the heading, from 0, with its first cell.
fn filled<'a>(table: &'a Table, heading: &Heading) -> Vec<(usize, &'a str)> {
    let mut samples = [""; MAX_COLUMNS];
    let body = &table.records[heading.body..];
    // A title can stand in a column of its own.
    let start = body.iter().position(|record| record.filled().count() > 1).filter(|_| !heading.is_own).unwrap_or(0);
    for record in &body[start..] {
        for (sample, cell) in samples.iter_mut().zip(record.cells()).filter(|(sample, _)| sample.is_empty()) {
            *sample = cell;
        }
    }
    samples.into_iter().enumerate().filter(|(_, sample)| !sample.is_empty()).collect()
}

/// The columns that can be sides: those with text, except for numbering and other metadata.
pub(super) fn candidates(table: &Table, heading: &Heading) -> Vec<usize> {
    let mut columns: Vec<_> = filled(table, heading).into_iter().map(|(column, _)| column).collect();
    columns.retain(|column| !table.metadata.contains(column));
    if table.is_typed {
        // The third column is the pronunciation.
        columns.retain(|&column| column < 2);
    }
    let is_metadata = |column: &usize| heading.cell(*column).and_then(Label::of) == Some(Label::Metadata);
    if columns.iter().filter(|column| !is_metadata(column)).count() >= 2 {
        columns.retain(|column| !is_metadata(column));
    }
    if let [first, _, others @ ..] = &columns[..] {
        let rows = table.records[heading.body..].iter().filter(|record| record.filled().count() > 1).take(SAMPLE);
        let cells: Vec<_> = rows.map(|record| record.cell(*first)).collect();
        let counts_up = cells.iter().map(|cell| cell.parse::<u32>().ok()).is_sorted_by(|a, b| a.is_some() && a < b);
        // With only one other column, plain numbers are a side, as in `1, one`.
        let is_numbering = cells.iter().all(|cell| typed::is_marker(cell)) || counts_up && !others.is_empty();
        if is_numbering && cells.len() > 1 && !heading.is_own && !table.is_typed {
            columns.remove(0);
        }
    }
    columns
}

/// Returns the columns of the sides, from 0.
pub(super) fn choose(
    table: &Table,
    heading: &Heading,
    choices: &Choices,
    reading: &mut Reading,
) -> Result<(usize, Option<usize>), ReadError> {
    let filled = filled(table, heading);
    let [a, b] = choices.columns();
    let is_one_sided = b.as_deref() == Some("none");
    let a = a.map(|name| find(&name, heading, &filled)).transpose()?;
    let b = b.filter(|_| !is_one_sided).map(|name| find(&name, heading, &filled)).transpose()?;

    let mut free = candidates(table, heading);
    free.retain(|&column| Some(column) != a && Some(column) != b);
    let open = usize::from(a.is_none()) + usize::from(b.is_none() && !is_one_sided);
    let has_spare = free.len() > open + usize::from(is_one_sided);
    reading.ask_if(open > 0 && has_spare, Question::Columns);

    let labelled = |free: &[usize], label| {
        let is_labelled = |column: &usize| heading.cell(*column).and_then(Label::of) == Some(label);
        free.iter().copied().find(is_labelled).filter(|_| free.len() > open)
    };
    let a = a.or_else(|| labelled(&free, Label::Word)).or(free.first().copied()).unwrap_or(0);
    let meaning = labelled(&free, Label::Meaning).filter(|&column| column != a);
    free.retain(|&column| column != a);
    // A column in the word's own script is more often its pronunciation or its part of speech than its meaning.
    let script = |column| filled.iter().find(|(other, _)| *other == column).map(|(_, cell)| Script::of_text(cell));
    let translation = free.iter().copied().find(|&column| script(column) != script(a));
    let b = b.or(meaning).or(translation).or(free.first().copied()).filter(|_| !is_one_sided);

    if !table.is_typed || filled.len() > 2 {
        let describe = |&(column, sample): &(usize, &str)| Column {
            number: column + 1,
            heading: heading.cell(column).map(excerpt),
            sample: excerpt(sample),
        };
        reading.columns = filled.iter().map(describe).collect();
        (reading.a, reading.b) = (Some(a + 1), b.map(|b| b + 1));
    }
    Ok((a, b))
}

/// A number comes first, so that [`Column::number`] always names its own column.
fn find(name: &str, heading: &Heading, filled: &[(usize, &str)]) -> Result<usize, ReadError> {
    let search = |matches: &dyn Fn(usize) -> bool| filled.iter().map(|&(column, _)| column).find(|&at| matches(at));
    search(&|column| name.parse() == Ok(column + 1))
        .or_else(|| search(&|column| heading.cell(column).is_some_and(|cell| fold(cell) == name)))
        .or_else(|| search(&|column| from_letters(name) == Some(column)))
        .ok_or_else(|| ReadError::NoSuchColumn(excerpt(name)))
}

/// The index of a spreadsheet's column, such as 27 for `AB`.
pub(super) fn from_letters(letters: &str) -> Option<usize> {
    let is_valid = (1..=3).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_alphabetic());
    let value = |byte: u8| usize::from(byte.to_ascii_lowercase() - b'a') + 1;
    is_valid.then(|| letters.bytes().fold(0, |number, byte| number * 26 + value(byte)) - 1)
}
