use lianliankan_shared::board::{Board, Layout, LayoutError};
use proptest::prelude::*;

use crate::support::{any_board, seeded};

#[test]
fn text_as_people_type_it_gives_the_clean_layout() {
    let typed = [
        "AB.#\n0Ba0",
        "ab.#\r\n0ba0\r\n",
        "ab.#\r0ba0",
        "\n\n  a b . #\t\n \n0 b a 0  \n",
        "\u{feff}ab.#\n0ba0",
        "ａＢ．＃\n０ｂ\u{3000}ａ０",
        "ab。#\u{2028}0b\u{a0}a0\u{200b}",
    ];
    for text in typed {
        assert_eq!(text.parse::<Layout>().unwrap().to_string(), "ab.#\n0ba0", "{text:?}");
    }
    assert_eq!("？…？".parse::<Layout>().unwrap().to_string(), "?...?");
}

#[test]
fn a_faulty_layout_is_refused_with_the_row_or_face_at_fault() {
    let cases = [
        ("", LayoutError::NoTiles),
        ("..\n##", LayoutError::NoTiles),
        ("??\n\n???", LayoutError::Ragged { row: 2, cells: 3, expected: 2 }),
        ("??\n?!", LayoutError::UnknownSymbol { row: 2, symbol: '!' }),
        ("??\naa", LayoutError::Mixed { row: 2 }),
        ("??\n?.\n..", LayoutError::OddCount { row: 2, face: '?', count: 3 }),
        ("aab\nzb.", LayoutError::OddCount { row: 2, face: 'z', count: 1 }),
        (&"?".repeat(34), LayoutError::TooLarge { row: 1 }),
        (&"??\n".repeat(33), LayoutError::TooLarge { row: 33 }),
    ];
    for (text, expected) in cases {
        assert_eq!(text.parse::<Layout>(), Err(expected), "{text:?}");
    }
}

#[test]
fn a_board_that_could_not_exist_is_not_read_from_json() {
    let boards = [
        r#"{"width": 33, "height": 1, "tiles": [], "walls": []}"#,
        r#"{"width": 2, "height": 1, "tiles": [], "walls": [[2, 0]]}"#,
        r#"{"width": 2, "height": 1, "tiles": [{"id": 0, "face": 0, "x": 0, "y": 0}], "walls": [[0, 0]]}"#,
        r#"{"width": 2, "height": 1, "tiles": [{"id": 0, "face": 36, "x": 0, "y": 0}], "walls": []}"#,
    ];
    for json in boards {
        assert!(serde_json::from_str::<Board>(json).is_err(), "{json}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(text in prop_oneof![any::<String>(), "([.#?]{4}\n){0,40}", "[.#aBｂ \r\n]{0,12}"]) {
        if let Ok(layout) = text.parse::<Layout>() {
            prop_assert_eq!(layout.to_string().parse(), Ok(layout));
        }
    }

    #[test]
    fn a_board_reads_back_from_its_json(board in any_board(6)) {
        prop_assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(), board);
    }
}
