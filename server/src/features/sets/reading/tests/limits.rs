use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::super::pairs::MAX_SKIPPED;
use super::super::{MAX_CHARACTERS, MAX_PAIRS};
use super::SkipReason::{TooLong, TooMany, TooWide};
use super::workbooks::workbook;
use super::{Choices, guess, read, skipped};

#[test]
fn what_is_over_a_limit_is_reported() {
    let reading = guess((0..25_000).map(|number| format!("w{number}\tx\n")).collect::<String>());
    assert_eq!((reading.rows.len(), skipped(&reading)), (MAX_PAIRS, vec![(MAX_PAIRS + 1, TooMany)]));
    assert_eq!(reading.skipped[0].count, 25_000 - MAX_PAIRS);

    let reading = guess("a\tb\nc\td\ne\t\n".repeat(MAX_SKIPPED + 5));
    assert_eq!((reading.skipped.len(), reading.more_skipped), (MAX_SKIPPED, 5));

    let longest = "长".repeat(MAX_CHARACTERS);
    let reading = guess(format!("a\t{longest}\nb\t{longest}长\n{}", "c\t".repeat(100_000)));
    assert_eq!(skipped(&reading), [(2, TooLong), (3, TooWide)]);
}

#[test]
fn any_input_gives_clean_pairs_or_an_error() {
    let pieces: Vec<_> =
        "\n~\n~\n~\r~\t~,~;~\"~ ~ - ~=~:~：~1~1.~2 ~(~)~[ə]~/~n.~a~word~meaning~茶~שלום~é~'~*~\u{FEFF}~\0~\
        side a,side b\n~#html:true\n~#guid column:2\n~sep=~<b>~&#0;~{{c1::~}}~Unit 1"
            .split('~')
            .collect();
    let cells: Vec<_> = r#"<row>~</row>~<c s="1"><v>-1e300</v></c>~<c s="3"><v>1e15</v></c>~<c s="5"><v>NaN</v></c>~
        <c r="ZZZ1" t="s"><v>0</v></c>~<c r="A"><v>é</v></c>~<row r="18446744073709551615"></row>~</row><row>"#
        .split('~')
        .collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..3_000 {
        let mut text = |pieces: &[&str], most| -> String {
            (0..rng.random_range(0..most)).map(|_| *pieces.choose(&mut rng).unwrap()).collect()
        };
        let mut bytes = match round % 10 {
            0 => workbook("<si><t>x</t></si>", [&format!("<row>{}</row>", text(&cells, 9)), ""]),
            _ => text(&pieces, 40).into_bytes(),
        };
        let [separator, row_separator, b] = [3, 4, 7].map(|every| (round % every == 1).then(|| text(&pieces, 2)));
        let header = (round % 11 == 0).then(|| rng.random());
        if !bytes.is_empty() && rng.random_ratio(1, 5) {
            let at = rng.random_range(0..bytes.len());
            bytes[at] = rng.random();
        }
        let choices = Choices { separator, row_separator, b, header, ..Choices::default() };
        let Ok(reading) = read(&bytes, &choices) else { continue };
        for side in reading.rows.iter().flat_map(|row| [Some(&row.a), row.b.as_ref()]).flatten() {
            assert!(!side.is_empty() && side.trim() == side && !side.contains(char::is_control), "{round}: {side:?}");
        }
    }
}
