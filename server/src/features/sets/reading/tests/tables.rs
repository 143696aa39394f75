use serde_json::json;

use super::super::ReadError;
use super::SkipReason::{Heading, NoText, OneSide};
use super::{Choices, Question, assert_asks, assert_reads, choose, pairs, read, skipped};

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    for list in [
        "tea\t茶\nbank\t银行, 河岸",
        "tea,茶\r\nbank,\"银行, 河岸\"\r\n",
        "tea,茶\rbank,银行, 河岸",
        "tea;茶\nbank;银行, 河岸",
        "sep=;\ntea;茶\nbank;\"银行,\n河岸\"",
        "\"tea\"\t\"茶\"\n\"bank\"\t\"银行, 河岸\"",
        "Week 3,,,\n,,,\n,Word,,Meaning\n,tea,,茶\n,,,\n,bank,,\"银行, 河岸\"",
        "序号,单词,释义\n1,tea,茶\n2,bank,\"银行, 河岸\"",
        "1\t tea\u{A0}\t茶\n2\tbank\t银行,   河岸",
        "```\ntea\t茶\nbank\t银行, 河岸\n```",
        "| Word | Meaning |\n|---|---|\n| tea | 茶 |\n| bank | 银行, 河岸 |",
        "tea,茶;bank,银行, 河岸;",
    ] {
        assert_reads(list, &["tea|茶", "bank|银行, 河岸"]);
    }
}

#[test]
fn a_stray_tab_does_not_outvote_a_separator_that_is_in_every_row() {
    for list in ["tea,茶\nbank,\t银行\nmilk,奶", "tea;茶\t\nbank;银行\nmilk;奶", "tea,茶\nbank,银行\n\tmilk,奶"]
    {
        assert_asks(list, &["tea|茶", "bank|银行", "milk|奶"], &[Question::Separator]);
    }
    assert_asks("tea,茶\nriver\tbank,河岸\nmilk,奶", &["tea|茶", "river bank|河岸", "milk|奶"], &[Question::Separator]);
    assert_reads("tea\t茶,茶叶\nbank\t银行,河岸", &["tea|茶,茶叶", "bank|银行,河岸"]);
}

#[test]
fn text_stays_text() {
    let kept = ["007|3 < 5", "=A1|a<b>c", "R&D|&amp;", "'tis|５²", "\"Hi\" I said|5\" nail", "\"wow\"|x", "\"open|y"];
    assert_reads(kept.join("\n").replace('|', "\t"), &kept);
    assert_reads("5 - 2,3\n7 - 1,6", &["5 - 2|3", "7 - 1|6"]);
}

#[test]
fn each_skipped_line_has_its_number_and_reason() {
    let list = "word,meaning\ntea,\"hot\ndrink\"\n\nmilk,\ntea,hot drink\ntea,leaf\nword,meaning";
    let reading = assert_reads(list, &["tea|hot drink", "tea|hot drink", "tea|leaf"]);
    assert_eq!(skipped(&reading), [(1, Heading), (5, OneSide), (8, Heading)]);
}

#[test]
fn quizlet_can_break_a_definition_and_choose_its_separators() {
    let list = "run\tto move\nvery fast\non foot\nsit\tto rest";
    assert_asks(list, &["run|to move very fast on foot", "sit|to rest"], &[Question::JoinLines]);
    assert_eq!(skipped(&choose(list, json!({"join_lines": false}))), [(2, OneSide), (3, OneSide)]);
    let reading = choose("run##to move\nfast\n\nsit##to rest", json!({"separator": "##", "row_separator": "\\n\\n"}));
    assert_eq!(pairs(&reading), ["run|to move fast", "sit|to rest"]);
    assert_eq!(reading.rows[1].line, 4);
}

#[test]
fn spare_columns_are_asked_about_and_can_be_chosen() {
    let list = "Expression,Reading,Meaning,Tags\n犬,いぬ,dog,n5\n猫,ねこ,cat,n5";
    let reading = assert_asks(list, &["犬|dog", "猫|cat"], &[Question::Columns]);
    assert_eq!((reading.a, reading.b, reading.columns.len()), (Some(1), Some(3), 4));
    for (a, b) in [("2", "3"), ("b", "C"), ("READING", " meaning")] {
        let reading = choose(list, json!({"a": a, "b": b}));
        assert_eq!((pairs(&reading), reading.questions), (vec!["いぬ|dog".into(), "ねこ|cat".into()], vec![]));
    }
    assert_eq!(pairs(&choose(list, json!({"b": "none"}))), ["犬", "猫"]);
    let choices = Choices { a: Some("9".into()), ..Choices::default() };
    assert_eq!(read(list.as_bytes(), &choices).unwrap_err(), ReadError::NoSuchColumn("9".into()));
}

#[test]
fn a_doubtful_heading_is_asked_about() {
    let list = "Sum,Total\n1 + 1,2\n1 + 2,3\n2 + 2,4";
    assert_asks(list, &["1 + 1|2", "1 + 2|3", "2 + 2|4"], &[Question::Header]);
    assert_eq!(choose(list, json!({"header": false})).rows.len(), 4);
    assert_asks("English,英语\nChinese,中文", &["English|英语", "Chinese|中文"], &[Question::Header]);
    assert_reads("1,one\n2,two\n3,three\n4,four", &["1|one", "2|two", "3|three", "4|four"]);
}

#[test]
fn anki_notes_lose_their_markup_and_metadata() {
    let list = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
        \"a#1\"\tBasic\tZoo\t<b>c</b>at[sound:cat.mp3]\t\"<div class=\"\"x\"\">猫</div>a&nbsp;&lt; b\"\tpets\n\
        b2\tBasic\tZoo\t<img src=dog.jpg>\t[sound:dog.mp3]\t\n\
        c3\tCloze\tZoo\t{{c1::3::hint}} < 5\ttrue<br>真\t";
    let reading = assert_reads(list, &["cat|猫 a < b", "3 < 5|true 真"]);
    assert_eq!((skipped(&reading), reading.a, reading.b), (vec![(8, NoText)], Some(4), Some(5)));
    assert_reads("#separator:Semicolon\n#html:false\n<b>;bold[sound:b.mp3]", &["<b>|bold"]);
}

#[test]
fn a_downloaded_set_reads_back_the_same() {
    let list = "\u{FEFF}\"side a\",\"side b\"\r\n\"'007\",\"''tis\"\r\n\"1. a - b\",\"\"\r\n\"word\",\"meaning\"\r\n";
    assert_reads(list, &["007|'tis", "1. a - b", "word|meaning"]);
    assert_reads("\"side a\",\"side b\"\r\n\"tea 茶\"\r\n\"'=A1\"\r\n", &["tea 茶", "=A1"]);
}
