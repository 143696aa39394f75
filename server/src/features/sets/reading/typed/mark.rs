//! What can stand between the two sides of a typed line.

use std::sync::LazyLock;

use regex::Regex;

use super::super::pattern;
use super::super::table::trim;
use super::entry::{self, is_filler};
use super::script;

static EQUALS: LazyLock<Regex> = LazyLock::new(|| pattern(r"=+>?|＝|-+>|→"));
static DASH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s[-–]+\s|--+|[—―－]+"));
static COLON: LazyLock<Regex> = LazyLock::new(|| pattern(r"[:：]+"));
static GAP: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s{2,}|[\t\u{3000}]"));

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark<'a> {
    /// An equals sign or an arrow.
    Equals,
    Dash,
    Colon,
    /// A tab, or several spaces.
    Gap,
    /// A change of script.
    Script,
    /// A character that occurs only once in the line.
    Only(char),
    /// The user's own separator.
    Chosen(&'a str),
}

impl Mark<'_> {
    /// In order of preference.
    pub(super) const CLEAR: [Self; 4] = [Self::Equals, Self::Dash, Self::Colon, Self::Gap];
    /// These also occur inside one side, as in `well-known` and `ice cream`.
    pub(super) const UNCLEAR: [Self; 3] = [Self::Only('，'), Self::Only('-'), Self::Only(' ')];

    /// The text before and after the mark's first use.
    pub(super) fn cut(self, line: &str) -> Option<(&str, &str)> {
        let regex = match self {
            Self::Equals => &EQUALS,
            Self::Dash => &DASH,
            Self::Colon => &COLON,
            Self::Gap => &GAP,
            Self::Script => return script::cut(line),
            Self::Only(mark) => return line.split_once(mark).filter(|(_, right)| !right.contains(mark)),
            Self::Chosen(mark) => return line.split_once(mark),
        };
        let mut cuts = regex.find_iter(line).take(10).map(|mark| (&line[..mark.start()], &line[mark.end()..]));
        cuts.find(|&(left, right)| !left.is_empty() && !self.is_content(left, right))
    }

    /// Whether the mark is part of something like `a <= b`, `12:30`, `https://` or `(= 6 m)`.
    fn is_content(self, left: &str, right: &str) -> bool {
        let is_in_brackets =
            left.rfind(['(', '（', '[']) > left.rfind([')', '）', ']']) && right.contains([')', '）', ']']);
        let is_time = left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric);
        is_in_brackets
            || self == Self::Equals && left.ends_with(['<', '>', '!'])
            || self == Self::Colon && (is_time || right.starts_with("//"))
    }

    /// The two sides, if neither is empty.
    pub(super) fn split(self, line: &str) -> Option<(&str, &str)> {
        let (mut a, mut b) = self.cut(line)?;
        if self == Self::Script {
            (a, b) = entry::at_part_of_speech(line, a.len()).unwrap_or((a, b));
            (a, b) = (a.trim_end_matches(is_filler), b.trim_start_matches(is_filler));
        }
        Some((trim(a), trim(b))).filter(|(a, b)| !a.is_empty() && !b.is_empty())
    }
}

/// In `5 - 2 = 3`, the dash is a minus.
pub(super) fn is_sum(line: &str) -> bool {
    line.contains(['=', '＝']) && !line.split(|character: char| !character.is_alphabetic()).any(|word| word.len() > 1)
}
