//! A provider's discovery document, and what to ask of such a provider.

use anyhow::{Context, ensure};
use openidconnect::IssuerUrl;
use url::Url;

use super::admission::Rule;
use super::claims::{Object, values};
use super::fetch::{self, excerpt};
use super::flags::Prompt;

const GOOGLE: &str = "https://accounts.google.com";

pub(super) struct Discovery {
    pub(super) authorization_endpoint: Url,
    pub(super) token_endpoint: Url,
    pub(super) userinfo_endpoint: Option<Url>,
    pub(super) jwks_uri: Url,
    /// Whether the client's secret goes in a header. Otherwise it goes in the body.
    pub(super) takes_basic_auth: bool,
    /// Empty if the document does not say.
    scopes: Vec<String>,
    /// Google has no `prompt=login`, and its document does not say that it has `select_account`.
    is_google: bool,
    lists_select_account: bool,
}

impl Discovery {
    pub(super) async fn fetch(http: &reqwest::Client, issuer: &IssuerUrl) -> anyhow::Result<Self> {
        let document = fetch::body(http.get(issuer.join(".well-known/openid-configuration")?)).await;
        let document = document.and_then(|body| fetch::object(&body));
        Self::read(&document.context("its settings cannot be read; check --oidc-issuer")?, issuer)
    }

    fn read(document: &Object, issuer: &str) -> anyhow::Result<Self> {
        let named = values(document, "issuer").concat();
        ensure!(named == issuer, "its settings name the issuer {}; check --oidc-issuer", excerpt(&named));
        let optional = |name: &str| {
            let Some(url) = values(document, name).pop().filter(|url| !url.is_empty()) else { return Ok(None) };
            let safe = Url::parse(&url).ok().filter(fetch::is_private_channel);
            safe.map(Some).with_context(|| format!("its {name} must be an https:// address, not {}", excerpt(&url)))
        };
        let required = |name: &str| optional(name)?.with_context(|| format!("its settings have no {name}"));
        let lists = |name: &str, value: &str| values(document, name).iter().any(|listed| listed == value);
        let methods = "token_endpoint_auth_methods_supported";
        Ok(Self {
            authorization_endpoint: required("authorization_endpoint")?,
            token_endpoint: required("token_endpoint")?,
            userinfo_endpoint: optional("userinfo_endpoint")?,
            jwks_uri: required("jwks_uri")?,
            takes_basic_auth: values(document, methods).is_empty() || lists(methods, "client_secret_basic"),
            scopes: values(document, "scopes_supported"),
            is_google: issuer == GOOGLE,
            lists_select_account: lists("prompt_values_supported", "select_account"),
        })
    }

    /// Many providers ignore `select_account`, others refuse it, and Entra refuses two values together. OpenID Connect
    /// Core (15.1) requires `login` of them all, and a login form lets the user choose too.
    pub(super) fn prompt(&self) -> Prompt {
        if self.is_google || self.lists_select_account { Prompt::SelectAccount } else { Prompt::Login }
    }

    /// No more than is needed, since a provider may refuse a request for a scope that it has not given this client.
    pub(super) fn scopes_for<'a>(&self, rules: &'a [Rule]) -> Vec<&'a str> {
        let needed = rules.iter().filter_map(|rule| match rule {
            Rule::Claim { name, .. } => self.scope_with(name),
            Rule::Anyone => None,
        });
        // Google has no usernames, so only the mail address tells an admin whose account it is.
        ["openid", "profile"].into_iter().chain(self.is_google.then_some("email")).chain(needed).collect()
    }

    fn scope_with<'a>(&self, claim: &'a str) -> Option<&'a str> {
        let usual = match claim.split('.').next()? {
            "email" | "email_verified" | "hd" => Some("email"),
            "phone_number" | "phone_number_verified" => Some("phone"),
            "address" => Some("address"),
            "groups" => Some("groups"),
            "roles" | "realm_access" | "resource_access" => Some("roles"),
            _ => None,
        };
        if self.scopes.is_empty() {
            return usual;
        }
        usual.into_iter().chain([claim]).find(|scope| self.scopes.iter().any(|listed| listed == scope))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// No stand-in can have Google's address.
    #[test]
    fn google_is_asked_for_its_account_chooser_and_only_for_scopes_that_it_has() {
        let document = json!({
            "issuer": GOOGLE,
            "authorization_endpoint": "https://example.org/auth",
            "token_endpoint": "https://example.org/token",
            "jwks_uri": "https://example.org/keys",
            "scopes_supported": ["openid", "email", "profile"],
        });
        let google = Discovery::read(document.as_object().unwrap(), GOOGLE).unwrap();
        let rules = [Rule::Claim { name: "groups".into(), value: "club".into() }];
        assert_eq!(google.prompt(), Prompt::SelectAccount);
        assert_eq!(google.scopes_for(&rules), ["openid", "profile", "email"]);
    }
}
