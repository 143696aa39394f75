mod files;
mod limits;
mod tables;
mod typed;
mod workbooks;

use super::outcome::SkipReason;
use super::{Choices, Question, Reading, read};

fn guess(input: impl AsRef<[u8]>) -> Reading {
    read(input.as_ref(), &Choices::default()).unwrap()
}

fn choose(input: impl AsRef<[u8]>, choices: serde_json::Value) -> Reading {
    read(input.as_ref(), &serde_json::from_value(choices).unwrap()).unwrap()
}

/// Each pair as `a|b`.
fn pairs(reading: &Reading) -> Vec<String> {
    reading.rows.iter().map(|row| row.b.as_ref().map_or(row.a.clone(), |b| format!("{}|{b}", row.a))).collect()
}

fn skipped(reading: &Reading) -> Vec<(usize, SkipReason)> {
    reading.skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect()
}

#[track_caller]
fn assert_asks(input: impl AsRef<[u8]>, expected: &[&str], questions: &[Question]) -> Reading {
    let reading = guess(input);
    assert_eq!(pairs(&reading), expected);
    assert_eq!(reading.questions, questions, "{expected:?}");
    reading
}

#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) -> Reading {
    assert_asks(input, expected, &[])
}
