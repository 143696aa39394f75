use serde_json::json;

use super::SkipReason::{Heading, OneSide};
use super::{Question, assert_asks, assert_reads, choose, pairs, skipped};

#[test]
fn a_typed_line_is_split_alone_and_in_a_mixed_list() {
    let lines = [
        ("ice cream 冰淇淋", "ice cream|冰淇淋"),
        ("hot dog热狗", "hot dog|热狗"),
        ("n.奶酪 cheese", "n.奶酪|cheese"),
        ("a.m. 上午", "a.m.|上午"),
        ("面包 bread", "面包|bread"),
        ("T恤 T-shirt", "T恤|T-shirt"),
        ("X-ray X光", "X-ray|X光"),
        ("卡拉OK karaoke", "卡拉OK|karaoke"),
        ("well-known - 著名的", "well-known|著名的"),
        ("pear：梨", "pear|梨"),
        ("cat＝猫", "cat|猫"),
        ("dog——狗", "dog|狗"),
        ("Haus: house", "Haus|house"),
        ("chat – cat", "chat|cat"),
        ("3 × 4 = 12", "3 × 4|12"),
        ("5 - 2 = 3", "5 - 2|3"),
        ("3.5 = 7/2", "3.5|7/2"),
        ("12:30 - half past twelve", "12:30|half past twelve"),
        ("a <= b: at most", "a <= b|at most"),
        ("תודה רבה thank you", "תודה רבה|thank you"),
        ("book كتاب", "book|كتاب"),
        ("кошка 猫", "кошка|猫"),
        ("he/she/it 他", "he/she/it|他"),
        ("*zoo n.动物园", "zoo|n.动物园"),
        ("big adj.大的,重要的", "big|adj.大的,重要的"),
        ("go, went, gone 去", "go, went, gone|去"),
        ("mile n.英里(=1.6 公里)", "mile|n.英里(=1.6 公里)"),
        ("zebra [ˈzebrə] n.斑马", "zebra|n.斑马"),
        ("bath/bɑːθ/ n. 洗澡", "bath|n. 洗澡"),
    ];
    for (line, pair) in lines {
        assert_reads(line, &[pair]);
    }
    assert_reads(lines.map(|(line, _)| line).join("\n"), &lines.map(|(_, pair)| pair));
}

#[test]
fn numbering_is_removed() {
    for (first, second) in
        [("1. ", "2. "), ("1、", "2、"), ("(1) ", "(2) "), ("1.\t", "2.\t"), ("•\t", "•\t"), ("1 ", "2 ")]
    {
        assert_reads(format!("{first}ice cream 冰淇淋\n{second}tea 茶"), &["ice cream|冰淇淋", "tea|茶"]);
    }
    assert_reads("1. 3 × 4 = 12\n2. 3.5 = 7/2", &["3 × 4|12", "3.5|7/2"]);
    assert_reads("1 km = 1000 m\n2 km = 2000 m", &["1 km|1000 m", "2 km|2000 m"]);
    assert_reads("1,5 = 3/2\n2 = 4/2\n2,5 = 5/2", &["1,5|3/2", "2|4/2", "2,5|5/2"]);
}

#[test]
fn titles_are_skipped_and_pronunciations_get_a_column() {
    let list = "七年级词汇\n\nUnit 1 动物\nzebra [ˈzebrə] n.斑马\nyak [jak] n.牦牛\n";
    let reading = assert_reads(list, &["zebra|n.斑马", "yak|n.牦牛"]);
    assert_eq!(skipped(&reading), [(1, OneSide), (3, Heading)]);
    assert_eq!((reading.rows[0].line, reading.columns.len()), (4, 3));
    assert_eq!(pairs(&choose(list, json!({"b": "3"}))), ["zebra|[ˈzebrə]", "yak|[jak]"]);
}

#[test]
fn single_words_give_one_sided_pairs() {
    let reading = assert_reads("apple\nice cream\nwell-known\nT恤", &["apple", "ice cream", "well-known", "T恤"]);
    assert!(reading.columns.is_empty());
    assert_reads("", &[]);
}

#[test]
fn an_unclear_separator_is_asked_about() {
    let list = "cat gato\ndog perro";
    assert_asks(list, &["cat|gato", "dog|perro"], &[Question::Separator]);
    assert_eq!(pairs(&choose(list, json!({"separator": "none"}))), ["cat gato", "dog perro"]);
    assert_eq!(choose(list, json!({"separator": "space"})).questions, []);
    assert_asks("E = mc² - energy\nF = ma - force", &["E|mc² - energy", "F|ma - force"], &[Question::Separator]);
}
