//! The parts of a dictionary's entry, such as `abandon [əˈbændən] vt.丢弃`.

use std::sync::LazyLock;

use regex::Regex;

use super::super::pattern;

const LABELS: &str = "n|v|vt|vi|a|ad|adj|adv|art|aux|conj|int|interj|num|prep|pron|abbr|modal|phr";

static PHONETICS: LazyLock<Regex> = LazyLock::new(|| {
    let sound = r"[^\[\]/0-9=\p{Han}]";
    pattern(&format!(r"\[{sound}+\]|［{sound}+］|/[{sound}--\s]({sound}*[{sound}--\s])?/"))
});
static HEADWORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\p{Latin}-|[\p{Latin}\s.,'’()])+$"));
static PART_OF_SPEECH: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"\s[(（]?(({LABELS})[.．])+[^a-z]")));
static LEADING_LABELS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^(({LABELS})[.．][/&]?)+")));

/// The word, its meaning and its pronunciation.
pub(super) fn with_phonetics(line: &str) -> Option<[&str; 3]> {
    let phonetics = PHONETICS.find(line)?;
    let (word, meaning) = (&line[..phonetics.start()], line[phonetics.end()..].trim_start_matches(is_filler));
    // The slashes of `he/she/it` are not around a pronunciation.
    let is_apart = word.ends_with(char::is_whitespace) || phonetics.as_str().contains(is_phonetic);
    let is_entry = is_apart && !meaning.is_empty() && HEADWORD.is_match(word);
    // In `record n. [C] 记录`, the brackets are already part of the meaning.
    (is_entry && at_part_of_speech(line, word.len()).is_none()).then_some([word, meaning, phonetics.as_str()])
}

/// Brackets are only taken for pronunciations in a list where some hold letters of the phonetic alphabet.
pub(super) fn has_phonetic_letters(line: &str) -> bool {
    with_phonetics(line).is_some_and(|[_, _, phonetics]| phonetics.contains(is_phonetic))
}

fn is_phonetic(character: char) -> bool {
    matches!(character, '\u{250}'..='\u{2D0}' | 'æ' | 'ð' | 'θ' | 'ŋ')
}

/// Splits before a label such as `vt.` that starts before `limit`, because the label belongs to the meaning.
pub(super) fn at_part_of_speech(line: &str, limit: usize) -> Option<(&str, &str)> {
    PART_OF_SPEECH.find(line).filter(|label| label.start() < limit).map(|label| line.split_at(label.start()))
}

/// The length of the labels that start a line such as `n.苹果 apple`. They are no word of their own.
pub(super) fn leading_labels(line: &str) -> usize {
    let end = LEADING_LABELS.find(line).map_or(0, |labels| labels.end());
    // In `a.m. 上午`, the `a.` is part of the word.
    if line[end..].starts_with(|next: char| next.is_ascii_alphabetic()) { 0 } else { end }
}

/// Whether a character only separates the sides, once something else has shown where they meet.
pub(super) fn is_filler(character: char) -> bool {
    character.is_whitespace() || "-–—―－=＝:：,，;；|→".contains(character)
}
