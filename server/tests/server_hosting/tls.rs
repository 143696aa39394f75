//! TLS to PostgreSQL and NATS.

use std::os::unix::fs::{MetadataExt, chown};

use super::{complaint, documented, sh, with_url};
use crate::support::{Database, Nats, Postgres, Server};

const ENCRYPTED: &str = "SELECT COUNT(*) FROM pg_stat_ssl WHERE ssl AND pid <> pg_backend_pid()";
const NEW_KEY: &str = "openssl req -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key";

pub(super) fn documented_recipe() -> String {
    documented("subjectAltName").replace("db.example.com", "localhost")
}

/// Restarts it with the certificate that `recipe` makes.
pub(super) async fn secure(postgres: &Postgres, recipe: &str) {
    let data = postgres.folder.path().join("data");
    postgres.stop().await;
    sh(&data, &format!("{recipe}\necho 'ssl = on' >>postgresql.conf")).await;
    for file in ["server.key", "server.crt"] {
        chown(data.join(file), Some(data.metadata().unwrap().uid()), None).unwrap();
    }
    postgres.start().await;
}

fn by_name(database: &Database, query: &str) -> Database {
    with_url(database, |url| format!("{}?{query}", url.replace("127.0.0.1", "localhost")))
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgresql_is_verified_by_a_named_authority_or_the_systems() {
    let postgres = Postgres::new().await;
    let database = postgres.database().await;
    secure(&postgres, &documented_recipe()).await;
    let authority = postgres.folder.path().join("data/ca.crt").display().to_string();
    let in_system = [("SSL_CERT_FILE", authority.as_str())];
    let named = format!("sslmode=verify-full&sslrootcert={authority}");

    for (query, variables) in
        [(&*named, &[][..]), ("sslrootcert=system", &in_system), ("sslmode=verify-full&sslrootcert=system", &in_system)]
    {
        let (mut server, _) = Server::with_environment(by_name(&database, query), variables, &[]).await;
        assert!(server.is_ready().await && database.number(ENCRYPTED).await > 0, "{query}");
        server.stop("TERM").await;
    }
    for (database, cause) in [
        (by_name(&database, "sslmode=verify-full"), "need an authority to trust"),
        (by_name(&database, "sslrootcert=system"), "authority is not trusted"),
        (by_name(&database, "sslrootcert=system&sslmode=require"), "only with sslmode=verify-full"),
        (with_url(&database, |url| format!("{url}?{named}")), "must be in the certificate's subjectAltName"),
    ] {
        let printed = complaint(&database, &[]).await;
        assert!(printed.contains(cause), "{printed}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_certificate_that_cannot_be_used_is_explained_and_never_turns_tls_off() {
    let postgres = Postgres::new().await;
    let database = postgres.database().await;

    secure(&postgres, &format!("{NEW_KEY} -x509 -out server.crt")).await;
    let itself = format!("sslmode=verify-full&sslrootcert={}/data/server.crt", postgres.folder.path().display());
    assert!(complaint(&by_name(&database, &itself), &[]).await.contains("CA:TRUE"));

    // OpenSSL makes version 1 by default up to 3.1, and after that only when asked.
    let version_1 = "-x509v1 -config /dev/null -out server.crt";
    secure(&postgres, &format!("{NEW_KEY} {version_1} || {NEW_KEY} -x509 -config /dev/null -out server.crt")).await;
    assert!(complaint(&by_name(&database, "sslmode=require"), &[]).await.contains("X.509 version 1"));
    assert!(complaint(&database, &[]).await.contains("add ?sslmode=disable"));
    assert!(Server::on(by_name(&database, "sslmode=disable"), &[]).await.is_ready().await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_root_certificate_makes_tls_necessary() {
    let postgres = Postgres::new().await;
    sh(postgres.folder.path(), &documented_recipe()).await;
    let root = format!("sslrootcert={}/ca.crt", postgres.folder.path().display());
    assert!(complaint(&by_name(&postgres.database().await, &root), &[]).await.contains("PostgreSQL offers no TLS"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn nats_is_verified_by_the_systems_authorities() {
    let (postgres, folder) = (Postgres::new().await, tempfile::tempdir().unwrap());
    sh(folder.path(), &documented_recipe()).await;
    let [authority, certificate, key] =
        ["ca.crt", "server.crt", "server.key"].map(|file| folder.path().join(file).display().to_string());
    let nats = Nats::guarded_by(&["--tls", "--tlscert", &certificate, "--tlskey", &key]).await;
    let (database, flag) = (postgres.database().await, format!("--nats-url=tls://localhost:{}", nats.port));

    let printed = complaint(&database, &[&flag]).await;
    assert!(printed.contains("SSL_CERT_FILE") && printed.contains("--nats-url"), "{printed}");
    let (server, _) = Server::with_environment(database, &[("SSL_CERT_FILE", &authority)], &[&flag]).await;
    assert!(server.is_ready().await);
}
