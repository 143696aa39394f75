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

/// Measures the cases in turn, `rounds` times over, so that a noisy spell falls on all alike. Prints the medians.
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
        let median = |column| quantile(&mut runs.iter().map(|run| run[column]).collect::<Vec<_>>(), 0.5);
        println!("{}", row(name.as_ref(), &std::array::from_fn::<_, N, _>(median)));
    }
    Ok(())
}

pub(crate) fn heading(columns: &[&str]) -> String {
    format!("\n| | {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len()))
}

pub(crate) fn row(name: &str, figures: &[f64]) -> String {
    let cell = |figure: &f64| format!("{figure:.*}", usize::from(*figure < 100.0) + usize::from(*figure < 10.0));
    format!("| {name} | {} |", figures.iter().map(cell).collect::<Vec<_>>().join(" | "))
}
