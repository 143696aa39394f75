//! Turns a file's bytes into text, or says what kind of file it is instead.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use regex::bytes::RegexSet;

use super::table::excerpt;
use super::{Choices, Question, ReadError, Reading};

/// The detector would take seconds over a whole large file.
const DETECTED_BYTES: usize = 64 << 10;

static SIGNATURES: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new([
        r"(?s-u)^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF....WEBP|\x00...ftyp(hei|mif|avi)|<svg\s)",
        r"(?i-u)^(%PDF-|\{\\rtf|<!doctype html|<\?xml |<html xmlns)",
        r"(?-u)^\xD0\xCF\x11\xE0",
    ])
    .expect("the patterns are fixed, and tested")
});

/// Every line break in the result is `\n`.
pub(super) fn decode(bytes: &[u8], choices: &Choices, reading: &mut Reading) -> Result<String, ReadError> {
    match SIGNATURES.matches(bytes).iter().next() {
        Some(0) => return Err(ReadError::Picture),
        Some(1) => return Err(ReadError::Document),
        Some(_) => return Err(ReadError::OldOffice),
        None => {}
    }
    let label = choices.encoding.as_deref().filter(|label| !label.is_empty());
    let encoding = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| ReadError::UnknownEncoding(excerpt(label)))?,
        None => detect(bytes),
    };
    let (text, encoding, has_errors) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(ReadError::NotAList);
    }
    let is_guess = label.is_none() && encoding != UTF_8 && Encoding::for_bom(bytes).is_none();
    reading.ask_if(has_errors || is_guess, Question::Encoding);
    reading.encoding = encoding.name().into();
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

fn is_binary(text: &str) -> bool {
    let start = || text.chars().take(4096);
    let controls = start().filter(|character| character.is_ascii_control() && !character.is_whitespace()).count();
    controls > 2 + start().count() / 20
}
