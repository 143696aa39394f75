//! What to do about errors that reach the operator in a library's or another service's words.

const NEW_CERTIFICATE: &str = "docs/hosting.md has commands for one that works";

/// Adds the cause and the cure, if the error is a known one. They are told by their text, which is all that some have.
pub(super) fn add_to(error: anyhow::Error) -> anyhow::Error {
    let text = format!("{error:#}");
    let says = |words| text.contains(words);
    let advice = if says("UnsupportedCertVersion") {
        format!(
            "the service's certificate is X.509 version 1, and only 3 can be used; {NEW_CERTIFICATE}. To reach \
             PostgreSQL without encryption instead, add ?sslmode=disable"
        )
    } else if says("CaUsedAsEndEntity") {
        format!("the service's certificate is marked as an authority's (CA:TRUE); {NEW_CERTIFICATE}")
    } else if says("not valid for name") {
        format!("the URL's host must be in the certificate's subjectAltName, as its CN is not read; {NEW_CERTIFICATE}")
    } else if says("UnknownIssuer") {
        "the certificate's authority is not trusted; name its file in ?sslrootcert=FILE for PostgreSQL, or in \
         SSL_CERT_FILE for NATS"
            .into()
    } else if says("server does not support TLS") {
        "PostgreSQL offers no TLS, but sslmode or a root certificate (sslrootcert, PGSSLROOTCERT or \
         ~/.postgresql/root.crt) requires it; turn TLS on in PostgreSQL, or use ?sslmode=disable"
            .into()
    } else if says("startup parameter: extra_float_digits") {
        "PgBouncer needs `ignore_startup_parameters = extra_float_digits`, and `pool_mode = session`".into()
    } else if says("query_wait_timeout") {
        "PgBouncer has no connection free; raise its default_pool_size, or lower --database-connections".into()
    } else {
        return error;
    };
    error.context(advice)
}
