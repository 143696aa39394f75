//! All stylesheets as one, lowered for the oldest browsers and minified.

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};

use crate::floor;

/// Joins `(name, text)` sheets. The design system in `styles/` comes first, so that a feature's
/// own sheet can override it.
pub(crate) fn join(mut sheets: Vec<(String, String)>) -> String {
    sheets.sort_by_key(|(name, _)| (!name.starts_with("styles/"), name.clone()));
    sheets.iter().map(|(name, text)| compile(text).unwrap_or_else(|error| panic!("{name}: {error}"))).collect()
}

fn compile(text: &str) -> Result<String, Box<dyn std::error::Error + '_>> {
    let targets = floor::for_styles();
    let mut sheet = StyleSheet::parse(text, ParserOptions::default())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { targets, minify: true, ..PrinterOptions::default() })?.code)
}
