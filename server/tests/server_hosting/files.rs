//! Other users of the machine must not be able to read the database or a backup.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use tempfile::TempDir;
use tokio::process::Command;

use super::{REPOSITORY, documented, sh};
use crate::support::{Database, Server};

const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan");
const SQLITE_FILES: [&str; 4] = ["test.db", "test.db-shm", "test.db-wal", "test.db.lock"];

fn mode(file: &Path) -> String {
    format!("{:o}", file.metadata().unwrap().permissions().mode() & 0o777)
}

fn sqlite_modes(database: &Database) -> [String; 4] {
    SQLITE_FILES.map(|name| mode(&database.file().with_file_name(name)))
}

fn script(path: &Path, text: &str) {
    fs::write(path, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

#[tokio::test]
async fn a_new_sqlite_database_is_private_whatever_the_umask() {
    let folder = TempDir::new().unwrap();
    let careless = folder.path().join("careless");
    script(&careless, &format!("umask 0; exec {PROGRAM:?} \"$@\""));
    let server = Server::of_program(&careless, Database::sqlite(), &[]).await;
    server.guest("Ada").await;
    assert_eq!(sqlite_modes(&server.database), ["600"; 4]);

    let imported = Database::sqlite();
    let copy = format!("./careless export --database-url={} | ./careless import", server.database.url);
    sh(folder.path(), &format!("{copy} --database-url={}", imported.url)).await;
    assert_eq!(mode(imported.file()), "600");
}

#[tokio::test]
async fn an_existing_sqlite_database_is_made_private_through_a_symbolic_link() {
    let mut old = Server::on(Database::sqlite(), &[]).await;
    let ada = old.guest("Ada").await;
    // This leaves the WAL behind.
    old.stop("KILL").await;
    sh(old.database.file().parent().unwrap(), "chmod 644 test.db*").await;
    let link = Database::sqlite();
    symlink(old.database.file(), link.file()).unwrap();

    let server = Server::on(link, &[]).await;
    assert_eq!(sqlite_modes(&old.database), ["600"; 4]);
    assert_eq!(server.get_as(&ada, "/players/me").await.ok()["name"], "Ada");
}

#[tokio::test]
async fn an_export_that_is_redirected_to_a_file_makes_the_file_private() {
    let (server, folder) = (Server::start().await, TempDir::new().unwrap());
    sh(folder.path(), &format!("umask 022; {PROGRAM:?} export --database-url={} >backup", server.database.url)).await;
    assert_eq!(mode(&folder.path().join("backup")), "600");
}

#[tokio::test]
async fn the_documented_compose_backup_is_private_and_ignored_by_git() {
    let (server, programs, checkout) = (Server::start().await, TempDir::new().unwrap(), TempDir::new().unwrap());
    server.guest("Ada").await;
    // As with Docker, the server writes to a pipe, and never sees the file.
    let export = format!("{PROGRAM:?} export --database-url={} | cat", server.database.url);
    script(&programs.path().join("docker"), &export);
    sh(checkout.path(), &format!("umask 022; PATH={:?}:$PATH\n{}", programs.path(), documented("lianliankan export")))
        .await;

    let backup = fs::read_dir(&checkout).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(backup.path()).unwrap().contains("Ada"));
    assert_eq!(mode(&backup.path()), "600");

    fs::copy(Path::new(REPOSITORY).join(".gitignore"), checkout.path().join(".gitignore")).unwrap();
    let fixture = "server/tests/server_releases/9.9/export.jsonl";
    let others = format!("mkdir -p $(dirname {fixture}); touch {fixture} backup.jsonl monday.jsonl.gz server/a.jsonl");
    sh(checkout.path(), &format!("git init --quiet; {others}")).await;
    let mut untracked = Command::new("git");
    untracked.args(["ls-files", "--others", "--exclude-standard"]).current_dir(&checkout);
    let untracked = String::from_utf8(untracked.output().await.unwrap().stdout).unwrap();
    assert_eq!(untracked.lines().collect::<Vec<_>>(), [".gitignore", fixture]);
}
