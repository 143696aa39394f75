use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::super::ReadError;
use super::SkipReason::{OneSide, TooWide};
use super::{Choices, Question, assert_asks, assert_reads, choose, pairs, read, skipped};

pub(super) fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in parts {
        writer.start_file(*path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub(super) fn workbook(strings: &str, sheets: [&str; 2]) -> Vec<u8> {
    let links = r#"<Relationships><Relationship Id="1" Type="x/worksheet" Target="one.xml"/>
        <Relationship Id="2" Type="x/worksheet" Target="/xl/two.xml"/>
        <Relationship Id="3" Type="x/sharedStrings" Target="strings.xml"/>
        <Relationship Id="4" Type="x/styles" Target="styles.xml"/></Relationships>"#;
    let styles = r#"<styleSheet><numFmt numFmtId="164" formatCode="000"/><cellXfs><xf/><xf numFmtId="164"/>
        <xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="20"/><xf numFmtId="12"/></cellXfs></styleSheet>"#;
    zip(&[
        ("xl/workbook.xml", r#"<sheets><sheet name="One" r:id="1"/><sheet name="Two" r:id="2"/></sheets>"#),
        ("xl/_rels/workbook.xml.rels", links),
        ("xl/styles.xml", styles),
        ("xl/strings.xml", strings),
        ("xl/one.xml", sheets[0]),
        ("xl/two.xml", sheets[1]),
    ])
}

fn row(cells: &[&str]) -> String {
    let cells: Vec<_> = cells.iter().map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)).collect();
    format!("<row>{}</row>", cells.concat())
}

#[test]
fn cells_are_read_as_the_spreadsheet_shows_them() {
    let strings = "<si><r><t>R&amp;</t></r><r><t>D_x000D_</t></r></si><si><t>研究</t><rPh><t>ケンキュウ</t></rPh></si>";
    let sheet = r#"<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>
        <row><c r="B4"><f>3*4</f><v>12.0</v></c><c r="D4"><v>0.30000000000000004</v></c></row>
        <row><c r="B5" s="1"><v>7</v></c><c r="D5" s="2"><v>0.125</v></c></row>
        <row><c r="B6" s="3"><v>45352</v></c><c r="D6" s="4"><v>0.3125</v></c></row>
        <row><c r="B7" s="5"><v>1.75</v></c><c r="D7" t="b"><v>1</v></c></row>
        <row><c r="B8" t="s"><v>0</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    let expected = ["R&D|研究", "12|0.3", "007|13%", "2024-03-01|7:30", "1 3/4|TRUE"];
    let reading = assert_reads(workbook(strings, [sheet, ""]), &expected);
    assert_eq!((reading.rows[0].line, reading.a, reading.b), (3, Some(2), Some(4)));
    assert_eq!(skipped(&reading), [(8, OneSide), (1_048_576, TooWide)]);
}

#[test]
fn the_first_sheet_with_text_is_read_and_another_can_be_chosen() {
    let (tea, cat) = (row(&["tea", "茶"]), row(&["1. cat 猫"]));
    assert_eq!(assert_reads(workbook("", ["", &cat]), &["cat|猫"]).sheet, Some(2));
    let both = workbook("", [&tea, &cat]);
    assert_eq!(assert_asks(&both, &["tea|茶"], &[Question::Sheet]).sheets, ["One", "Two"]);
    assert_eq!(pairs(&choose(&both, json!({"sheet": 2}))), ["cat|猫"]);
    let choices = Choices { sheet: Some(0), ..Choices::default() };
    assert_eq!(read(&both, &choices).unwrap_err(), ReadError::NoSuchSheet(0, 2));
}

#[test]
fn a_small_workbook_cannot_unpack_to_much_text() {
    let long = format!("<si><t>{}</t></si>", " ".repeat(1 << 20));
    for file in [
        workbook("", [&" ".repeat(17 << 20), ""]),
        workbook(&long, [&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(17), ""]),
    ] {
        assert_eq!(read(&file, &Choices::default()).unwrap_err(), ReadError::OversizedWorkbook);
    }
}
