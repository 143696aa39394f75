//! Splits text into rows and cells at one delimiter.
//!
//! A CSV parser would not do: Quizlet and typists use quotes as plain text, and a parser would remove them, or swallow
//! every line up to the next quote.

use std::borrow::Cow;

use super::table::MAX_COLUMNS;

pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    /// Without one, each line is one cell.
    delimiter: Option<char>,
    /// Whether quotes are removed even from a cell that does not need them.
    quotes_freely: bool,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, line: usize, delimiter: Option<char>, quotes_freely: bool) -> Self {
        Self { rest: text, line, delimiter, quotes_freely }
    }

    fn ends_cell(&self, character: char) -> bool {
        character == '\n' || Some(character) == self.delimiter
    }

    /// Takes a cell only if it is quoted as a spreadsheet would quote it.
    fn quoted(&mut self) -> Option<Cow<'a, str>> {
        let body = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut end = body.find('"')?;
        while body[end + 1..].starts_with('"') {
            end += 2 + body[end + 2..].find('"')?;
        }
        let (cell, after) = (&body[..end], body[end + 1..].trim_start_matches(' '));
        let is_whole = after.chars().next().is_none_or(|next| self.ends_cell(next));
        let needs_quotes = || cell.contains(['\n', '"', ',', ';']) && !cell.contains('\t');
        (is_whole && (self.quotes_freely || needs_quotes())).then(|| {
            self.line += cell.matches('\n').count();
            self.rest = after;
            cell.replace("\"\"", "\"").into()
        })
    }

    fn plain(&mut self) -> Cow<'a, str> {
        let end = self.rest.find(|character| self.ends_cell(character)).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at(end);
        self.rest = rest;
        cell.into()
    }
}

impl<'a> Iterator for Rows<'a> {
    /// The line on which a row starts, and its cells.
    type Item = (usize, Vec<Cow<'a, str>>);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.rest.trim_start_matches('\n');
        self.line += self.rest.len() - text.len();
        self.rest = text;
        let (line, mut cells) = (self.line, Vec::new());
        while !self.rest.is_empty() || !cells.is_empty() {
            let cell = self.quoted().unwrap_or_else(|| self.plain());
            // One cell beyond the limit is enough to show that the row is too wide.
            if cells.len() < MAX_COLUMNS || cells.len() == MAX_COLUMNS && !cell.trim().is_empty() {
                cells.push(cell);
            }
            match self.delimiter.and_then(|delimiter| self.rest.strip_prefix(delimiter)) {
                Some(rest) => self.rest = rest,
                None => return Some((line, cells)),
            }
        }
        None
    }
}
