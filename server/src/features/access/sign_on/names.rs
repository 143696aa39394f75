//! What an account is called: in public, as a new player's name, and for admins.

use unicode_segmentation::UnicodeSegmentation;

use super::claims::Claims;
use crate::base::text;

const MAX_NAME: usize = 24;
const MAX_LABEL_PART: usize = 60;
/// The claims that tell one account from another, best first. Any of them may be a mail address.
const ADDRESSES: [&str; 3] = ["email", "preferred_username", "upn"];

/// Everyone sees it, so it is never a mail address, or the first part of one: that is often a student number.
pub(super) fn public_name(claims: &Claims) -> Option<String> {
    // Some providers fill these from the mail address.
    let handle = |claim| without_addresses(claims, claim).filter(|handle| !is_mailbox(claims, handle));
    let names = [full_name(claims), handle("nickname"), handle("preferred_username")];
    names.into_iter().flatten().find_map(|name| text::clean_name(&shortened(&name, MAX_NAME)).ok())
}

/// Such as `Wang Fang (fang@school.example)`.
pub(super) fn label(claims: &Claims) -> Option<String> {
    let clean = |part: String| text::clean_label(&shortened(&part, MAX_LABEL_PART)).ok();
    let name = full_name(claims).or_else(|| claims.values("nickname").into_iter().next());
    match (name.and_then(clean), address(claims).and_then(clean)) {
        (Some(name), Some(address)) if name != address => Some(format!("{name} ({address})")),
        (name, address) => name.or(address),
    }
}

/// Whether more claims would improve neither the name nor the label.
pub(super) fn are_known(claims: &Claims) -> bool {
    full_name(claims).is_some() && claims.has("email")
}

/// An unverified address may be anyone's, and would mislead an admin.
fn address(claims: &Claims) -> Option<String> {
    let trusted = ADDRESSES.into_iter().filter(|claim| !claims.is_unverified(claim));
    trusted.flat_map(|claim| claims.values(claim)).find(|address| !address.trim().is_empty())
}

fn full_name(claims: &Claims) -> Option<String> {
    // Ada may well be ada@example.org, but nobody is called s1234567 or ada.lovelace.
    let is_name = |name: &String| name.chars().all(char::is_alphabetic) || !is_mailbox(claims, name);
    let part = |claim| without_addresses(claims, claim).filter(is_name);
    part("name").or_else(|| match (part("given_name"), part("family_name")) {
        (Some(given), Some(family)) if is_east_asian(&given) && is_east_asian(&family) => Some(family + &given),
        (Some(given), Some(family)) => Some(format!("{given} {family}")),
        (given, family) => given.or(family),
    })
}

/// The claim's first value that has any words besides mail addresses.
fn without_addresses(claims: &Claims, claim: &str) -> Option<String> {
    let words = |value: &String| {
        let words = value.split([' ', '\t', '\r', '\n']).filter(|word| !word.is_empty() && !word.contains(['@', '＠']));
        words.collect::<Vec<_>>().join(" ")
    };
    claims.values(claim).iter().map(words).find(|words| !words.trim().is_empty())
}

/// Whether it is what comes before the `@` in a mail address of the account.
fn is_mailbox(claims: &Claims, text: &str) -> bool {
    let mut addresses = ADDRESSES.into_iter().chain(["name"]).flat_map(|claim| claims.values(claim));
    addresses.any(|address| address.split_once('@').is_some_and(|(mailbox, _)| mailbox.eq_ignore_ascii_case(text)))
}

/// Chinese, Japanese and Korean put the family name first, with no space after it.
fn is_east_asian(name: &str) -> bool {
    name.chars().all(|letter| matches!(letter, '\u{3005}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}'))
}

/// Drops whole words from the end, and cuts a word only if it is the first.
fn shortened(text: &str, max_characters: usize) -> String {
    let Some((end, next)) = text.grapheme_indices(true).nth(max_characters) else { return text.into() };
    let end = if next == " " { end } else { text[..end].rfind(' ').unwrap_or(end) };
    text[..end].trim_end_matches([' ', ',', '-']).into()
}
