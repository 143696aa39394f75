//! Two things that PostgreSQL's own client does with a URL, and sqlx does not.

use sqlx::{AnyConnection, Connection};
use url::Url;

use super::open::{Engine, OpenError};
use crate::store::{QUERY_TIMEOUT, with_timeout};

const MODE: Parameter = Parameter { names: &["sslmode", "ssl-mode"], variable: "PGSSLMODE" };
const ROOTS: Parameter = Parameter { names: &["sslrootcert", "ssl-root-cert", "ssl-ca"], variable: "PGSSLROOTCERT" };

/// The URL to give to sqlx. One that is not PostgreSQL's, or is wrong, is left for opening it to deal with.
pub(crate) async fn settle_tls(typed: &str) -> Result<String, OpenError> {
    let (Ok(Engine::Postgres), Ok(mut url)) = (Engine::of(typed), Url::parse(typed)) else { return Ok(typed.into()) };
    trust_system_roots(&mut url)?;
    if MODE.get(&url).is_none_or(|mode| mode.eq_ignore_ascii_case("prefer"))
        && let Err(error) = with_timeout(QUERY_TIMEOUT, AnyConnection::connect(url.as_str())).await
        && error.to_string().contains("invalid peer certificate")
    {
        tracing::warn!(%error, "PostgreSQL's certificate is unusable; as sslmode allows it, going on without TLS");
        MODE.set(&mut url, "disable");
    }
    Ok(url.into())
}

/// sqlx knows only the roots that are compiled in, and one file of more.
fn trust_system_roots(url: &mut Url) -> Result<(), OpenError> {
    match (ROOTS.get(url).as_deref(), MODE.get(url)) {
        (Some("system"), None) => MODE.set(url, "verify-full"),
        (Some("system"), Some(mode)) if !mode.eq_ignore_ascii_case("verify-full") => return Err(OpenError::WeakMode),
        (Some("system") | None, _) => {}
        (Some(_), _) => return Ok(()),
    }
    match openssl_probe::probe().cert_file {
        Some(bundle) => ROOTS.set(url, &bundle.to_string_lossy()),
        None if ROOTS.get(url).is_some() => return Err(OpenError::NoSystemRoots),
        None => {}
    }
    Ok(())
}

/// As sqlx reads it: the last in the URL under any of its names, or else the variable.
struct Parameter {
    names: &'static [&'static str],
    variable: &'static str,
}

impl Parameter {
    fn get(&self, url: &Url) -> Option<String> {
        let in_url = url.query_pairs().filter(|(name, _)| self.names.contains(&name.as_ref())).last();
        in_url.map(|(_, value)| value.into()).or_else(|| std::env::var(self.variable).ok())
    }

    fn set(&self, url: &mut Url, value: &str) {
        url.query_pairs_mut().append_pair(self.names[0], value);
    }
}
