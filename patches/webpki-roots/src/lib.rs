//! Replaces the `webpki-roots` crate with an empty list of certificate authorities.
//!
//! sqlx always trusts this list in addition to `sslrootcert`, and has no option or feature that turns it off. With the
//! list empty, it trusts `sslrootcert` alone, as PostgreSQL's own client does. No other dependency uses the list: NATS
//! and sign-on read the system's root certificates.

pub static TLS_SERVER_ROOTS: &[rustls_pki_types::TrustAnchor<'static>] = &[];
