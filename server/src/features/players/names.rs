//! Names for players who give none.

use rand::RngExt;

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

pub(crate) fn make_up(in_chinese: bool) -> String {
    let pick = |words: &[(&'static str, &'static str)]| words[rand::rng().random_range(..words.len())];
    let (mood, animal) = (pick(&MOODS), pick(&ANIMALS));
    if in_chinese { format!("{}{}", mood.1, animal.1) } else { format!("{} {}", mood.0, animal.0) }
}
