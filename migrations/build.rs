//! Lists the files in `sql/` for `lib.rs` to embed. Each is named VERSION_DESCRIPTION.sql.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=sql");
    let mut rows = Vec::new();
    for entry in fs::read_dir("sql")? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((version, description)) = name.strip_suffix(".sql").and_then(|stem| stem.split_once('_')) else {
            continue;
        };
        let version: i64 = version.parse().map_err(io::Error::other)?;
        rows.push((version, description.replace('_', " "), fs::read_to_string(entry.path())?));
    }
    rows.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("files.rs"), format!("&{rows:?}"))
}
