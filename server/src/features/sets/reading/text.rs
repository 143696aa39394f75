//! Makes a table of decoded text.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::anki::Settings;
use super::choices::NO_SEPARATOR;
use super::delimited::Rows;
use super::separator::{self, DELIMITERS};
use super::table::{Record, Table, join, trim, usual};
use super::{Choices, Question, Reading, heading, pattern, typed};

/// Markdown's code fences, and the rule under a table's heading. A list that is copied from a chat has them.
static DECORATION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(```[a-z]*|\|[ :]*---[-:| ]*)$"));

pub(super) fn read(text: &str, choices: &Choices, reading: &mut Reading) -> Table {
    let text = DECORATION.replace_all(text, "");
    let (settings, text) = Settings::take(&text);
    let first_line = settings.lines + 1;
    let mut lines = separator::sample(text);
    let row_separator =
        choices.row_separator().or_else(|| separator::between_rows(&lines).filter(|_| settings.separator.is_none()));
    if let Some(row_separator) = &row_separator {
        lines = text.split(row_separator).flat_map(separator::sample).take(50).collect();
    }
    let separator = (choices.separator().or(settings.separator.clone()))
        .or_else(|| separator::between_cells(&lines, reading).map(String::from));
    let delimiter = (separator.as_deref().and_then(|separator| separator.parse().ok()))
        .filter(|delimiter| settings.is_anki || DELIMITERS.contains(delimiter));

    // With tabs, or with no delimiter, the quotes of an occasional `"break a leg"` are text.
    let quotes_freely = settings.is_anki
        || delimiter.is_some_and(|delimiter| delimiter != '\t')
        || lines.iter().filter(|line| line.contains('"')).count() * 4 > lines.len() * 3;
    let rows = || -> Box<dyn Iterator<Item = (usize, Vec<Cow<str>>)>> {
        let rows: Box<dyn Iterator<Item = _>> = match &row_separator {
            Some(row_separator) => Box::new(custom_rows(text, first_line, row_separator, delimiter)),
            None => Box::new(Rows::new(text, first_line, delimiter, quotes_freely)),
        };
        Box::new(rows.filter(|(_, cells)| cells.iter().any(|cell| !trim(cell).is_empty())))
    };

    let mut table = Table { metadata: settings.metadata.clone(), is_anki: settings.is_anki, ..Table::default() };
    let mut has_two_sides = true;
    if let Some(delimiter) = delimiter {
        table.headings = settings.headings.map(|line| Record { line: 0, text: join(line.split(delimiter)) });
        let split = || rows().take(1000).map(|(_, cells)| cells).filter(|cells| cells.len() > 1);
        let has_more_headings = split()
            .next()
            .is_some_and(|cells| cells.len() > 2 && heading::labels(cells.iter().map(|cell| &**cell)) > 1);
        has_two_sides = usual(split().map(|cells| cells.len())) == Some(2) && !has_more_headings && !settings.is_anki;
        for (line, cells) in rows() {
            table.push(line, || match &cells[..] {
                // Quizlet and typists do not quote a comma inside a definition.
                [a, rest @ ..] if has_two_sides && rest.len() > 1 && delimiter != '\t' => {
                    join([a, rest.join(&delimiter.to_string()).trim_end_matches(delimiter)])
                }
                _ => join(cells.iter().map(|cell| settings.plain(cell))),
            });
        }
    } else {
        rows().for_each(|(line, cells)| table.push(line, || cells.concat()));
        table = typed::split(table, separator.as_deref(), reading);
    }

    let may_be_quizlet = separator.is_some_and(|text| text == "\t" || delimiter.is_none() && text != NO_SEPARATOR);
    if choices.join_lines.unwrap_or(may_be_quizlet && has_two_sides && row_separator.is_none()) {
        let has_joined = join_lines(&mut table.records);
        reading.ask_if(has_joined && choices.join_lines.is_none(), Question::JoinLines);
    }
    table
}

/// Only Quizlet writes these. It quotes nothing, and a row has two cells.
fn custom_rows<'a>(
    text: &'a str,
    mut line: usize,
    row_separator: &'a str,
    delimiter: Option<char>,
) -> impl Iterator<Item = (usize, Vec<Cow<'a, str>>)> {
    let breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    text.split(row_separator).map(move |row| {
        let start = line + breaks(&row[..row.len() - row.trim_start().len()]);
        line += breaks(row) + breaks(row_separator);
        (start, row.splitn(2, |character| Some(character) == delimiter).map(Cow::from).collect())
    })
}

/// Quizlet does not quote a line break inside a definition. Returns whether any line was joined to the one above.
fn join_lines(records: &mut Vec<Record>) -> bool {
    let count = records.len();
    let mut last_line = 0;
    records.dedup_by(|record, above| {
        let is_next = record.line == above.line.max(last_line) + 1;
        let continues =
            is_next && !record.text.contains('\t') && above.text.contains('\t') && !heading::is_section(&record.text);
        if continues {
            above.text.extend((!above.text.ends_with('\t')).then_some(' '));
            above.text.push_str(&record.text);
            last_line = record.line;
        }
        continues
    });
    records.len() < count
}
