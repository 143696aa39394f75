//! Players' names.

use std::sync::LazyLock;

use rand::RngExt;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::problem::Problem;

const MAX_CHARACTERS: usize = 24;
/// The longest emoji has ten; a tower of accents has more.
const MAX_CODE_POINTS_PER_CHARACTER: usize = 12;

/// Controls, direction overrides and blanks that pass for letters. Joiners and tags are part of scripts and emoji.
static FORBIDDEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u{115F}\u{1160}\u{2800}--\u{200C}\u{200D}\u{E0020}-\u{E007F}]")
        .expect("valid")
});
static VISIBLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[^\s\p{Mark}\p{Default_Ignorable_Code_Point}]").expect("valid"));

const MOODS: [(&str, &str); 12] = [
    ("Brave", "勇敢的"),
    ("Bouncy", "蹦跳的"),
    ("Clever", "机灵的"),
    ("Cosy", "惬意的"),
    ("Curious", "好奇的"),
    ("Dreamy", "爱做梦的"),
    ("Fluffy", "毛茸茸的"),
    ("Gentle", "温柔的"),
    ("Lucky", "幸运的"),
    ("Merry", "快乐的"),
    ("Sleepy", "瞌睡的"),
    ("Swift", "飞快的"),
];
const ANIMALS: [(&str, &str); 16] = [
    ("Alpaca", "羊驼"),
    ("Crane", "仙鹤"),
    ("Dolphin", "海豚"),
    ("Duckling", "小鸭"),
    ("Fox", "狐狸"),
    ("Hamster", "仓鼠"),
    ("Hedgehog", "刺猬"),
    ("Kitten", "小猫"),
    ("Koala", "考拉"),
    ("Otter", "水獭"),
    ("Panda", "熊猫"),
    ("Penguin", "企鹅"),
    ("Rabbit", "兔子"),
    ("Squirrel", "松鼠"),
    ("Tiger", "老虎"),
    ("Whale", "鲸鱼"),
];

/// The name as it is stored: NFKC, trimmed, and with single spaces.
pub(super) fn clean(typed: &str) -> Result<String, Problem> {
    let normalised: String = typed.nfkc().collect();
    let name = normalised.trim().split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let characters = || name.graphemes(true);
    let fault = if FORBIDDEN.is_match(&name) {
        "`name` must not hold control, invisible or direction-override characters"
    } else if !VISIBLE.is_match(&name) || characters().count() > MAX_CHARACTERS {
        "`name` must have 1 to 24 visible characters"
    } else if characters().any(|character| character.chars().count() > MAX_CODE_POINTS_PER_CHARACTER) {
        "`name` has too many marks on one character"
    } else {
        return Ok(name);
    };
    Err(Problem::bad_request(fault))
}

pub(super) fn make_up(in_chinese: bool) -> String {
    let pick = |words: &[(&'static str, &'static str)]| words[rand::rng().random_range(..words.len())];
    let (mood, animal) = (pick(&MOODS), pick(&ANIMALS));
    if in_chinese { format!("{}{}", mood.1, animal.1) } else { format!("{} {}", mood.0, animal.0) }
}
