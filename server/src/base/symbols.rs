//! What codes are spelt with.

use rand::RngExt;

/// No vowels, so that no code is a word, and nothing that is easily misread or misheard for another: 0, 1, B, L, N, S, Z.
const ALPHABET: &[u8] = b"23456789CDFGHJKMPQRTVWXY";

pub(crate) fn random() -> u8 {
    ALPHABET[rand::rng().random_range(..ALPHABET.len())]
}

/// A new code as it is shown, in groups with dashes between, and as [`in_typed`] reads it.
pub(crate) fn draw(length: usize, group: usize) -> (String, Vec<u8>) {
    let bare: Vec<u8> = (0..length).map(|_| random()).collect();
    (in_groups(&bare, group), bare)
}

pub(crate) fn in_groups(bare: &[u8], group: usize) -> String {
    bare.chunks(group).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

/// `text` in capitals, without blanks or dashes of any kind. `None` if the rest is not all symbols.
pub(crate) fn in_typed(text: &str) -> Option<Vec<u8>> {
    // An input method may give either of the last two for a dash.
    let is_meant = |symbol: &char| symbol.is_alphanumeric() && !"ー一".contains(*symbol);
    let bare: String = lianliankan_shared::typed::fold(text).chars().filter(is_meant).collect();
    Some(bare.to_ascii_uppercase().into_bytes()).filter(|bare| bare.iter().all(|symbol| ALPHABET.contains(symbol)))
}
