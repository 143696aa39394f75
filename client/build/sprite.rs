//! A theme's faces as one SVG: a 6 × 6 grid, in the order of their numbers.

use twemoji_assets::svg::SvgTwemojiAsset;

const COLUMNS: usize = 6;
const CELL: usize = 40;
/// Less than a cell, so that no face bleeds into its neighbour when the sprite is scaled.
const ART: usize = 36;

/// Draws a list of 36 emoji, one a line, with Twemoji's graphics.
pub(crate) fn from_emoji(list: &str) -> String {
    let faces: Vec<_> = list.split_whitespace().enumerate().map(cell).collect();
    assert_eq!(faces.len(), COLUMNS * COLUMNS, "faces in a theme");
    let (side, faces) = (COLUMNS * CELL, faces.concat());
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{faces}</svg>"#)
}

fn cell((face, emoji): (usize, &str)) -> String {
    let art = SvgTwemojiAsset::from_emoji(emoji).unwrap_or_else(|| panic!("Twemoji has no {emoji:?}"));
    let [x, y] = [face % COLUMNS, face / COLUMNS].map(|index| index * CELL + (CELL - ART) / 2);
    let placed = format!(r#"<svg x="{x}" y="{y}" width="{ART}" height="{ART}""#);
    art.replacen("<svg", &placed, 1)
}
