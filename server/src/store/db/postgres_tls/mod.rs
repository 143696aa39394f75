//! Makes a PostgreSQL URL at least as strict as it is in libpq, the library behind `psql`.
//!
//! sqlx checks certificates in fewer cases than libpq, and ignores the parameters that it does not know. This module
//! rewrites the URL where that is enough, and refuses it where it is not.

mod parameters;

use std::env;
use std::path::PathBuf;

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::open::Engine;
use parameters::{MODE, ROOTS};

#[derive(Debug, thiserror::Error)]
pub(crate) enum TlsError {
    /// The parameter is not quoted, because it may be a part of a password.
    #[error("the URL has an unknown parameter after its `?`; check the spelling of each one")]
    UnknownParameter,
    #[error(
        "{0} asks for something that this server cannot do; remove it, and protect the connection with \
         sslmode=verify-full and sslrootcert"
    )]
    Unsupported(String),
    #[error("sslmode and PGSSLMODE must be disable, allow, prefer, require, verify-ca or verify-full")]
    UnknownMode,
    #[error(
        "sslmode=verify-ca and verify-full need an authority to trust; add sslrootcert=FILE for your own authority, \
         or use sslmode=verify-full&sslrootcert=system for a public one"
    )]
    NoRoots,
    #[error("the root certificate file {0:?} does not exist; correct sslrootcert or PGSSLROOTCERT")]
    MissingRoots(PathBuf),
    #[error("sslrootcert=system goes only with sslmode=verify-full")]
    WeakMode,
    #[error("sslrootcert=system found no file of root certificates; install ca-certificates, or set SSL_CERT_FILE")]
    NoSystemRoots,
    #[error(
        "this build would trust the public authorities as well as sslrootcert; build it from the repository, which \
         patches webpki-roots"
    )]
    BuiltInRoots,
}

/// Returns the URL to give to sqlx. A URL that is malformed, or not PostgreSQL's, is returned as it is.
pub(crate) fn settle_tls(typed: &str) -> Result<String, TlsError> {
    let (Ok(Engine::Postgres), Ok(mut url)) = (Engine::of(typed), Url::parse(typed)) else { return Ok(typed.into()) };
    parameters::refuse_unsupported(&url)?;
    let mode = MODE.get(&url).map(|mode| mode.parse()).transpose().or(Err(TlsError::UnknownMode))?;
    let check = match ROOTS.get(&url).filter(|roots| !roots.is_empty()) {
        Some(roots) if roots == "system" => Some(check_by_system(mode)?),
        // libpq uses no TLS on a Unix socket, so a root certificate does not make it necessary there.
        _ if matches!(mode, None | Some(PgSslMode::Prefer)) && is_unix_socket(typed) => None,
        named => check_by_file(mode.unwrap_or_default(), named.map(PathBuf::from))?,
    };
    if let Some(Check { mode, roots }) = check {
        if let Some(revoked) = default_file("root.crl") {
            return Err(TlsError::Unsupported(format!("the revocation list {revoked:?}")));
        }
        MODE.set(&mut url, mode);
        ROOTS.set(&mut url, &roots.to_string_lossy());
    }
    Ok(url.into())
}

/// How sqlx must check PostgreSQL's certificate.
struct Check {
    mode: &'static str,
    roots: PathBuf,
}

fn check_by_system(mode: Option<PgSslMode>) -> Result<Check, TlsError> {
    if !matches!(mode, None | Some(PgSslMode::VerifyFull)) {
        return Err(TlsError::WeakMode);
    }
    Ok(Check { mode: "verify-full", roots: openssl_probe::probe().cert_file.ok_or(TlsError::NoSystemRoots)? })
}

/// libpq checks the certificate whenever it has a root file, in every mode. If that check fails under `prefer`, it goes
/// on without TLS. This server refuses instead, and it also refuses a named file that is missing.
fn check_by_file(mode: PgSslMode, named: Option<PathBuf>) -> Result<Option<Check>, TlsError> {
    let Some(roots) = named.or_else(|| default_file("root.crt")) else {
        let needs_roots = matches!(mode, PgSslMode::VerifyCa | PgSslMode::VerifyFull);
        return if needs_roots { Err(TlsError::NoRoots) } else { Ok(None) };
    };
    let mode = match mode {
        // sqlx never starts TLS in these two modes.
        PgSslMode::Disable | PgSslMode::Allow => return Ok(None),
        PgSslMode::Prefer | PgSslMode::Require | PgSslMode::VerifyCa => "verify-ca",
        PgSslMode::VerifyFull => "verify-full",
    };
    if !roots.exists() {
        return Err(TlsError::MissingRoots(roots));
    }
    // Cargo does not apply the workspace's patch to a packaged crate.
    if !webpki_roots::TLS_SERVER_ROOTS.is_empty() {
        return Err(TlsError::BuiltInRoots);
    }
    Ok(Some(Check { mode, roots }))
}

fn is_unix_socket(url: &str) -> bool {
    url.parse()
        .is_ok_and(|options: PgConnectOptions| options.get_socket().is_some() || options.get_host().starts_with('/'))
}

/// A file that libpq reads without being told to, if it exists.
fn default_file(name: &str) -> Option<PathBuf> {
    let folder = if cfg!(windows) {
        PathBuf::from(env::var_os("APPDATA")?).join("postgresql")
    } else {
        env::home_dir()?.join(".postgresql")
    };
    Some(folder.join(name)).filter(|file| file.exists())
}
