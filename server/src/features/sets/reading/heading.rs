//! Finds the titles and the heading row above a list.

use std::sync::LazyLock;

use lianliankan_client::Language;
use regex::Regex;

use super::choices::fold;
use super::script::Script;
use super::table::{Record, SAMPLE, Table, usual};
use super::{Choices, own_heading, pattern};

const WORDS: &str = "side a|word|term|expression|front|question|phrase|vocab|vocabulary|kanji|hanzi|\
    单词|單詞|單字|单字|词语|詞語|词汇|詞彙|生词|短语|问题|問題|题目|題目|正面|単語";
const MEANINGS: &str = "side b|meaning|definition|translation|back|answer|\
    释义|釋義|中文释义|意思|中文意思|词义|含义|解释|解釋|翻译|翻譯|答案|背面|意味";
const METADATA: &str = "#|id|no|index|guid|tag|deck|unit|lesson|序号|序號|编号|編號|单元|标签";
const OTHERS: &str = "english|chinese|spanish|french|german|japanese|korean|pinyin|reading|pronunciation|phonetic|\
    example|note|英文|英语|英語|中文|汉语|漢語|日语|日本語|拼音|音标|音標|词性|詞性|例句|备注";

static SECTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^((unit|lesson|chapter|module) ?[0-9]|第 ?[0-9一二三四五六七八九十]+ ?(单元|單元|课|課|章))")
});

/// What a well-known heading says about its column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Word,
    Meaning,
    Metadata,
    Other,
}

impl Label {
    pub(super) fn of(cell: &str) -> Option<Self> {
        let cell = fold(cell);
        let name = cell.trim_end_matches(['.', ':']);
        let is_in = |names: &str| names.split('|').any(|known| name == known || name.strip_suffix('s') == Some(known));
        [(WORDS, Self::Word), (MEANINGS, Self::Meaning), (METADATA, Self::Metadata), (OTHERS, Self::Other)]
            .into_iter()
            .find_map(|(names, label)| is_in(names).then_some(label))
    }
}

/// How many of the cells are well-known headings.
pub(super) fn labels<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    cells.filter_map(Label::of).count()
}

/// Whether a line is a name such as `Unit 2`.
pub(super) fn is_section(line: &str) -> bool {
    SECTION.is_match(line)
}

#[derive(Default)]
pub(super) struct Heading {
    pub(super) row: Option<Record>,
    /// The index of the first record below the titles and the heading row.
    pub(super) body: usize,
    pub(super) is_doubtful: bool,
    /// Whether the file is a set that was downloaded from here.
    pub(super) is_own: bool,
}

impl Heading {
    pub(super) fn find(table: &Table, choices: &Choices) -> Self {
        let records = &table.records;
        if table.is_anki && choices.header != Some(true) || records.is_empty() {
            return Self { row: table.headings.clone(), ..Self::default() };
        }
        // A title is narrower than the list below it.
        let widths = || records.iter().take(SAMPLE).map(|record| record.filled().count());
        let width = usual(widths().filter(|&width| width > 1)).unwrap_or(1);
        let first_full = widths().position(|other| other >= width).unwrap_or(0);
        let first = (records.iter().take(first_full + 1).position(|record| labels(record.filled()) > 1))
            .or_else(|| widths().position(|other| other > 1))
            .unwrap_or(0);
        let (row, below) = (&records[first], &records[first + 1..]);

        let is_own = Language::all().iter().any(|language| row.filled().eq(own_heading(&language.text)));
        let is_named = choices.columns().iter().flatten().any(|name| {
            name.chars().count() > 1 && name.parse::<usize>().is_err() && row.filled().any(|cell| fold(cell) == *name)
        });
        let clues = labels(row.filled()) + usize::from(stands_out(row, below));
        // In a list that begins `English, 英语` and `Chinese, 中文`, such words are the content.
        let is_content = below.first().is_none_or(|next| labels(next.filled()) > 1);
        let decided = choices.header.or((is_own || is_named).then_some(true));
        let is_heading = decided.unwrap_or(!is_content && (clues > 1 || stands_out(row, below)));
        let is_doubtful = decided.is_none() && !below.is_empty() && (clues == 1 || clues > 1 && is_content);
        let body = if is_heading { first + 1 } else { 0 };
        Self { row: is_heading.then(|| row.clone()), body, is_doubtful, is_own }
    }

    pub(super) fn cell(&self, column: usize) -> Option<&str> {
        self.row.as_ref().map(|row| row.cell(column)).filter(|cell| !cell.is_empty())
    }
}

/// Whether a row of words stands above a column that is all numbers, or all in another script.
fn stands_out(row: &Record, below: &[Record]) -> bool {
    let differs = |(column, cell): (usize, &str)| {
        let cells = below.iter().take(30).map(|record| record.cell(column)).filter(|cell| !cell.is_empty());
        let scripts: Vec<_> = cells.map(Script::of_text).collect();
        let is_uniform = scripts.len() >= 3 && scripts.iter().all(|script| *script == scripts[0]);
        !cell.is_empty() && is_uniform && scripts[0].is_none_or(|script| !script.occurs_in(cell))
    };
    let is_words = row.filled().count() > 1 && row.filled().all(|cell| Script::of_text(cell).is_some());
    is_words && row.cells().enumerate().any(differs)
}
