//! The parameters of a PostgreSQL URL, and the environment variables that stand for them.

use url::Url;

use super::TlsError;

pub(super) const MODE: Parameter = Parameter { names: &["sslmode", "ssl-mode"], variable: "PGSSLMODE" };
pub(super) const ROOTS: Parameter =
    Parameter { names: &["sslrootcert", "ssl-root-cert", "ssl-ca"], variable: "PGSSLROOTCERT" };

/// The other parameters that sqlx obeys.
const OBEYED: &[&str] = &[
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-cert",
    "ssl-key",
    "sslcert",
    "sslkey",
    "statement-cache-capacity",
    "user",
];

/// libpq's parameters that sqlx ignores, and that protect nothing.
const HARMLESS: &[&str] = &[
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "gssdelegation",
    "gsslib",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "krbsrvname",
    "load_balance_hosts",
    "passfile",
    "sslcompression",
    "sslpassword",
    "target_session_attrs",
    "tcp_user_timeout",
];

/// libpq's parameters that sqlx ignores, and that can ask for protection.
/// Each is listed with the values that sqlx satisfies anyway.
const PROTECTIVE: &[(Parameter, &[&str])] = &[
    (Parameter { names: &["channel_binding"], variable: "PGCHANNELBINDING" }, &["disable", "prefer"]),
    (Parameter { names: &["gssencmode"], variable: "PGGSSENCMODE" }, &["disable", "prefer"]),
    (Parameter { names: &["require_auth"], variable: "PGREQUIREAUTH" }, &[""]),
    (Parameter { names: &["requirepeer"], variable: "PGREQUIREPEER" }, &[""]),
    // Two old spellings of `sslmode=require`.
    (Parameter { names: &["requiressl", "ssl"], variable: "PGREQUIRESSL" }, &["", "0"]),
    // A service file can hold any other parameter.
    (Parameter { names: &["service"], variable: "PGSERVICE" }, &[]),
    (Parameter { names: &["ssl_max_protocol_version"], variable: "PGSSLMAXPROTOCOLVERSION" }, &["", "TLSv1.3"]),
    (
        Parameter { names: &["ssl_min_protocol_version"], variable: "PGSSLMINPROTOCOLVERSION" },
        &["", "TLSv1", "TLSv1.1", "TLSv1.2"],
    ),
    (Parameter { names: &["sslcertmode"], variable: "PGSSLCERTMODE" }, &["allow"]),
    (Parameter { names: &["sslcrl"], variable: "PGSSLCRL" }, &[""]),
    (Parameter { names: &["sslcrldir"], variable: "PGSSLCRLDIR" }, &[""]),
    (Parameter { names: &["sslnegotiation"], variable: "PGSSLNEGOTIATION" }, &["postgres"]),
    (Parameter { names: &["sslsni"], variable: "PGSSLSNI" }, &["1"]),
];

/// Like libpq, this refuses an unknown parameter too. Otherwise a misspelt `sslmode` would turn every check off.
pub(super) fn refuse_unsupported(url: &Url) -> Result<(), TlsError> {
    if !url.query_pairs().all(|(name, _)| is_known(&name)) {
        return Err(TlsError::UnknownParameter);
    }
    for (parameter, satisfied) in PROTECTIVE {
        if parameter.get(url).is_some_and(|value| !satisfied.contains(&value.as_str())) {
            let name = parameter.in_url(url).map_or(parameter.variable.into(), |(name, _)| name);
            return Err(TlsError::Unsupported(name));
        }
    }
    Ok(())
}

fn is_known(name: &str) -> bool {
    let protective = PROTECTIVE.iter().map(|(parameter, _)| parameter.names);
    let mut lists = [MODE.names, ROOTS.names, OBEYED, HARMLESS].into_iter().chain(protective);
    lists.any(|names| names.contains(&name)) || name.starts_with("options[")
}

pub(super) struct Parameter {
    names: &'static [&'static str],
    variable: &'static str,
}

impl Parameter {
    /// The value in the URL, or else in the environment.
    pub(super) fn get(&self, url: &Url) -> Option<String> {
        let in_environment = || Some(std::env::var_os(self.variable)?.to_string_lossy().into());
        self.in_url(url).map(|(_, value)| value).or_else(in_environment)
    }

    pub(super) fn set(&self, url: &mut Url, value: &str) {
        url.query_pairs_mut().append_pair(self.names[0], value);
    }

    /// The name and the value. If the parameter is repeated, the last one counts.
    fn in_url(&self, url: &Url) -> Option<(String, String)> {
        url.query_pairs().into_owned().filter(|(name, _)| self.names.contains(&name.as_str())).last()
    }
}
