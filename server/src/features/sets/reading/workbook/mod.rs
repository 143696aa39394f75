//! Makes a table of one sheet of an .xlsx workbook.
//!
//! A spreadsheet library would also load the fonts and fills of every style, which lets a small file take gigabytes of
//! memory. This reads only names, text and number formats.

mod number;
mod package;
mod sheet;

use std::collections::HashMap;

use number::Format;
use package::{Node, Package, attribute};
use sheet::{Shared, Text};

use super::table::{Table, excerpt};
use super::{Question, ReadError, Reading};

const MAX_SHEETS: usize = 256;
/// Of shared strings, and of each other kind of entry that is kept in memory.
const MAX_ENTRIES: usize = 500_000;

struct Sheet {
    name: String,
    path: String,
    is_hidden: bool,
}

/// Without a chosen sheet, reads the first visible one that is not empty.
pub(super) fn read(bytes: &[u8], chosen: Option<usize>, reading: &mut Reading) -> Result<Table, ReadError> {
    let mut package = Package::open(bytes)?;
    let mut shared = Shared::default();
    let sheets = contents(&mut package, &mut shared)?;
    if let Some(number) = chosen.filter(|number| !(1..=sheets.len()).contains(number)) {
        return Err(ReadError::NoSuchSheet(number, sheets.len()));
    }
    reading.encoding = "UTF-8".into();
    reading.sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let mut tables = (1..)
        .zip(&sheets)
        .filter(|(number, sheet)| chosen.map_or(!sheet.is_hidden, |chosen| chosen == *number))
        .map(|(number, sheet)| (number, sheet::read(&mut package, &sheet.path, &shared)))
        .filter(|(_, table)| !table.as_ref().is_ok_and(|table| table.records.is_empty()));
    let Some((number, table)) = tables.next() else {
        reading.sheet = chosen;
        return Ok(Table::default());
    };
    let table = table?;
    reading.sheet = Some(number);
    reading.ask_if(tables.next().is_some(), Question::Sheet);
    Ok(table)
}

/// Lists the sheets, and loads what they share.
fn contents(package: &mut Package, shared: &mut Shared) -> Result<Vec<Sheet>, ReadError> {
    let (mut paths, mut strings, mut styles) = (HashMap::new(), None, None);
    package.walk("xl/_rels/workbook.xml.rels", |node| {
        if let Node::Open("Relationship", tag) = node
            && let [Some(id), Some(kind), Some(target)] = ["Id", "Type", "Target"].map(|name| attribute(tag, name))
        {
            let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
            match kind.rsplit('/').next() {
                Some("sharedStrings") => strings = Some(path),
                Some("styles") => styles = Some(path),
                Some("worksheet") => drop(paths.insert(id, path)),
                _ => {}
            }
        }
        limit(paths.len(), MAX_SHEETS)
    })?;
    let mut sheets = Vec::new();
    package.walk("xl/workbook.xml", |node| {
        match node {
            Node::Open("workbookPr", tag) => {
                shared.counts_from_1904 = matches!(attribute(tag, "date1904").as_deref(), Some("1" | "true"));
            }
            Node::Open("sheet", tag) => {
                sheets.extend(attribute(tag, "id").and_then(|id| paths.remove(&id)).map(|path| {
                    let is_hidden = attribute(tag, "state").is_some_and(|state| state != "visible");
                    Sheet { name: excerpt(&attribute(tag, "name").unwrap_or_default()), path, is_hidden }
                }))
            }
            _ => {}
        }
        Ok(())
    })?;
    shared.strings = strings.map_or(Ok(Vec::new()), |path| read_strings(package, &path))?;
    shared.formats = styles.map_or(Ok(Vec::new()), |path| read_formats(package, &path))?;
    if sheets.is_empty() { Err(ReadError::DamagedWorkbook) } else { Ok(sheets) }
}

fn read_strings(package: &mut Package, path: &str) -> Result<Vec<String>, ReadError> {
    let (mut strings, mut text) = (Vec::new(), Text::default());
    package.walk(path, |node| {
        match node {
            Node::Close("si") => strings.push(text.take()),
            node => text.visit(&node),
        }
        limit(strings.len(), MAX_ENTRIES)
    })?;
    Ok(strings)
}

/// The number format of each cell style.
fn read_formats(package: &mut Package, path: &str) -> Result<Vec<Format>, ReadError> {
    let (mut formats, mut custom, mut in_cell_styles) = (Vec::new(), HashMap::new(), false);
    package.walk(path, |node| {
        let id = |tag| attribute(tag, "numFmtId").and_then(|id| id.parse().ok()).unwrap_or(0);
        match node {
            Node::Open("numFmt", tag) => {
                custom.insert(id(tag), Format::parse(&attribute(tag, "formatCode").unwrap_or_default()));
            }
            Node::Open("cellXfs", _) => in_cell_styles = true,
            Node::Close("cellXfs") => in_cell_styles = false,
            Node::Open("xf", tag) if in_cell_styles => {
                formats.push(custom.get(&id(tag)).copied().unwrap_or_else(|| Format::built_in(id(tag))));
            }
            _ => {}
        }
        limit(formats.len() + custom.len(), MAX_ENTRIES)
    })?;
    Ok(formats)
}

fn limit(count: usize, most: usize) -> Result<(), ReadError> {
    if count > most { Err(ReadError::OversizedWorkbook) } else { Ok(()) }
}
