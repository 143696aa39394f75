//! Finds where a line changes from one writing system to another.

use super::super::script::Script;
use super::entry;

/// Letters of one script, with nothing between them.
struct Run {
    start: usize,
    end: usize,
    script: Script,
}

/// The text before and after the first change of script.
pub(super) fn cut(line: &str) -> Option<(&str, &str)> {
    if line.is_ascii() {
        return None;
    }
    let mut runs: Vec<Run> = Vec::new();
    let labels = entry::leading_labels(line);
    for (start, character) in line.char_indices().skip_while(|&(start, _)| start < labels) {
        let (Some(script), end) = (Script::of(character), start + character.len_utf8()) else { continue };
        match runs.last_mut() {
            Some(run) if run.end == start && run.script == script => run.end = end,
            _ => runs.push(Run { start, end, script }),
        }
    }
    // The Latin letters of `T恤` and `卡拉OK` are part of a Chinese word.
    let is_borrowed = |index: usize, run: &Run| {
        let touches = runs.get(index + 1).is_some_and(|next| next.start == run.end)
            || index > 0 && runs[index - 1].end == run.start;
        let word = &line[run.start..run.end];
        touches && run.script == Script::Latin && word.len() <= 3 && word.matches(char::is_lowercase).count() < 2
    };
    let mut words = runs.iter().enumerate().filter(|(index, run)| !is_borrowed(*index, run)).map(|(_, run)| run);
    let mut last = words.next()?;
    let next = loop {
        match words.next()? {
            run if run.script == last.script => last = run,
            run => break run,
        }
    };
    let between = &line[last.end..next.start];
    let opening = || between.find(['(', '（', '[', '【', '《', '“', '「', '…']);
    Some(line.split_at(last.end + between.rfind(char::is_whitespace).or_else(opening).unwrap_or(between.len())))
}
