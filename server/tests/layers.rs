//! Holds the folders of `src` to the layers of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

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

/// Modules in one folder count with all that is inside them. Names that a parent module passes on are not followed.
#[test]
fn modules_side_by_side_import_each_other_in_no_circle() {
    let modules: BTreeMap<_, _> = sources().into_iter().map(|(_, path, source)| (module_at(&path), source)).collect();
    let mut imports = BTreeSet::new();
    for (module, source) in &modules {
        for target in paths_in(module, source) {
            let depth = module.iter().zip(&target).take_while(|(one, other)| one == other).count();
            let siblings = module.get(..=depth).zip(target.get(..=depth));
            imports.extend(
                siblings
                    .filter(|(_, to)| modules.contains_key(*to))
                    .map(|(from, to)| [from, to].map(|it| it.join("/"))),
            );
        }
    }
    assert!(imports.len() > 100, "the imports were not understood: {imports:?}");
    // An import is in no circle if nothing imports its start, or if its end imports nothing.
    loop {
        let before = imports.clone();
        imports.retain(|[from, to]| {
            before.iter().any(|[_, end]| end == from) && before.iter().any(|[start, _]| start == to)
        });
        if imports == before {
            break assert!(imports.is_empty(), "these imports go round in circles: {imports:?}");
        }
    }
}

fn module_at(file: &Path) -> Vec<String> {
    let inside = file.strip_prefix(source_folder()).unwrap().with_extension("");
    inside.iter().map(|name| name.to_str().unwrap().to_owned()).filter(|name| name != "mod").collect()
}

/// Each `crate::` and `super::` path in a module, from the crate's root.
fn paths_in(module: &[String], source: &str) -> Vec<Vec<String>> {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?<start>\b(crate|super)::[\w:]*)(\{(?<names>[^}]*))?").unwrap());
    let lines = source.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
    let code = lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join(" ");
    let (code, mut paths) = (code.replace("pub(in crate::", ""), Vec::new());
    for found in PATH.captures_iter(&code) {
        for name in found.name("names").map_or("", |names| names.as_str()).split(',') {
            let mut path = module.to_vec();
            for step in format!("{}{}", &found["start"], name.trim()).split("::") {
                match step {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    _ => path.push(step.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every file but `main.rs`, with its layer's index and its text.
fn sources() -> Vec<(usize, PathBuf, String)> {
    let mut sources = Vec::new();
    for folder in entries(&source_folder()).filter(|path| !path.ends_with("main.rs")) {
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
