//! What a provider says about an account.
//!
//! Providers send claims in many shapes, some against the standard. So a claim stays plain JSON until it is needed, and
//! one that the site does not use cannot stop a sign-on.

use serde_json::{Map, Value};

pub(super) type Object = Map<String, Value>;

/// The claims of the ID token, followed by those of the userinfo endpoint if it was read.
pub(super) struct Claims(Vec<Object>);

impl Claims {
    pub(super) fn new(id_token: Object) -> Self {
        Self(vec![id_token])
    }

    pub(super) fn add(&mut self, userinfo: Object) {
        self.0.push(userinfo);
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|claims| !find(claims, name).is_empty())
    }

    /// Every value of the claim, as text.
    pub(super) fn values(&self, name: &str) -> Vec<String> {
        self.0.iter().flat_map(|claims| values(claims, name)).collect()
    }

    /// Whether the provider says so, as with `email_verified: false` for `email`.
    pub(super) fn is_unverified(&self, name: &str) -> bool {
        let says_yes = |said: &String| said.eq_ignore_ascii_case("true") || said == "1";
        !self.values(&format!("{name}_verified")).iter().all(says_yes)
    }
}

/// A string, a boolean or a number gives one value, and a list gives each of those in it.
pub(super) fn values(object: &Object, name: &str) -> Vec<String> {
    let items = find(object, name).into_iter().flat_map(|value| match value {
        Value::Array(items) => items.as_slice(),
        single => std::slice::from_ref(single),
    });
    items.filter_map(as_text).collect()
}

pub(super) fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

/// A dot may lead into an object, as in `realm_access.roles`, or be part of a name, as in `https://example.org/roles`.
fn find<'a>(object: &'a Object, name: &str) -> Vec<&'a Value> {
    let inner = |(dot, _)| Some(find(object.get(&name[..dot])?.as_object()?, &name[dot + 1..]));
    let nested = name.match_indices('.').filter_map(inner).flatten();
    object.get(name).filter(|value| !value.is_null()).into_iter().chain(nested).collect()
}
