//! Stylesheets joined into one, lowered for the oldest browsers and minified.

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};

use crate::floor;

/// The cascade: a later folder overrides an earlier one, and within one the sheets go by path. Pages come last, since
/// that is where the sheet of one that is loaded on demand lands.
const ORDER: [&str; 6] = ["ui/styles/", "ui/", "board/", "parts/", "app/", "pages/"];

/// Joins `(path, text)` sheets.
pub(crate) fn join(mut sheets: Vec<(String, String)>) -> String {
    sheets.sort_by_key(|(path, _)| {
        let place = ORDER.iter().position(|folder| path.starts_with(folder));
        (place.unwrap_or_else(|| panic!("{path} is in none of {ORDER:?}")), path.clone())
    });
    sheets.iter().map(|(name, text)| compile(text).unwrap_or_else(|error| panic!("{name}: {error}"))).collect()
}

fn compile(text: &str) -> Result<String, Box<dyn std::error::Error + '_>> {
    let targets = floor::for_styles();
    let mut sheet = StyleSheet::parse(text, ParserOptions::default())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { targets, minify: true, ..PrinterOptions::default() })?.code)
}
