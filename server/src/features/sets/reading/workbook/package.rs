//! The XML parts inside an .xlsx file, unpacked within one budget.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::super::ReadError::{self, DamagedWorkbook, OversizedWorkbook};

/// For all parts together. A full set with ten columns takes about half of it.
pub(super) const MAX_UNPACKED: usize = 16 << 20;
/// The zip reader searches the file again for each record that claims to end it.
const MAX_END_RECORDS: usize = 8;

pub(super) enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    budget: usize,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        if bytes.windows(4).filter(|window| window == b"PK\x05\x06").count() > MAX_END_RECORDS {
            return Err(DamagedWorkbook);
        }
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DamagedWorkbook)?;
        let has = |prefix: &str| archive.file_names().any(|name| name.starts_with(prefix));
        match () {
            () if has("xl/workbook.xml") => Ok(Self { archive, budget: MAX_UNPACKED }),
            () if has("word/") || has("ppt/") => Err(ReadError::Document),
            () if has("collection.anki") => Err(ReadError::AnkiPackage),
            () => Err(ReadError::NotAList),
        }
    }

    /// Visits the nodes of a part, with their names' prefixes removed.
    pub(super) fn walk(
        &mut self,
        path: &str,
        mut visit: impl FnMut(Node) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let xml = self.unpack(path)?;
        let mut reader = Reader::from_str(&xml);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event().map_err(|_| DamagedWorkbook)? {
                Event::Start(tag) => visit(Node::Open(tag.local_name().as_ref(), &tag))?,
                Event::End(tag) => visit(Node::Close(tag.local_name().as_ref()))?,
                Event::Text(text) => visit(Node::Text(&text))?,
                Event::CData(text) => visit(Node::Text(&text))?,
                Event::GeneralRef(name) => {
                    visit(Node::Text(&unescape(&format!("&{};", &*name)).map_err(|_| DamagedWorkbook)?))?;
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    /// The size that the archive states is not trusted.
    fn unpack(&mut self, path: &str) -> Result<String, ReadError> {
        let part = self.archive.by_name(path).map_err(|_| DamagedWorkbook)?;
        let mut bytes = Vec::new();
        part.take(self.budget as u64 + 1).read_to_end(&mut bytes).map_err(|_| DamagedWorkbook)?;
        self.budget = self.budget.checked_sub(bytes.len()).ok_or(OversizedWorkbook)?;
        String::from_utf8(bytes).map_err(|_| DamagedWorkbook)
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    unescape(&found.value).ok().map(String::from)
}
