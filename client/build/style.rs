//! All stylesheets as one, without comments or indentation.

/// Joins `(name, text)` sheets. The design system in `styles/` comes first, so that a feature's
/// own sheet can override it.
pub(crate) fn join(mut sheets: Vec<(String, String)>) -> String {
    sheets.sort_by_key(|(name, _)| (!name.starts_with("styles/"), name.clone()));
    sheets.iter().map(|(_, text)| compact(text)).collect()
}

fn compact(sheet: &str) -> String {
    let mut parts = sheet.split("/*");
    let mut code = parts.next().unwrap_or_default().to_owned();
    code.extend(parts.filter_map(|part| Some(part.split_once("*/")?.1)));
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}
