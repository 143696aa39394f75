//! Guesses whether text is a table, and what separates its cells and its rows.

use super::delimited::Rows;
use super::table::{SAMPLE, trim, usual};
use super::{Question, Reading, heading, typed};

/// In order of preference.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The first lines of a text that are not blank.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let text = text.trim_start();
    text[..text.floor_char_boundary(64 << 10)].lines().filter(|line| !trim(line).is_empty()).take(SAMPLE).collect()
}

/// Quizlet can write a whole list on one line, with semicolons between the rows.
pub(super) fn between_rows(lines: &[&str]) -> Option<String> {
    let [line] = lines else { return None };
    let pairs = line.split(';').filter(|row| row.contains(['\t', ','])).count();
    (pairs >= 2 && pairs * 2 > line.split(';').count()).then(|| ";".into())
}

/// `None` for a typed list.
pub(super) fn between_cells(lines: &[&str], reading: &mut Reading) -> Option<char> {
    let text = lines.join("\n");
    let mut fits: Vec<_> = DELIMITERS.iter().map(|&delimiter| Fit::new(lines, &text, delimiter)).collect();
    if let Some(fit) = fits.iter().find(|fit| fit.has_heading) {
        return Some(fit.delimiter);
    }
    // Tabs are never punctuation, and Quizlet's definitions can fill many lines that have none.
    let tabs = &fits[0];
    if tabs.regular > 0 && tabs.regular * 4 >= tabs.rows {
        // But a few tabs may have strayed into a list in which every other row has another delimiter.
        let splits_every_row = |fit: &&Fit| fit.regular == fit.rows && fit.votes + tabs.regular >= fit.rows;
        let in_every_row = fits.iter().find(splits_every_row).filter(|_| tabs.regular * 2 <= tabs.rows);
        reading.ask_if(in_every_row.is_some(), Question::Separator);
        return Some(in_every_row.unwrap_or(tabs).delimiter);
    }
    fits.sort_by_key(|fit| std::cmp::Reverse((fit.votes, fit.regular)));
    let best = &fits[0];
    if best.votes > 0 && best.votes * 2 >= best.rows {
        reading.ask_if((best.votes, best.regular) == (fits[1].votes, fits[1].regular), Question::Separator);
        return Some(best.delimiter);
    }
    let is_regular = fits.iter().any(|fit| fit.rows > 2 && fit.regular == fit.rows && fit.is_tight);
    reading.ask_if(is_regular, Question::Separator);
    None
}

/// How well one delimiter explains the lines.
struct Fit {
    delimiter: char,
    rows: usize,
    /// The rows that have the usual number of cells, which is at least two.
    regular: usize,
    /// The rows in which the delimiter is not just punctuation.
    votes: usize,
    has_heading: bool,
    /// Whether no space ever follows the delimiter, as in a file that a program wrote.
    is_tight: bool,
}

impl Fit {
    fn new(lines: &[&str], text: &str, delimiter: char) -> Self {
        let rows: Vec<_> = Rows::new(text, 0, Some(delimiter), delimiter != '\t').collect();
        let split = || rows.iter().filter(|(_, cells)| cells.len() > 1);
        let width = usual(split().map(|(_, cells)| cells.len()));
        Self {
            delimiter,
            rows: rows.len(),
            regular: split().filter(|(_, cells)| Some(cells.len()) == width).count(),
            votes: split().filter(|(index, _)| !is_punctuation(lines[*index], delimiter)).count(),
            has_heading: rows.first().is_some_and(|(_, cells)| heading::labels(cells.iter().map(|cell| &**cell)) > 1),
            is_tight: !text.contains(&format!("{delimiter} ")),
        }
    }
}

/// Whether the line is a typed pair with the delimiter inside a side, such as `go, went - 去` or `big 大的,重要的`.
fn is_punctuation(line: &str, delimiter: char) -> bool {
    let Some((left, right)) = typed::cut(line).filter(|_| !line.starts_with('"')) else { return false };
    if left.trim_end().ends_with(delimiter) || right.trim_start().starts_with(delimiter) {
        return false;
    }
    let is_digit = |character: char| character.is_ascii_digit();
    left.split_once(delimiter).is_none_or(|(before, after)| {
        after.starts_with(' ') || delimiter == ',' && before.ends_with(is_digit) && after.starts_with(is_digit)
    })
}
