//! The rows and cells that every form of list is turned into.

use super::MAX_PAIRS;

pub(super) const MAX_COLUMNS: usize = 256;
/// Leaves room for as many skipped rows as pairs.
const MAX_RECORDS: usize = 2 * MAX_PAIRS;
/// How many lines a guess about the whole list looks at.
pub(super) const SAMPLE: usize = 200;

#[derive(Default)]
pub(super) struct Table {
    pub(super) records: Vec<Record>,
    /// The first row that did not fit, and how many rows did not.
    pub(super) overflow: Option<(Record, usize)>,
    /// Columns that the file says are not content, from 0.
    pub(super) metadata: Vec<usize>,
    /// Headings that the file gives outside its rows.
    pub(super) headings: Option<Record>,
    /// Whether the cells come from splitting typed lines.
    pub(super) is_typed: bool,
    pub(super) is_anki: bool,
}

impl Table {
    pub(super) fn push(&mut self, line: usize, text: impl FnOnce() -> String) {
        match &mut self.overflow {
            Some((_, count)) => *count += 1,
            None if self.records.len() < MAX_RECORDS => self.records.push(Record { line, text: text() }),
            None => self.overflow = Some((Record { line, text: text() }, 1)),
        }
    }

    /// Keeps one column. A row with nothing in that column keeps its other text, such as a title.
    pub(super) fn narrow(mut self, column: usize) -> Self {
        for record in self.records.iter_mut().filter(|record| !record.cell(column).is_empty()) {
            record.text = record.cell(column).into();
        }
        self
    }
}

#[derive(Clone)]
pub(super) struct Record {
    pub(super) line: usize,
    /// The cells, joined by tabs. A string for each cell would take many times the memory of the file.
    pub(super) text: String,
}

impl Record {
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split('\t').take(MAX_COLUMNS)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub(super) fn is_too_wide(&self) -> bool {
        self.text.trim_end().split('\t').nth(MAX_COLUMNS).is_some()
    }
}

/// Makes the text of a [`Record`].
pub(super) fn join(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for cell in cells {
        push_clean(&mut text, cell.as_ref());
        text.push('\t');
    }
    text.pop();
    text
}

/// Trims a cell, and turns each run of blanks and control characters into one space.
pub(super) fn push_clean(text: &mut String, cell: &str) {
    for (index, word) in trim(cell).split(is_blank).filter(|word| !word.is_empty()).enumerate() {
        text.extend((index > 0).then_some(' '));
        text.push_str(word);
    }
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|character| is_blank(character) || matches!(character, '\u{200B}' | '\u{FEFF}'))
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// The start of some text, to show in a report.
pub(super) fn excerpt(text: &str) -> String {
    join([trim(text).chars().take(80).collect::<String>()])
}

/// The most frequent number. Of equally frequent ones, the smallest.
pub(super) fn usual(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<_> = numbers.take(SAMPLE).collect();
    numbers.sort_unstable();
    numbers.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
