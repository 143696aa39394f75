use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use serde_json::json;

use super::super::ReadError;
use super::SkipReason::Garbled;
use super::workbooks::zip;
use super::{Choices, Question, assert_asks, assert_reads, choose, guess, pairs, read, skipped};

#[test]
fn the_encodings_of_spreadsheets_are_detected() {
    for (encoding, words) in [
        (GBK, "我们的学校 老师和学生 今天天气很好 图书馆在哪里 谢谢你的帮助"),
        (BIG5, "我們的學校 老師和學生 今天天氣很好 圖書館在哪裡 謝謝你的幫助"),
        (SHIFT_JIS, "わたしの学校 先生と学生 いい天気ですね 図書館はどこ ありがとう"),
    ] {
        let list: Vec<_> = words.split(' ').map(|word| format!("x|{word}")).collect();
        let (expected, text): (Vec<_>, _) = (list.iter().map(String::as_str).collect(), list.join("\r\n"));
        let reading = assert_asks(encoding.encode(&text.replace('|', ",")).0, &expected, &[Question::Encoding]);
        assert_eq!(reading.encoding, encoding.name());
        let text = format!("\u{FEFF}{}", text.replace('|', "\t"));
        assert_reads(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &expected);
    }
}

#[test]
fn an_encoding_can_be_chosen_and_garbled_lines_are_listed() {
    let short = GBK.encode("tea,茶").0;
    assert_eq!(pairs(&choose(&short, json!({"encoding": "GB2312"}))), ["tea|茶"]);
    let damaged = ["tea,茶\n".repeat(30).as_bytes(), b"cat,\xE7\x8C\n"].concat();
    assert!(guess(&damaged).questions.contains(&Question::Encoding));
    assert_eq!(skipped(&choose(&damaged, json!({"encoding": "utf-8"}))).last(), Some(&(31, Garbled)));
    let choices = Choices { encoding: Some("morse".into()), ..Choices::default() };
    assert_eq!(read(&short, &choices).unwrap_err(), ReadError::UnknownEncoding("morse".into()));
}

#[test]
fn a_file_that_is_no_list_is_named() {
    for (file, error) in [
        (&b"\xFF\xD8\xFF\xE0"[..], ReadError::Picture),
        (b"%PDF-1.7", ReadError::Document),
        (b"\xD0\xCF\x11\xE0\xA1\xB1", ReadError::OldOffice),
        (&zip(&[("word/document.xml", "")]), ReadError::Document),
        (&zip(&[("collection.anki2", "")]), ReadError::AnkiPackage),
        (b"PK\x03\x04 cut off", ReadError::DamagedWorkbook),
        (&[0; 100], ReadError::NotAList),
    ] {
        assert_eq!(read(file, &Choices::default()).unwrap_err(), error);
    }
}
