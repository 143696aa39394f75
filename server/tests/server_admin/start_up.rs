use std::net::TcpListener;

use super::{assert_fails_with, run};
use crate::support::{Database, Server};

#[tokio::test]
async fn a_server_that_cannot_start_says_what_to_change() {
    let (database, taken) = (Database::new().await, TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = taken.local_addr().unwrap().to_string();
    for (flags, advice) in [
        (["--listen", &taken], "choose another --listen"),
        (["--metrics-listen", &taken], "choose another --metrics-listen"),
        (["--database-url", "mysql://localhost/game"], "must start with sqlite: or postgres://"),
        (["--database-url", "sqlite:///no/such/folder/game.db"], "check --database-url"),
        (["--max-connections", "4000000000"], "or lower --max-connections"),
        (["--trusted-proxy", "nginx"], "or a range such as"),
        (["--log", "a=b=c"], "--log must be"),
    ] {
        assert_fails_with(run(&database, &flags, "").await, advice);
    }
}

#[tokio::test]
async fn a_database_from_a_later_version_is_left_alone() {
    let mut server = Server::start().await;
    server.stop("TERM").await;
    server.database.execute("UPDATE _sqlx_migrations SET version = version + 1000").await;
    for arguments in [&[][..], &["export"]] {
        assert_fails_with(run(&server.database, arguments, "").await, "another version of Lianliankan");
    }
}

#[tokio::test]
async fn no_error_shows_the_database_password() {
    let not_a_database = Server::start().await;
    let address = not_a_database.origin.strip_prefix("http://").unwrap();
    for url in [
        format!("postgres://game:hunter2@{address}/game"),
        format!("postgres://game:hunter2@{address}/game?sslmode=maybe"),
        format!("postgres://game@{address}/game?passwrd=hunter2"),
        format!("postgres://game:hunter2#@{address}/game"),
        format!("postgress://game:hunter2@{address}/game"),
    ] {
        for subcommand in [&[][..], &["export"]] {
            let arguments = [&["--log=trace", "--database-url", &url], subcommand].concat();
            let printed = run(&not_a_database.database, &arguments, "").await.unwrap_err();
            assert!(printed.contains("--database-url") && !printed.contains("hunter2"), "{printed}");
        }
    }
}

#[tokio::test]
async fn a_sqlite_path_may_have_spaces_and_parent_folders() {
    let (source, folder) = (Server::start().await, tempfile::tempdir().unwrap());
    let (export, deep) = (folder.path().join("export.jsonl"), folder.path().join("a/b"));
    run(&source.database, &["export", export.to_str().unwrap()], "").await.unwrap();
    std::fs::create_dir_all(&deep).unwrap();
    for path in ["../../up.db", "my games.db"] {
        let mut import = Server::command(&source.database);
        import.current_dir(&deep).arg("import").arg(&export).arg(format!("--database-url=sqlite://{path}"));
        let output = import.output().await.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(deep.join(path).metadata().unwrap().len() > 0);
    }
}
