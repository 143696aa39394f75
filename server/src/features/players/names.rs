//! Names for players who give none.

use lianliankan_client::Language;
use rand::seq::IteratorRandom;

pub(crate) fn make_up(language: &Language) -> String {
    let pick = |words: &'static str| words.lines().choose(&mut rand::rng()).unwrap_or_default();
    let (animal, mood) = (pick(language.text.guest_animals), pick(language.text.guest_moods));
    (language.text.guest_name)(animal, mood)
}
