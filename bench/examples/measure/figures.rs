//! Summing up measurements, and printing them as Markdown.

use std::time::Duration;

/// The value that `share` of `values` do not exceed.
pub(crate) fn quantile(values: &mut [f64], share: f64) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    let rank = (values.len() as f64 * share).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

pub(crate) fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

/// Measures the cases in turn, `rounds` times over, so that a noisy spell falls on all alike. Prints the medians,
/// with the range of each.
pub(crate) async fn compare<Case, const N: usize>(
    columns: [&str; N],
    cases: &[(impl AsRef<str>, Case)],
    rounds: u32,
    measure: impl AsyncFn(&Case) -> anyhow::Result<[f64; N]>,
) -> anyhow::Result<()> {
    let mut runs = vec![Vec::new(); cases.len()];
    for _ in 0..rounds {
        for ((name, case), runs) in cases.iter().zip(&mut runs) {
            let figures = measure(case).await?;
            eprintln!("{}", row(name.as_ref(), &figures));
            runs.push(figures);
        }
    }
    println!("{}", heading(&columns));
    for ((name, _), runs) in cases.iter().zip(runs) {
        let summary = |column| {
            let mut figures: Vec<_> = runs.iter().map(|run| run[column]).collect();
            let [median, least, most] = [0.5, 0.0, 1.0].map(|share| cell(quantile(&mut figures, share)));
            if least == most { median } else { format!("{median} ({least}–{most})") }
        };
        println!("| {} | {} |", name.as_ref(), (0..N).map(summary).collect::<Vec<_>>().join(" | "));
    }
    Ok(())
}

pub(crate) fn heading(columns: &[&str]) -> String {
    format!("\n| | {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len()))
}

pub(crate) fn row(name: &str, figures: &[f64]) -> String {
    format!("| {name} | {} |", figures.iter().copied().map(cell).collect::<Vec<_>>().join(" | "))
}

fn cell(figure: f64) -> String {
    format!("{figure:.*}", usize::from(figure < 100.0) + usize::from(figure < 10.0))
}

/// The cases that `rows` name, or all if it is empty.
pub(crate) fn chosen<Case>(
    cases: impl IntoIterator<Item = (&'static str, Case)>,
    rows: &[String],
) -> Vec<(&'static str, Case)> {
    let is_wanted = |(name, _): &(&str, _)| rows.is_empty() || rows.iter().any(|row| row.eq_ignore_ascii_case(name));
    cases.into_iter().filter(is_wanted).collect()
}
