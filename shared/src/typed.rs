//! Keywords as people type them, in an address or on the command line.

use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use unicode_normalization::UnicodeNormalization;

/// `text` without the differences of letter case, surrounding spaces and full-width characters.
pub fn fold(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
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
