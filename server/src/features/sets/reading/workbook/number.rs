//! Shows a cell's number much as the spreadsheet does. Dates are written as `2024-03-01`, whatever their format.

use std::sync::LazyLock;

use chrono::{DateTime, TimeDelta};
use regex::Regex;

use super::super::pattern;

/// Quoted text, escaped characters, colours and locales.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| pattern(r#""[^"]*"|[\\_*].|\[[^\]]*\]|(?i)general"#));

#[derive(Clone, Copy, Default)]
pub(super) enum Format {
    #[default]
    General,
    /// `digits` is the least number of digits before the point, as in `007`.
    Fixed {
        digits: usize,
        decimals: usize,
        is_percent: bool,
    },
    Fraction,
    /// Holds a pattern for chrono.
    Date(&'static str),
}

impl Format {
    pub(super) fn built_in(id: u32) -> Self {
        Self::parse(match id {
            1 | 3 | 37 | 38 => "0",
            2 | 4 | 39 | 40 => "0.00",
            9 => "0%",
            10 => "0.00%",
            12 | 13 => "?/?",
            14..=17 | 27..=31 | 36 | 50..=58 => "d",
            18 | 20 | 32 | 34 => "h",
            19 | 21 | 33 | 35 | 45 | 47 => "s",
            22 => "d h",
            _ => return Self::General,
        })
    }

    pub(super) fn parse(code: &str) -> Self {
        let code = LITERAL.replace_all(&code[..code.floor_char_boundary(100)], "").to_ascii_lowercase();
        let code = code.split(';').next().unwrap_or_default();
        let (whole, fraction) = code.split_once('.').unwrap_or((code, ""));
        let zeros = |part: &str| part.matches('0').count();
        match (code.contains(['y', 'd']), code.contains('h'), code.contains('s')) {
            (true, true, _) => Self::Date("%Y-%m-%d %H:%M"),
            (true, ..) => Self::Date("%Y-%m-%d"),
            (.., true) => Self::Date("%-H:%M:%S"),
            (_, true, _) => Self::Date("%-H:%M"),
            _ if code.contains('m') => Self::Date("%Y-%m-%d"),
            _ if code.contains("?/") => Self::Fraction,
            _ if !code.contains('0') || code.contains('e') || fraction.contains('#') => Self::General,
            _ => Self::Fixed { digits: zeros(whole), decimals: zeros(fraction), is_percent: code.contains('%') },
        }
    }

    pub(super) fn show(self, number: f64, counts_from_1904: bool) -> String {
        let shown = match self {
            _ if number.abs() >= 1e21 || number != 0.0 && number.abs() < 1e-20 => Some(format!("{number:E}")),
            Self::General => None,
            Self::Fixed { digits, decimals, is_percent } => {
                let (number, unit) = if is_percent { (number * 100.0, "%") } else { (number, "") };
                let decimals = decimals.min(15);
                // A spreadsheet rounds a half up, where formatting would round it to an even digit.
                let scale = 10_f64.powi(decimals as i32);
                let width = digits + decimals + usize::from(decimals > 0);
                Some(format!("{:0width$.decimals$}{unit}", (number * scale).round() / scale))
            }
            Self::Fraction => fraction(number),
            Self::Date(pattern) => {
                let days = number - if counts_from_1904 { 24_107.0 } else { 25_569.0 };
                let since_1970 = TimeDelta::try_seconds((days * 86_400.0).round() as i64);
                let time = since_1970.and_then(|since| DateTime::UNIX_EPOCH.checked_add_signed(since));
                time.map(|time| time.naive_utc().format(pattern).to_string())
            }
        };
        // A spreadsheet keeps 15 digits, so that 0.1 + 0.2 is 0.3.
        shown.unwrap_or_else(|| format!("{number:.14e}").parse().unwrap_or(number).to_string())
    }
}

fn fraction(number: f64) -> Option<String> {
    let (whole, part) = (number.trunc(), number.fract().abs());
    // Truncating by a cast is much faster than rounding, and every cell of a sheet can come here.
    let is_whole = |value: f64| (value - f64::from((value + 0.5) as u8)).abs() < 1e-9;
    let below = (1..=100).map(f64::from).find(|below| is_whole(part * below))?;
    let above = (part * below).round();
    (below > 1.0).then(|| match whole == 0.0 {
        true => format!("{}/{below}", above.copysign(number)),
        false => format!("{whole} {above}/{below}"),
    })
}
