//! The server must refuse every connection to PostgreSQL that `psql` refuses.

use tempfile::TempDir;
use tokio::process::Command;

use super::tls::{documented_recipe, secure};
use super::{sh, with_url};
use crate::support::{Database, Postgres, Server};

/// A PostgreSQL that accepts only TLS, so that falling back to plain text counts as a refusal.
struct Bench {
    database: Database,
    /// Holds `right.crt` and `wrong.crt`, and the home folders `right`, `wrong` and `revoking`.
    folder: TempDir,
    _postgres: Postgres,
}

/// The URL's host and query, and environment variables as `NAME=value`.
#[derive(Debug, Clone, Copy)]
struct Attempt<'a>(&'a str, &'a str, &'a [&'a str]);

impl Bench {
    async fn new(recipe: &str) -> Self {
        let (postgres, folder) = (Postgres::new().await, TempDir::new().unwrap());
        let database = postgres.database().await;
        Server::on(database.clone(), &[]).await.stop("TERM").await;
        secure(&postgres, &format!("{recipe}\necho 'hostssl all all all trust' >pg_hba.conf")).await;
        let files = format!(
            "{}
            mv ca.crt wrong.crt
            cp {:?} right.crt
            mkdir -p right/.postgresql wrong/.postgresql revoking/.postgresql
            cp wrong.crt wrong/.postgresql/root.crt
            cp right.crt right/.postgresql/root.crt
            cp right.crt revoking/.postgresql/root.crt
            touch revoking/.postgresql/root.crl",
            documented_recipe().replace("Game CA", "Another CA"),
            postgres.folder.path().join("data/ca.crt"),
        );
        sh(folder.path(), &files).await;
        Self { database, folder, _postgres: postgres }
    }

    /// The error is what the server printed.
    async fn server(&self, attempt: Attempt<'_>) -> Result<(), String> {
        self.run(Server::command(&self.database_for(attempt)).arg("players"), attempt).await
    }

    async fn psql(&self, attempt: Attempt<'_>) -> Result<(), String> {
        self.run(Command::new("psql").args(["-Xwc", "SELECT 1", &self.database_for(attempt).url]), attempt).await
    }

    fn database_for(&self, Attempt(host, query, _): Attempt) -> Database {
        with_url(&self.database, |url| format!("{}?{}", url.replace("127.0.0.1", host), query.trim_matches('&')))
    }

    async fn run(&self, command: &mut Command, Attempt(.., variables): Attempt<'_>) -> Result<(), String> {
        // The right authority is among the system's, which must not count unless the URL asks for them.
        command.current_dir(&self.folder).env("HOME", self.folder.path()).env("SSL_CERT_FILE", "right.crt");
        let output = command.envs(variables.iter().filter_map(|pair| pair.split_once('='))).output().await.unwrap();
        if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
    }
}

/// The certificate names only the first.
const HOSTS: [&str; 2] = ["localhost", "127.0.0.1"];

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_mix_of_mode_and_root_certificate_is_weaker_than_in_psql() {
    let bench = Bench::new(&documented_recipe()).await;
    let mut modes = vec![(String::new(), String::new())];
    for mode in ["disable", "allow", "prefer", "require", "verify-ca", "verify-full", "verify_full"] {
        modes.push((format!("sslmode={mode}"), String::new()));
        modes.push((String::new(), format!("PGSSLMODE={mode}")));
    }
    let roots = [
        ("", ""),
        ("sslrootcert=right.crt", ""),
        ("sslrootcert=wrong.crt", "PGSSLROOTCERT=right.crt"),
        ("sslrootcert=missing.crt", ""),
        ("sslrootcert=", "HOME=wrong"),
        ("", "PGSSLROOTCERT=wrong.crt"),
        ("", "HOME=wrong"),
    ];
    let mut weaker = Vec::new();
    for (mode, mode_variable) in &modes {
        for (root, root_variable) in roots {
            for host in HOSTS {
                let attempt = Attempt(host, &format!("{mode}&{root}"), &[mode_variable, root_variable]);
                if bench.server(attempt).await.is_ok() && bench.psql(attempt).await.is_err() {
                    weaker.push(format!("{attempt:?}"));
                }
            }
        }
    }
    assert!(weaker.is_empty(), "{weaker:#?}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn settings_that_the_server_can_obey_connect_as_they_do_in_psql() {
    let bench = Bench::new(&documented_recipe()).await;
    for attempt in [
        Attempt("127.0.0.1", "", &[]),
        Attempt("127.0.0.1", "sslmode=require", &[]),
        Attempt("127.0.0.1", "sslrootcert=right.crt", &["HOME=wrong"]),
        Attempt("127.0.0.1", "sslmode=require&sslrootcert=right.crt", &["PGSSLROOTCERT=wrong.crt"]),
        Attempt("127.0.0.1", "sslmode=verify-ca", &["PGSSLROOTCERT=right.crt", "PGSSLMODE=verify-full"]),
        Attempt("localhost", "sslmode=verify-full", &["HOME=right"]),
        Attempt("localhost", "channel_binding=prefer&ssl_min_protocol_version=TLSv1.2&connect_timeout=9", &[]),
        Attempt("localhost", "gssencmode=disable&application_name=game", &["PGGSSENCMODE=require"]),
    ] {
        assert_eq!((bench.server(attempt).await, bench.psql(attempt).await), (Ok(()), Ok(())), "{attempt:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_protection_that_the_server_cannot_give_is_refused_by_name() {
    let bench = Bench::new(&documented_recipe()).await;
    for (query, variable, advice) in [
        ("sslmode=verify-ca", "", "add sslrootcert=FILE"),
        ("sslmode=verify-full", "", "sslrootcert=system"),
        ("sslmode=require&sslrootcert=missing.crt", "", "\"missing.crt\" does not exist"),
        ("sslmod=verify-full", "", "unknown parameter"),
        ("", "PGSSLMODE=verify_full", "PGSSLMODE must be"),
        ("sslmode=verify-full", "HOME=revoking", "root.crl"),
        ("sslcrl=revoked.crl", "", "sslcrl asks"),
        ("sslcrldir=revoked", "", "sslcrldir asks"),
        ("channel_binding=require", "", "channel_binding asks"),
        ("", "PGCHANNELBINDING=require", "PGCHANNELBINDING asks"),
        ("require_auth=scram-sha-256", "", "require_auth asks"),
        ("ssl_min_protocol_version=TLSv1.3", "", "ssl_min_protocol_version asks"),
        ("gssencmode=require", "", "gssencmode asks"),
        ("requirepeer=postgres", "", "requirepeer asks"),
        ("sslcertmode=require", "", "sslcertmode asks"),
        ("ssl=true", "", "ssl asks"),
        ("", "PGREQUIRESSL=1", "PGREQUIRESSL asks"),
        ("", "PGSERVICE=game", "PGSERVICE asks"),
    ] {
        let printed = bench.server(Attempt("localhost", query, &[variable])).await.expect_err(advice);
        assert!(printed.contains(advice), "{printed}");
    }
}

/// No test can get a certificate from a public authority. But its own authority can take the name of one. A client that
/// trusts the real authority then reports a bad signature, and a client that does not reports an unknown issuer.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_named_authority_replaces_the_public_ones() {
    let public_name = "/C=US/O=Internet Security Research Group/CN=ISRG Root X1\" -config printable.cnf \
                       -addext basicConstraints=CA:TRUE -addext subjectKeyIdentifier=hash";
    // Names are compared byte by byte, and the real one is not encoded as UTF-8.
    let configuration = r"printf '[req]\nstring_mask=nombstr\ndistinguished_name=name\n[name]\n' >printable.cnf";
    let recipe = format!("{configuration}\n{}", documented_recipe().replace("/CN=Game CA\"", public_name));
    let attempt = Attempt("localhost", "sslmode=verify-full&sslrootcert=wrong.crt", &[]);
    let printed = Bench::new(&recipe).await.server(attempt).await.unwrap_err();
    assert!(printed.contains("UnknownIssuer"), "{printed}");
}
