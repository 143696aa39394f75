//! Builds the client with nothing but Rust, and writes the table of assets that `lib.rs` embeds.

mod bundle;
mod floor;
mod module;
mod script;
mod sprite;
mod style;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use wording::Wording;
use wording::usage::is_used_in;

/// Contents by name, in the order that `asset` searches.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["art", "locales", "src", "static"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let wording = Wording::load(|name| fs::read_to_string(Path::new("locales").join(name)))?;
    fs::write(out.join("languages.rs"), wording::server::source(&wording)?)?;
    println!("cargo::rustc-env=LANGUAGES_JSON={}", wording::browser::languages(&wording));
    let mut files = build()?;
    // A first game downloads only the texts of `main.js`. The rest come with the first page that is loaded on demand.
    let main = String::from_utf8(files[&format!("{}.js", bundle::MAIN)].clone())?;
    let in_main: BTreeSet<&str> = wording.ids.keys().map(String::as_str).filter(|id| is_used_in(&main, id)).collect();
    for translation in &wording.translations {
        for (part, is_main) in [("main", true), ("pages", false)] {
            let catalogue = wording::browser::catalogue(translation, |id| in_main.contains(id) == is_main);
            files.insert(format!("locales/{}.{part}.json", translation.language.code), catalogue.into());
        }
    }
    // One hash for everything keeps addresses relative, and a page never mixes two versions.
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&files);
    let base = format!("/assets/{hash:016x}");
    println!("cargo::rustc-env=ASSET_FOLDER={base}");
    Ok(fs::write(out.join("assets.rs"), table(&files, &base, &out)?)?)
}

fn build() -> io::Result<Files> {
    let mut files = Files::new();
    let mut sheets = Vec::new();
    for root in ["art", "src", "static"] {
        for path in files_under(Path::new(root))? {
            let name = url_path(path.strip_prefix(root).expect("found under the root"));
            match name.rsplit_once('.') {
                Some((stem, "txt")) if root == "art" => {
                    let sprite = sprite::from_emoji(&fs::read_to_string(&path)?);
                    files.insert(format!("{stem}.svg"), sprite.into());
                }
                Some((_, "css")) => sheets.push((name, fs::read_to_string(&path)?)),
                Some((_, "svg" | "png" | "webmanifest")) => {
                    files.insert(name, fs::read(&path)?);
                }
                _ => {}
            }
        }
    }
    for (name, script) in bundle::join(&fs::canonicalize("src/app/main.ts")?) {
        if name != bundle::MAIN {
            let folder = format!("pages/{name}/");
            let own = sheets.extract_if(.., |(path, _)| path.starts_with(&folder)).collect();
            files.insert(format!("{name}.css"), style::join(own).into());
        }
        files.insert(format!("{name}.js"), script.into());
    }
    files.insert("style.css".into(), style::join(sheets).into());
    Ok(files)
}

fn files_under(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

fn url_path(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Writes each file under `out`, and returns the Rust expression that embeds them all.
fn table(files: &Files, base: &str, out: &Path) -> io::Result<String> {
    let mut rows = String::new();
    for (name, body) in files {
        let file = out.join(name.replace('/', "--"));
        fs::write(&file, body)?;
        let (path, content_type) = (format!("{base}/{name}"), content_type(name));
        rows +=
            &format!("Asset {{ path: {path:?}, content_type: {content_type:?}, body: include_bytes!({file:?}) }},\n");
    }
    Ok(format!("&[\n{rows}]"))
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("webmanifest") => "application/manifest+json",
        _ => panic!("no content type for {name}"),
    }
}
