//! Names, and whatever else people type for others to read. They are kept as typed, in any script: nothing is rewritten that a reader could tell apart.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The longest emoji has ten; a tower of accents has more.
const MAX_CODE_POINTS_PER_CHARACTER: usize = 12;

/// Overrides, embeddings and isolates, which reorder what follows them. The three direction marks do not.
static REORDERING: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{Bidi_Control}--\u{61C}\u{200E}\u{200F}]"));
/// What pasting leaves at a name's ends: blanks, zero-width spaces, byte-order marks and direction marks. Joiners and
/// tags belong to the letter or the flag before them.
static LOOSE_ENDS: LazyLock<Regex> = LazyLock::new(|| {
    let loose = r"[\s[\p{Format}&&\p{Default_Ignorable_Code_Point}--\p{Join_Control}\p{Grapheme_Extend}]]";
    pattern(&format!("^{loose}+|{loose}+$"))
});
/// Blanks within a line. Mongolian joins a suffix to its word with a narrow one, which is spelling.
static BLANKS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?<suffix>\u{202F}\p{Mongolian})|[\t\p{Space_Separator}]+"));
static CONTROL: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{Control}\p{Line_Separator}\p{Paragraph_Separator}]"));
/// Characters that draw nothing, though no Unicode property says so: the blank braille cell, the ideographic half fill
/// space, the object replacement character, two blank hieroglyphs and the null notehead.
const BLANK_SYMBOLS: &str = r"\u2800\u303F\uFFFC\U00013441\U00013442\U0001D159";
/// Hangul's fillers are default-ignorable.
static VISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    let formatting = r"[\p{Format}--\p{Prepended_Concatenation_Mark}]";
    let ignorable = r"\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}";
    pattern(&format!(r"[^\s\p{{Mark}}{ignorable}{formatting}{BLANK_SYMBOLS}]"))
});

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BadText(String);

/// The name as it is stored: NFC, trimmed, and with single spaces.
pub(crate) fn clean_name(typed: &str) -> Result<String, BadText> {
    clean_within("name", 24, typed)
}

/// As [`clean_name`], for a contest's name.
pub(crate) fn clean_title(typed: &str) -> Result<String, BadText> {
    clean_within("name", 60, typed)
}

/// As [`clean_title`], for a flag.
pub(crate) fn title_flag(typed: &str) -> Result<String, &'static str> {
    clean_title(typed).or(Err("give 1 to 60 visible characters, on one line"))
}

/// As [`clean_name`], for an invitation's label.
pub(crate) fn clean_label(typed: &str) -> Result<String, BadText> {
    clean_within("label", 60, typed)
}

/// As [`clean_name`], for a notice to everyone.
pub(crate) fn clean_notice(typed: &str) -> Result<String, BadText> {
    clean_within("text", 280, &typed.replace(['\r', '\n'], " "))
}

/// For a tile. A list is not refused for what came along with it: line breaks become spaces, and direction overrides go.
pub(crate) fn clean_tile(typed: &str, max_characters: usize) -> Option<String> {
    let text = tidy(&CONTROL.replace_all(&REORDERING.replace_all(typed, ""), " "));
    let is_plain = |character: &str| character.chars().count() <= MAX_CODE_POINTS_PER_CHARACTER;
    let fits = text.graphemes(true).count() <= max_characters && text.graphemes(true).all(is_plain);
    (fits && VISIBLE.is_match(&text)).then_some(text)
}

fn clean_within(field: &str, max_characters: usize, typed: &str) -> Result<String, BadText> {
    let name = tidy(typed);
    let characters = || name.graphemes(true);
    let fault = if REORDERING.is_match(typed) || CONTROL.is_match(&name) {
        format!("`{field}` must not hold line breaks, control characters or direction overrides")
    } else if !VISIBLE.is_match(&name) || characters().count() > max_characters {
        format!("`{field}` must have 1 to {max_characters} visible characters")
    } else if characters().any(|character| character.chars().count() > MAX_CODE_POINTS_PER_CHARACTER) {
        format!("`{field}` has too many marks on one character")
    } else {
        return Ok(name);
    };
    Err(BadText(fault))
}

fn tidy(typed: &str) -> String {
    let trimmed = LOOSE_ENDS.replace_all(typed, "");
    let blank = |found: &Captures| found.name("suffix").map_or(" ", |suffix| suffix.as_str()).to_owned();
    BLANKS.replace_all(&trimmed, blank).nfc().collect()
}

/// Compiles a regular expression that is written in the source.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is fixed, and tested")
}
