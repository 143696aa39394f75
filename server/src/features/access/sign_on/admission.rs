//! Which new accounts a site for members lets in without an invitation.

use std::fmt;

use super::claims::Claims;
use super::fetch::excerpt;

/// One `--oidc-admit`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Rule {
    Anyone,
    Claim { name: String, value: String },
}

pub(super) enum Verdict {
    Admitted,
    /// `why` is for the log.
    Refused {
        why: String,
    },
    /// The verdict depends on claims that have not been read.
    Unknown,
}

/// Any one rule admits. `is_complete` says that the provider has no other claims to give.
pub(super) fn judge(rules: &[Rule], claims: &Claims, is_complete: bool) -> Verdict {
    let (mut reasons, mut is_unknown) = (Vec::new(), false);
    for rule in rules {
        match rule.judge(claims, is_complete) {
            Verdict::Admitted => return Verdict::Admitted,
            Verdict::Refused { why } => reasons.push(format!("it does not match --oidc-admit {rule}, since {why}")),
            Verdict::Unknown => is_unknown = true,
        }
    }
    match reasons.is_empty() {
        _ if is_unknown => Verdict::Unknown,
        true => Verdict::Refused { why: "the site has no --oidc-admit".into() },
        false => Verdict::Refused { why: reasons.join("; ") },
    }
}

impl Rule {
    fn judge(&self, claims: &Claims, is_complete: bool) -> Verdict {
        let Self::Claim { name, value } = self else { return Verdict::Admitted };
        let (sent, is_address) = (claims.values(name), matches!(name.as_str(), "email" | "phone_number"));
        let ignores_case = matches!(name.as_str(), "email" | "hd") || value.to_lowercase().parse::<bool>().is_ok();
        let matches = |sent: &String| sent == value || ignores_case && sent.eq_ignore_ascii_case(value);
        let why = if !claims.has(name) {
            if !is_complete {
                return Verdict::Unknown;
            }
            "the provider did not send that claim; it may need an --oidc-scope".into()
        } else if !sent.iter().any(matches) {
            format!("the provider sent {}", excerpt(&sent.join(", ")))
        } else if claims.is_unverified(name) {
            "the provider has not verified it".into()
        } else if is_address && !is_complete && !claims.has(&format!("{name}_verified")) {
            return Verdict::Unknown;
        } else {
            return Verdict::Admitted;
        };
        Verdict::Refused { why }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anyone => write!(formatter, "anyone"),
            Self::Claim { name, value } => write!(formatter, "{name}={value:?}"),
        }
    }
}
