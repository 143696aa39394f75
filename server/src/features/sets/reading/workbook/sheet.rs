//! The cells of one sheet.

use std::borrow::Cow;
use std::mem::take;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::super::columns::from_letters;
use super::super::table::{MAX_COLUMNS, Table, push_clean};
use super::super::{ReadError, pattern};
use super::limit;
use super::number::Format;
use super::package::{MAX_UNPACKED, Node, Package, attribute};

/// How Excel writes a character that XML forbids.
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| pattern("_x[0-9A-Fa-f]{4}_"));

/// What the sheets of a workbook refer to.
#[derive(Default)]
pub(super) struct Shared {
    pub(super) strings: Vec<String>,
    pub(super) formats: Vec<Format>,
    pub(super) counts_from_1904: bool,
}

pub(super) fn read(package: &mut Package, path: &str, shared: &Shared) -> Result<Table, ReadError> {
    let (mut table, mut text, mut row) = (Table::default(), Text::default(), String::new());
    let (mut line, mut column, mut tabs, mut size) = (0_usize, 0, 0, 0);
    let (mut kind, mut style) = (None, None);
    package.walk(path, |node| {
        match node {
            Node::Open("row", tag) => {
                line = attribute(tag, "r").and_then(|line| line.parse().ok()).unwrap_or(line.saturating_add(1));
                (column, tabs) = (0, 0);
            }
            Node::Open("c", tag) => {
                let name = attribute(tag, "r").unwrap_or_default();
                column = from_letters(name.trim_end_matches(char::is_numeric)).unwrap_or(column);
                (kind, style) = (attribute(tag, "t"), attribute(tag, "s").and_then(|style| style.parse().ok()));
            }
            Node::Close("c") => {
                let value = text.take();
                let cell = shown(&value, kind.as_deref(), style, shared).ok_or(ReadError::DamagedWorkbook)?;
                // Many cells can refer to one long string, so the size of the file does not bound their text.
                size += cell.len();
                limit(size, MAX_UNPACKED)?;
                if !cell.is_empty() {
                    let gap = column.min(MAX_COLUMNS).saturating_sub(tabs).max(usize::from(!row.is_empty()));
                    row.push_str(&"\t".repeat(gap));
                    tabs += gap;
                    push_clean(&mut row, &cell);
                }
                column += 1;
            }
            Node::Close("row") => {
                let row = take(&mut row);
                if row.bytes().rev().any(|byte| byte != b'\t') {
                    table.push(line, || row);
                }
            }
            node => text.visit(&node),
        }
        Ok(())
    })?;
    Ok(table)
}

/// A cell's value as the spreadsheet shows it. `None` if it refers to a string that does not exist.
fn shown<'a>(value: &'a str, kind: Option<&str>, style: Option<usize>, shared: &'a Shared) -> Option<Cow<'a, str>> {
    Some(match (kind, value.trim()) {
        (_, "") => "".into(),
        (Some("s"), index) => shared.strings.get(index.parse::<usize>().ok()?)?.into(),
        (Some("b"), truth) => if matches!(truth, "1" | "true") { "TRUE" } else { "FALSE" }.into(),
        (Some("n") | None, number) => {
            let format = style.and_then(|style| shared.formats.get(style)).copied().unwrap_or_default();
            number.parse().map_or(value.into(), |number| format.show(number, shared.counts_from_1904).into())
        }
        _ => value.into(),
    })
}

/// Collects the text of a cell or a shared string, without its formula or the kana that Excel keeps for its kanji.
#[derive(Default)]
pub(super) struct Text {
    text: String,
    in_value: bool,
    in_kana: bool,
}

impl Text {
    pub(super) fn visit(&mut self, node: &Node) {
        match node {
            Node::Open("t" | "v", _) => self.in_value = true,
            Node::Close("t" | "v") => self.in_value = false,
            Node::Open("rPh", _) => self.in_kana = true,
            Node::Close("rPh") => self.in_kana = false,
            Node::Text(text) if self.in_value && !self.in_kana => self.text.push_str(text),
            _ => {}
        }
    }

    pub(super) fn take(&mut self) -> String {
        let character = |escape: &Captures| {
            String::from(u32::from_str_radix(&escape[0][2..6], 16).ok().and_then(char::from_u32).unwrap_or(' '))
        };
        let text = take(&mut self.text);
        if text.contains("_x") { ESCAPE.replace_all(&text, character).into_owned() } else { text }
    }
}
