//! The settings at the top of a file, and the markup in Anki's fields.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::choices::{fold, separator_text};
use super::pattern;

/// Anki has about ten kinds of header.
const MAX_HEADERS: usize = 30;

static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[(sound|anki):[^\[\]]*\]"));
static CLOZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{c[0-9]+::[^{}]*\}\}"));
static BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)</?(br|hr|div|p|li|tr|td|h[1-6])([ /][^<>]*)?>"));
/// Tags, with the content of those that hold no text of the field's own.
static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)<(style|script|rt|rp)( [^<>]*)?>[^<]*|</?[a-z!][^<>]*>"));

/// Anki's `#key:value` lines, and Excel's `sep=;`.
#[derive(Default)]
pub(super) struct Settings<'a> {
    pub(super) lines: usize,
    pub(super) is_anki: bool,
    pub(super) separator: Option<String>,
    pub(super) headings: Option<&'a str>,
    pub(super) metadata: Vec<usize>,
    is_html: bool,
}

impl<'a> Settings<'a> {
    /// Also returns the text after the settings.
    pub(super) fn take(mut text: &'a str) -> (Self, &'a str) {
        let mut settings = Self::default();
        while settings.lines < MAX_HEADERS {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            if !line.trim().is_empty() && settings.apply(line).is_none() {
                break;
            }
            settings.lines += 1;
            text = rest;
        }
        (settings, text)
    }

    fn apply(&mut self, line: &'a str) -> Option<()> {
        if let Some(separator) = line.trim_matches('"').strip_prefix("sep=") {
            self.separator = Some(separator.chars().next()?.into());
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        match fold(key).as_str() {
            "separator" => self.separator = separator_text(value),
            "html" => self.is_html = fold(value) == "true",
            "columns" => self.headings = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                self.metadata.push(value.trim().parse::<usize>().ok()?.checked_sub(1)?);
            }
            "tags" | "deck" | "notetype" | "if matches" => {}
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }

    /// The text of a field as Anki shows it.
    pub(super) fn plain<'b>(&self, field: &'b str) -> Cow<'b, str> {
        if !self.is_anki || !field.contains(['[', '{', '<', '&']) {
            return field.into();
        }
        if self.is_html && !field.contains(['[', '{', '<']) {
            return html_escape::decode_html_entities(field);
        }
        let field = SOUND.replace_all(field, " ");
        let field = CLOZE.replace_all(&field, |cloze: &regex::Captures| {
            cloze[0].trim_end_matches('}').split("::").nth(1).unwrap_or_default().to_owned()
        });
        if !self.is_html {
            return field.into_owned().into();
        }
        html_escape::decode_html_entities(&MARKUP.replace_all(&BREAK.replace_all(&field, " "), "")).into_owned().into()
    }
}
