//! The English catalogue decides which arguments a message has. The code and the translations must agree with it.

use std::collections::BTreeMap;

use super::catalogue::{Catalogue, Part, Pattern};

/// Each argument's name, and whether it is a number.
pub(crate) type Arguments = BTreeMap<String, bool>;

/// An argument is a number if the message chooses by it, or if its comment has a line that starts `$name (Number)`.
pub(super) fn declared_in(english: &Catalogue) -> Result<BTreeMap<String, Arguments>, String> {
    let messages = english.messages()?;
    let declare = |(id, comment): (&String, &[String])| {
        let numbers = comment.iter().filter_map(|line| line.trim().strip_prefix('$')?.split_once(" (Number)"));
        let mut arguments = numbers.map(|(name, _)| (name.to_owned(), true)).collect();
        add_used(&messages[id], &mut arguments);
        (id.clone(), arguments)
    };
    Ok(english.comments().map(declare).collect())
}

/// A translation has every message of the `originals`. It uses each argument that the original shows, and adds none.
pub(super) fn check(
    messages: &BTreeMap<String, Pattern>,
    originals: &BTreeMap<String, Pattern>,
    ids: &BTreeMap<String, Arguments>,
) -> Result<(), String> {
    for (id, pattern) in messages {
        let original = originals.get(id).ok_or_else(|| format!("{id}: English has no such message"))?;
        let mut used = Arguments::new();
        add_used(pattern, &mut used);
        for (name, needs_number) in &used {
            match ids[id].get(name) {
                None => return Err(format!("{id}: the English message has no ${name}")),
                Some(false) if *needs_number => return Err(format!("{id}: ${name} is not a number")),
                Some(_) => {}
            }
        }
        if let Some(name) = ids[id].keys().find(|name| shows(original, name) && !shows(pattern, name)) {
            return Err(format!("{id}: it does not show ${name}"));
        }
    }
    let missing = originals.keys().find(|id| !messages.contains_key(*id));
    missing.map_or(Ok(()), |id| Err(format!("{id}: it is not translated")))
}

fn shows(pattern: &Pattern, argument: &str) -> bool {
    pattern.iter().any(|part| match part {
        Part::Text(_) => false,
        Part::Argument(name) => name == argument,
        Part::Choice { variants, .. } => variants.iter().any(|(_, variant)| shows(variant, argument)),
    })
}

fn add_used(pattern: &Pattern, arguments: &mut Arguments) {
    for part in pattern {
        match part {
            Part::Text(_) => {}
            Part::Argument(name) => {
                arguments.entry(name.clone()).or_insert(false);
            }
            Part::Choice { argument, variants, .. } => {
                arguments.insert(argument.clone(), true);
                variants.iter().for_each(|(_, variant)| add_used(variant, arguments));
            }
        }
    }
}
