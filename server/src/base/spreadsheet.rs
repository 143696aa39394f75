//! CSV files for spreadsheets, in which people's text stays text.

use std::sync::LazyLock;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use lianliankan_shared::typed;
use regex::Regex;

use super::text::pattern;

pub(crate) const CONTENT_TYPE: &str = "text/csv; charset=utf-8";
/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// What a spreadsheet runs as a formula, or reads as a number, a date or a truth value. Quotes do not prevent that.
static NOT_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    let month = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
    pattern(&format!(r"^([=+\-@]|\P{{L}}*\d|{month}\W*\d|(true|false)$)"))
});

/// Text is quoted, so that a first column stays one cell even where a `;` separates cells.
pub(crate) fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut builder = WriterBuilder::new();
    builder.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF).flexible(true);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.into_iter().try_for_each(|row| writer.write_record(row)).expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Puts a `'` before text that a spreadsheet would change.
pub(crate) fn as_text(text: &str) -> String {
    if NOT_TEXT.is_match(&typed::fold(text)) { format!("'{text}") } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_text_that_a_spreadsheet_would_change_is_marked() {
        let long = "110101201503070011";
        for text in
            ["007", long, "1e5", "3/4", "12:30", "50%", "$5", "(5)", "００７", "3月4日", "March 3", "TRUE", "=A1"]
        {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        for text in ["Sam", "Sam 2", "Mark 3", "May", "小明1号", "Truest"] {
            assert_eq!(as_text(text), text);
        }
    }
}
