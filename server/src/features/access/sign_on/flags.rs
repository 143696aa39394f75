use lianliankan_shared::typed::fold;
use openidconnect::IssuerUrl;
use unicode_normalization::UnicodeNormalization;

use super::admission::Rule;
use super::fetch::is_private_channel;
use crate::base::text;

/// What the parts of an LDAP name, such as `cn=club,ou=groups,dc=school`, begin with.
const LDAP_ATTRIBUTES: [&str; 9] = ["cn", "ou", "dc", "o", "l", "st", "c", "street", "uid"];

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Single sign-on")]
pub(crate) struct SignOnFlags {
    /// An OpenID Connect provider, such as `https://id.example.org`. Register `PUBLIC-URL/sign-on` as its redirect URI.
    #[arg(long, env = "LIANLIANKAN_OIDC_ISSUER", value_parser = issuer, requires_all = ["oidc_client_id", "public_url"])]
    pub(super) oidc_issuer: Option<IssuerUrl>,

    /// This site's id at the provider.
    #[arg(long, env = "LIANLIANKAN_OIDC_CLIENT_ID", requires = "oidc_issuer")]
    pub(super) oidc_client_id: Option<String>,

    /// This site's secret at the provider. Leave it out for a public client.
    #[arg(long, env = "LIANLIANKAN_OIDC_CLIENT_SECRET", hide_env_values = true, requires = "oidc_issuer")]
    pub(super) oidc_client_secret: Option<String>,

    /// The provider's name on the sign-in button. [default: the provider's host]
    #[arg(long, env = "LIANLIANKAN_OIDC_NAME", value_parser = text::title_flag, requires = "oidc_issuer")]
    pub(super) oidc_name: Option<String>,

    /// Lets matching accounts in without an invitation, and turns on `--members-only`. Give `CLAIM=VALUE`, such as
    /// `hd=school.example`, or `anyone`. Repeat the flag for more rules. In the variable, separate rules by semicolons.
    #[arg(long, env = "LIANLIANKAN_OIDC_ADMIT", value_name = "CLAIM=VALUE", value_parser = rule)]
    #[arg(requires = "oidc_issuer")]
    pub(super) oidc_admit: Vec<Rule>,

    /// More scopes to ask the provider for, separated by commas.
    #[arg(long, env = "LIANLIANKAN_OIDC_SCOPE", value_delimiter = ',', value_parser = scope, requires = "oidc_issuer")]
    pub(super) oidc_scope: Vec<String>,

    /// How the provider lets people choose their account. [default: select_account if the provider has it, or else login]
    #[arg(long, env = "LIANLIANKAN_OIDC_PROMPT", requires = "oidc_issuer")]
    pub(super) oidc_prompt: Option<Prompt>,
}

impl SignOnFlags {
    pub(crate) fn has_admission_rules(&self) -> bool {
        !self.oidc_admit.is_empty()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub(super) enum Prompt {
    Login,
    SelectAccount,
}

impl Prompt {
    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Login => "login",
            Self::SelectAccount => "select_account",
        }
    }
}

/// Providers often show the address of their discovery document in its place.
fn issuer(typed: &str) -> Result<IssuerUrl, &'static str> {
    let typed: String = typed.nfkc().collect();
    let issuer = IssuerUrl::new(typed.trim().trim_end_matches("/.well-known/openid-configuration").into()).ok();
    let is_plain = |issuer: &IssuerUrl| {
        let url = issuer.url();
        matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none()
    };
    let issuer = issuer.filter(is_plain).ok_or("give the provider's issuer, such as https://id.example.org")?;
    if !is_private_channel(issuer.url()) {
        return Err("give an https:// address; over http://, anyone on the network could sign on as any player");
    }
    Ok(issuer)
}

fn rule(typed: &str) -> Result<Rule, &'static str> {
    if fold(typed) == "anyone" {
        return Ok(Rule::Anyone);
    }
    let parts = typed.split_once(['=', '＝']).map(|(name, value)| (name.trim(), unquote(value.trim())));
    let is_whole = |(name, value): &(&str, &str)| is_claim_name(name) && !value.is_empty();
    let (name, value) = parts.filter(is_whole).ok_or("give CLAIM=VALUE, such as hd=school.example, or anyone")?;
    Ok(Rule::Claim { name: name.into(), value: value.into() })
}

/// The rules in one environment variable. Semicolons or line breaks separate them. If it has neither, so does a comma
/// before `CLAIM=`, unless that is the next part of an LDAP name.
pub(crate) fn split_admission_rules(variable: &str) -> Vec<String> {
    const SEPARATORS: [char; 3] = [';', '；', '\n'];
    if variable.contains(SEPARATORS) {
        return variable.split(SEPARATORS).map(Into::into).collect();
    }
    let mut rules: Vec<String> = Vec::new();
    for piece in variable.trim_end_matches(',').split(',') {
        let name = piece.split_once('=').map(|(name, _)| fold(name)).filter(|name| is_claim_name(name));
        let continues = |rule: &&mut String| {
            name.as_deref().is_none_or(|name| LDAP_ATTRIBUTES.contains(&name) && rule.matches('=').count() > 1)
        };
        match rules.last_mut().filter(continues) {
            Some(rule) => rule.extend([",", piece]),
            None => rules.push(piece.into()),
        }
    }
    rules
}

fn is_claim_name(name: &str) -> bool {
    !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
}

fn unquote(value: &str) -> &str {
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\''].into_iter().find_map(inside).unwrap_or(value)
}

fn scope(typed: &str) -> Result<String, &'static str> {
    let is_allowed = |c: char| c == ' ' || c.is_ascii_graphic() && !matches!(c, '"' | '\\' | '#');
    typed.chars().all(is_allowed).then(|| typed.into()).ok_or("give the names of scopes, such as groups,email")
}
