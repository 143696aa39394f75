//! Keywords as people type them, in an address or on the command line.

use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use unicode_normalization::UnicodeNormalization;

/// `text` without the differences of letter case, surrounding spaces and full-width characters.
pub fn fold(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}

/// As [`fold`], and without accents, so that `nguyen` finds Nguyễn. Marks that make another sound, as in Thai or
/// Japanese, stay.
pub fn fold_for_search(text: &str) -> String {
    // The combining accents of Latin, Greek and Cyrillic, and Arabic's optional vowels and hamza.
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36F}' | '\u{64B}'..='\u{655}');
    let mut plain = String::new();
    for letter in fold(text).nfd().filter(|c| !is_accent(c)).nfc() {
        // Unicode does not split these into a letter and an accent.
        match letter {
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ß' => plain.push_str("ss"),
            other => plain.push(other),
        }
    }
    plain
}

/// Deserializes an enum, date or id from a string, [folded](fold) first.
pub fn keyword<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    T::deserialize(fold(&String::deserialize(deserializer)?).into_deserializer())
}

/// As [`keyword`], for a value that may be null.
pub fn optional_keyword<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Option::<String>::deserialize(deserializer)?.map(|text| T::deserialize(fold(&text).into_deserializer())).transpose()
}

#[cfg(test)]
mod tests {
    use super::fold_for_search;

    #[test]
    fn a_search_ignores_accents_but_keeps_marks_that_make_another_letter() {
        for (name, typed) in [
            ("Nguyễn Đức", "nguyen duc"),
            ("JOSÉ", "jose"),
            ("İpek Işık", "ipek isik"),
            ("Алёна", "алена"),
            ("أَحمد", "احمد"),
        ] {
            assert_eq!(fold_for_search(name), typed);
        }
        for name in ["がく", "น้ำ", "민준"] {
            assert_eq!(fold_for_search(name), super::fold(name));
        }
    }
}
