//! Splits typed lines, such as `1. ice cream 冰淇淋`, into a word, its meaning and its pronunciation.

mod entry;
mod mark;
mod script;

use std::cmp::Reverse;
use std::sync::LazyLock;

use mark::Mark;
use regex::Regex;

use super::choices::NO_SEPARATOR;
use super::table::{SAMPLE, Table, join, trim};
use super::{MAX_CHARACTERS, Question, Reading, heading, pattern};

/// A longer line cannot give a pair, so no time is spent on splitting it.
const MAX_BYTES: usize = 2 * 4 * MAX_CHARACTERS + 100;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([(（]?[0-9０-９]{1,5}[)）]|[0-9０-９]{1,5}[.．、]|[①-⑳])"));
/// Word's bullets are copied as characters for private use.
static BULLET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([•●○■▪◆★☆△·\u{F020}-\u{F0FF}]|[-–]\s|\*+)"));

/// Splits each record, which holds one line. `separator` is the user's choice.
pub(super) fn split(mut table: Table, separator: Option<&str>, reading: &mut Reading) -> Table {
    let lines = table.records.iter().map(|record| trim(&record.text));
    let lines: Vec<_> =
        lines.filter(|line| line.len() <= MAX_BYTES && !heading::is_section(line)).take(SAMPLE).collect();
    let style = Style::of(&lines, separator, reading);
    for record in &mut table.records {
        let line = trim(&record.text);
        let item = if separator == Some(NO_SEPARATOR) { line } else { style.item(line) };
        let is_entry = line.len() <= MAX_BYTES && (separator.is_some() || !heading::is_section(line));
        record.text = is_entry.then(|| style.cells(item)).flatten().map_or_else(|| join([item]), join);
    }
    table.is_typed = true;
    table
}

/// Where a line would be split if it stood alone. Punctuation at the cut is left on the sides.
pub(super) fn cut(line: &str) -> Option<(&str, &str)> {
    // Without any letters, as in `5 - 2,3`, a dash is a minus.
    let marks = Mark::CLEAR.into_iter().filter(|&mark| mark != Mark::Dash || line.contains(char::is_alphabetic));
    let marks = marks.filter_map(|mark| mark.cut(line));
    marks.chain(script::cut(line)).min_by_key(|(left, _)| left.len())
}

/// Whether a cell is only a list's number or bullet.
pub(super) fn is_marker(cell: &str) -> bool {
    NUMBER.find(cell).or_else(|| BULLET.find(cell)).is_some_and(|marker| marker.len() == cell.len())
}

/// How a list is written. One line is often ambiguous, so the other lines decide.
#[derive(Default)]
struct Style<'a> {
    is_numbered: bool,
    /// Whether the lines start with bare numbers, as in `1 tea 茶`.
    counts_up: bool,
    has_phonetics: bool,
    /// The ways to split a line, in the order in which they are tried.
    marks: Vec<Mark<'a>>,
}

impl<'a> Style<'a> {
    fn of(lines: &[&str], separator: Option<&'a str>, reading: &mut Reading) -> Self {
        let is_numbered = lines.iter().filter(|line| after_number(line).is_some()).count() * 2 >= lines.len();
        let numbers: Vec<_> = lines.iter().filter_map(|line| bare_number(line)).map(|(number, _)| number).collect();
        let steps = numbers.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
        let mut style = Self { is_numbered, counts_up: steps > 0 && steps * 2 >= lines.len(), ..Self::default() };
        if let Some(separator) = separator {
            return Self { marks: vec![Mark::Chosen(separator)], ..style };
        }
        let items: Vec<_> = lines.iter().map(|line| style.item(line)).collect();
        let count = |mark: &Mark| items.iter().filter(|item| mark.split(item).is_some()).count();

        let mut counted = Mark::CLEAR.map(|mark| (mark, count(&mark)));
        counted.sort_by_key(|&(_, count)| Reverse(count));
        style.marks = counted.map(|(mark, _)| mark).into();
        // A mark that few lines have is more likely to be part of a meaning.
        style.marks.insert(counted.partition_point(|(_, count)| count * 2 > items.len()), Mark::Script);
        style.has_phonetics = items.iter().any(|item| entry::has_phonetic_letters(item));

        let pairs = items.iter().filter(|item| style.cells(item).is_some()).count();
        let has_rival = counted[1].1 == items.len() && !items.iter().all(|item| mark::is_sum(item));
        let is_mixed = pairs * 10 > items.len() && pairs * 2 < items.len();
        reading.ask_if(has_rival && counted[1].0 != Mark::Gap || is_mixed, Question::Separator);
        if pairs * 3 < items.len() {
            let unclear = Mark::UNCLEAR.into_iter().find(|mark| items.len() > 1 && count(mark) * 3 > items.len() * 2);
            reading.ask_if(unclear.is_some(), Question::Separator);
            style = Self { has_phonetics: false, marks: unclear.into_iter().collect(), ..style };
        }
        style
    }

    /// A line without its number or bullet.
    fn item<'b>(&self, line: &'b str) -> &'b str {
        let line = after_number(line).filter(|_| self.is_numbered).unwrap_or(line);
        let line = self.counts_up.then(|| bare_number(line)).flatten().map_or(line, |(_, rest)| rest);
        let rest = BULLET.find(line).map(|bullet| trim(&line[bullet.end()..]));
        // The `-` of `- 5` and the `*` of `* = times` are content.
        rest.filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(line)
    }

    fn cells<'b>(&self, item: &'b str) -> Option<Vec<&'b str>> {
        if let Some(cells) = self.has_phonetics.then(|| entry::with_phonetics(item)).flatten() {
            return Some(cells.into());
        }
        let is_sum = self.marks.contains(&Mark::Equals) && mark::is_sum(item);
        let mut marks = is_sum.then_some(&Mark::Equals).into_iter().chain(&self.marks);
        marks.find_map(|mark| mark.split(item)).map(|(a, b)| vec![a, b])
    }
}

/// The `3.` of `3.5` is not a list's number, and neither is that of `3. = third`.
fn after_number(line: &str) -> Option<&str> {
    let number = NUMBER.find(line)?;
    let rest = &line[number.end()..];
    let is_decimal = number.as_str().ends_with(['.', '．']) && rest.starts_with(char::is_numeric);
    let rest = trim(rest);
    (!is_decimal && !rest.is_empty() && !rest.starts_with(['=', ':']) && !rest.starts_with("- ")).then_some(rest)
}

/// A bare number is only numbering before a word and its translation. In `1 km = 1000 m` it is content.
fn bare_number(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = line.split_once(char::is_whitespace)?;
    Some((number.parse().ok()?, trim(rest))).filter(|(_, rest)| script::cut(rest).is_some())
}
