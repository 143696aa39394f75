//! The `Dockerfile` and its build context. These tests read the files, because building needs a Docker engine.

use std::fs;
use std::path::Path;

use super::REPOSITORY;

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(REPOSITORY).join(file)).unwrap()
}

#[test]
fn the_folder_of_the_default_database_is_a_volume_that_the_game_owns() {
    let dockerfile = read("Dockerfile");
    let image = dockerfile.rsplit_once("\nFROM ").unwrap().1;
    let folder = image.lines().find_map(|line| line.strip_prefix("WORKDIR ")).unwrap();
    let (before, _) = image.split_once(&format!("\nVOLUME {folder}\n")).expect("no volume");
    // Docker may discard what a later step does to the folder.
    assert!(before.contains(&format!("--create-home --home-dir {folder}")));
}

#[test]
fn the_build_context_holds_the_workspace_and_nothing_else() {
    let (ignored, workspace) = (read(".dockerignore"), read("Cargo.toml"));
    let mut patterns = ignored.lines().filter(|line| !line.starts_with('#'));
    assert_eq!(patterns.next(), Some("*"));
    let mut sent: Vec<_> = patterns.filter_map(|pattern| pattern.strip_prefix('!')).collect();

    let members = workspace.lines().find_map(|line| line.strip_prefix("members = ")).unwrap();
    let mut needed: Vec<&str> = serde_json::from_str(members).unwrap();
    needed.extend(["Cargo.lock", "Cargo.toml", "patches"]);
    sent.sort_unstable();
    needed.sort_unstable();
    assert_eq!(sent, needed);
}
