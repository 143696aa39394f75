//! Which messages a script uses.

/// Whether the script names the message, or makes its id from a template such as `` `mode-name-${mode}` ``.
pub(crate) fn is_used_in(script: &str, id: &str) -> bool {
    let is_named = ['"', '\'', '`'].iter().any(|quote| script.contains(&format!("{quote}{id}{quote}")));
    is_named || id.match_indices('-').any(|(dash, _)| script.contains(&format!("`{}${{", &id[..=dash])))
}
