use openidconnect::IssuerUrl;
use unicode_normalization::UnicodeNormalization;

use crate::base::text;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Single sign-on")]
pub(crate) struct SignOnFlags {
    /// An OpenID Connect provider, such as https://id.example.org. Register PUBLIC-URL/sign-on as its redirect URI.
    #[arg(long, env = "LIANLIANKAN_OIDC_ISSUER", value_parser = issuer, requires_all = ["oidc_client_id", "public_url"])]
    pub(super) oidc_issuer: Option<IssuerUrl>,

    /// This site's id at the provider.
    #[arg(long, env = "LIANLIANKAN_OIDC_CLIENT_ID", requires = "oidc_issuer")]
    pub(super) oidc_client_id: Option<String>,

    /// Its secret there, unless it is a public client.
    #[arg(long, env = "LIANLIANKAN_OIDC_CLIENT_SECRET", hide_env_values = true, requires = "oidc_issuer")]
    pub(super) oidc_client_secret: Option<String>,

    /// What people call the provider, for the button [default: its host]
    #[arg(long, env = "LIANLIANKAN_OIDC_NAME", value_parser = text::title_flag, requires = "oidc_issuer")]
    pub(super) oidc_name: Option<String>,
}

/// Providers often show the address of their discovery document in its place.
fn issuer(typed: &str) -> Result<IssuerUrl, &'static str> {
    let typed: String = typed.nfkc().collect();
    let issuer = IssuerUrl::new(typed.trim().trim_end_matches("/.well-known/openid-configuration").into()).ok();
    let is_plain = |issuer: &IssuerUrl| {
        let url = issuer.url();
        matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none()
    };
    issuer.filter(is_plain).ok_or("give the provider's issuer, such as https://id.example.org")
}
