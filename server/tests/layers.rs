//! Holds the folders of `src` to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// From the bottom.
const LAYERS: [&str; 7] = ["base", "store", "rooms", "cluster", "features", "http", "cli"];
/// Libraries that mark a job, and the layers whose job it is.
const CONFINED: [(&str, &[&str]); 3] = [
    ("sqlx", &["store"]),
    ("utoipa", &["features", "http"]),
    // `base` serves the metrics.
    ("axum", &["base", "http"]),
];

#[test]
fn a_layer_imports_only_from_those_below_it() {
    let import = Regex::new(r"\bcrate::(\w+|\{)").unwrap();
    for (height, path, source) in sources() {
        for (_, [layer]) in import.captures_iter(&source).map(|found| found.extract()) {
            assert!(LAYERS[..=height].contains(&layer), "{path:?} imports from `crate::{layer}`");
        }
    }
}

#[test]
fn sql_and_the_api_stay_in_their_layers() {
    for (library, layers) in CONFINED {
        // After a quotation mark, it is the name of a log's target.
        let used = Regex::new(&format!(r#"[^"]\b{library}::"#)).unwrap();
        for (_, path, source) in sources().into_iter().filter(|&(height, ..)| !layers.contains(&LAYERS[height])) {
            assert!(!used.is_match(&source), "{path:?} uses {library}, which is for {layers:?}");
        }
    }
}

/// Every file but `main.rs`, with its layer's index and its text.
fn sources() -> Vec<(usize, PathBuf, String)> {
    let mut sources = Vec::new();
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).filter(|path| !path.ends_with("main.rs"))
    {
        let height = LAYERS.iter().position(|layer| folder.ends_with(layer));
        let height = height.unwrap_or_else(|| panic!("{folder:?} is not a layer"));
        sources.extend(files(folder).into_iter().map(|path| (height, path.clone(), fs::read_to_string(path).unwrap())));
    }
    sources
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.extension() {
        _ if path.is_dir() => entries(&path).flat_map(files).collect(),
        Some(extension) if extension == "rs" => vec![path],
        _ => Vec::new(),
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}
