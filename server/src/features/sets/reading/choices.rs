//! What the user can decide in place of the reader's guesses.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::IntoParams;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Choices {
    /// What stands between the sides: `tab`, `comma`, `semicolon`, `pipe`, `space`, or the text itself. `none` keeps
    /// each line whole.
    pub(crate) separator: Option<String>,
    /// What stands between the rows, if not a line break. It takes the same keywords, and `\n` is a line break.
    pub(crate) row_separator: Option<String>,
    /// The column of the first side: its heading, its number from 1, or its letter.
    pub(crate) a: Option<String>,
    /// The column of the second side, or `none` for one-sided pairs.
    pub(crate) b: Option<String>,
    /// Whether the first row is a heading.
    pub(crate) header: Option<bool>,
    /// Whether a line without a separator continues the definition above it.
    pub(crate) join_lines: Option<bool>,
    /// An encoding's name, such as `gbk`, `big5` or `shift_jis`. A byte order mark overrides it.
    pub(crate) encoding: Option<String>,
    /// A workbook's sheet, from 1.
    pub(crate) sheet: Option<usize>,
}

/// A separator that splits nothing, because no line contains it.
pub(super) const NO_SEPARATOR: &str = "\n";

impl Choices {
    pub(super) fn separator(&self) -> Option<String> {
        self.separator.as_deref().and_then(separator_text)
    }

    pub(super) fn row_separator(&self) -> Option<String> {
        self.row_separator.as_deref().and_then(separator_text).filter(|text| text != "\n")
    }

    pub(super) fn columns(&self) -> [Option<String>; 2] {
        [&self.a, &self.b].map(|name| name.as_deref().map(fold).filter(|name| !name.is_empty()))
    }
}

/// The text that a separator's keyword stands for. Anki's headers use the same keywords.
pub(super) fn separator_text(name: &str) -> Option<String> {
    let text = match fold(name).as_str() {
        "tab" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "pipe" => "|",
        "colon" => ":",
        "space" => " ",
        "none" | "newline" => NO_SEPARATOR,
        _ => &name.replace("\r\n", "\n").replace("\\n", "\n").replace("\\t", "\t"),
    };
    (!text.is_empty()).then(|| text.into())
}

/// For comparing names and keywords, which are short. The content of a list is never folded.
pub(super) fn fold(name: &str) -> String {
    name.trim().chars().take(100).nfkc().collect::<String>().to_lowercase()
}
