//! What reading a list answers.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Debug, Default, Serialize, TS, ToSchema)]
pub(crate) struct Reading {
    #[serde(skip)]
    pub(crate) rows: Vec<Row>,
    /// The lines that gave no pair, in order. Blank lines are not listed.
    pub(crate) skipped: Vec<Skipped>,
    /// How many skipped lines are not listed, because the list is full.
    pub(crate) more_skipped: usize,
    /// The columns that hold text. Empty if the input is no table.
    pub(crate) columns: Vec<Column>,
    /// The number of the column that gave the first side.
    pub(crate) a: Option<usize>,
    /// The number of the column that gave the second side.
    pub(crate) b: Option<usize>,
    /// Whether a heading row was left out.
    pub(crate) header: bool,
    pub(crate) encoding: String,
    /// The names of a workbook's sheets.
    pub(crate) sheets: Vec<String>,
    /// The sheet that was read, from 1.
    pub(crate) sheet: Option<usize>,
    /// What the reader had to guess. The pairs follow its best guess.
    pub(crate) questions: Vec<Question>,
}

impl Reading {
    pub(super) fn ask_if(&mut self, is_doubtful: bool, question: Question) {
        if is_doubtful && !self.questions.contains(&question) {
            self.questions.push(question);
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// From 1, as an editor or a spreadsheet shows it.
    pub(crate) line: usize,
    pub(crate) a: String,
    pub(crate) b: Option<String>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct Skipped {
    /// From 1, as an editor or a spreadsheet shows it.
    pub(crate) line: usize,
    pub(crate) reason: SkipReason,
    /// The start of the line.
    pub(crate) text: String,
    /// How many rows this entry stands for. It is 1, except for `too_many`.
    pub(crate) count: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SkipReason {
    /// A title, a heading row, or a section's name such as `Unit 2`.
    Heading,
    /// The other lines have two sides, and this one has only one.
    OneSide,
    /// The chosen columns are empty, or hold only a picture or a sound.
    NoText,
    /// A side has too many characters.
    TooLong,
    /// The row has too many columns.
    TooWide,
    /// Some of its characters could not be decoded.
    Garbled,
    /// The list is too long, so this row and all after it are left out.
    TooMany,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct Column {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) heading: Option<String>,
    /// The start of its first cell.
    pub(crate) sample: String,
}

/// `a` and `b` answer `columns`. Each other question is answered by the parameter of the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Question {
    Columns,
    Separator,
    Header,
    JoinLines,
    Encoding,
    Sheet,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("this is a picture, not a list; add it as a photo, or type its words")]
    Picture,
    #[error("this is a document, such as a PDF or a Word file; open it, copy the list and paste it here")]
    Document,
    #[error("this is an old Office file, or one with a password; save it as .xlsx or CSV without a password")]
    OldOffice,
    #[error("this is an Anki package; in Anki, export the deck as \"Notes in Plain Text\"")]
    AnkiPackage,
    #[error("this file is neither text nor an .xlsx workbook; save the list as .xlsx or as CSV in UTF-8")]
    NotAList,
    #[error("this workbook is damaged; save it again, or copy its cells and paste them here")]
    DamagedWorkbook,
    #[error("this workbook is too large; copy the list into a new workbook, or paste its cells here")]
    OversizedWorkbook,
    #[error("there is no sheet {0}; the workbook's sheets are numbered from 1 to {1}")]
    NoSuchSheet(usize, usize),
    #[error("there is no column `{0}` with text in it; give a column's heading, its number from 1, or its letter")]
    NoSuchColumn(String),
    #[error("`{0}` is not a known encoding; try utf-8, gbk, big5, shift_jis or windows-1252")]
    UnknownEncoding(String),
}
